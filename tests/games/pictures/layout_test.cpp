#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "games/pictures/clutter.hpp"
#include "games/pictures/figure_scene.hpp"
#include "games/pictures/limits.hpp"
#include "games/pictures/scatter_plot.hpp"
#include "games/pictures/stress_layout.hpp"
#include "games/pictures/terminal.hpp"
#include "games/pictures/thermograph_picture.hpp"
#include "games/pictures/tidy_tree.hpp"
#include "tests/support/random.hpp"
#include "values/support/errors.hpp"

namespace upstar::pictures {
namespace {

using testing::HasSubstr;
using testing::Not;

std::size_t occurrences(const std::string& text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

// With loops, parallel edges and several edges at the ground.
GraphFigure random_garden(test::Random& random) {
  GraphFigure graph{.vertices = {{}}, .edges = {}, .is_grounded = true};
  for (int count = random.between(0, 12); count > 0; --count) {
    const auto old_vertex = [&]() -> std::size_t {
      return random.between(0, static_cast<int>(graph.vertices.size()) - 1);
    };
    GraphFigure::Edge edge{old_vertex(), old_vertex(), static_cast<Ink>(random.between(1, 3))};
    if (!random.one_in(4)) {
      edge.to = graph.vertices.size();
      graph.vertices.emplace_back();
    }
    graph.edges.push_back(edge);
  }
  return graph;
}

TEST(TidyTree, NodesOnALevelKeepTheirOrderAndTheirDistance) {
  test::Random random(1);
  for (int trial = 0; trial < test::trials(200); ++trial) {
    std::vector<TidyNode> nodes(1);
    std::vector<int> depths{0};
    for (std::size_t index = 0; index < nodes.size() && nodes.size() < 40; ++index) {
      const int children = random.between(0, 3);
      if (random.one_in(2)) nodes[index].children_on_left = random.between(0, children);
      for (int child = 0; child < children; ++child) {
        nodes[index].children.push_back(nodes.size());
        nodes.push_back({.width = random.between(1, 9)});
        depths.push_back(depths[index] + 1);
      }
    }
    const std::vector<int> columns = tidy_columns(nodes, 2);
    std::map<int, int> first_free;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      const int first = columns[index] - nodes[index].width / 2;
      ASSERT_GE(first, first_free[depths[index]]);
      first_free[depths[index]] = first + nodes[index].width + 2;
    }
  }
}

TEST(Hackenbush, EveryEdgeIsDrawnOnceInItsColourAboveTheGround) {
  test::Random random(2);
  Guard guard;
  for (int trial = 0; trial < test::trials(60); ++trial) {
    const GraphFigure graph = random_garden(random);
    const Scene scene = scene_of(guard, {graph});
    const std::string svg = to_svg(scene);
    const std::string text = draw_in_terminal({graph}, Notation::ascii, false);
    for (const auto& [ink, paint, letter] : {std::tuple{Ink::blue, Paint::blue, "B"},
                                             {Ink::red, Paint::red, "R"},
                                             {Ink::green, Paint::green, "G"}}) {
      const std::size_t count = std::ranges::count(graph.edges, ink, &GraphFigure::Edge::ink);
      ASSERT_EQ(occurrences(svg, hex_of(paint)), count);
      ASSERT_EQ(occurrences(text, letter), count) << text;
    }
    ASSERT_THAT(svg, Not(HasSubstr("nan")));
    for (const Shape& shape : scene.shapes()) {
      if (const auto* vertex = std::get_if<Disc>(&shape)) {
        ASSERT_GE(vertex->centre.y, 0);
      }
    }
  }
}

TEST(StressLayout, AGridHasNoClutter) {
  Piece grid;
  grid.graph.vertices.resize(20);
  for (std::size_t vertex = 0; vertex < 20; ++vertex) {
    if (vertex % 5 > 0) grid.graph.edges.push_back({vertex - 1, vertex});
    if (vertex >= 5) grid.graph.edges.push_back({vertex - 5, vertex});
  }
  Guard guard;
  EXPECT_EQ(clutter_of(guard, grid, stress_layout(guard, grid)), 0);
}

TEST(Output, NamesStayText) {
  Scene scene;
  scene.add(Label{{}, "<b>&\\input{x}%$\x1b\n"});
  EXPECT_THAT(to_svg(scene), HasSubstr(">&lt;b&gt;&amp;\\input{x}%$  </text>"));
  EXPECT_THAT(to_tikz(scene),
              HasSubstr(R"({${<}$b${>}$\&$\backslash$input$\{$x$\}$\%{\char36}  };)"));
  EXPECT_EQ(draw_in_terminal({TextFigure{"a\x1b[2Jb"}}, Notation::book, true), "a [2Jb");
}

TEST(Output, ColourCodesAppearOnlyWhenAskedFor) {
  const GridFigure strip{{{{'T', Ink::blue}, {'F', Ink::red}}}};
  EXPECT_EQ(draw_in_terminal({strip}, Notation::book, false), "1 2\nT F");
  EXPECT_EQ(draw_in_terminal({strip}, Notation::book, true),
            "1 2\n\x1b[1;34mT\x1b[0m \x1b[1;31mF\x1b[0m");
}

TEST(Output, EachLimitHasBothSides) {
  Guard guard;
  const auto stalk = [](std::size_t edges) {
    GraphFigure graph{
        .vertices = std::vector<GraphFigure::Vertex>(edges + 1), .edges = {}, .is_grounded = true};
    for (std::size_t edge = 0; edge < edges; ++edge)
      graph.edges.push_back({edge, edge + 1, Ink::blue});
    return std::vector<Figure>{graph};
  };
  const auto strip = [](std::size_t squares) {
    return std::vector<Figure>{GridFigure{{std::vector<GridFigure::Cell>(squares)}}};
  };
  const auto heaps = [](std::size_t count) {
    return std::vector<Figure>{HeapsFigure{std::vector<Integer>(count, 100)}};
  };
  const auto sum = [](std::size_t parts) {
    return std::vector<Figure>(2 * parts - 1, TextFigure{"*"});
  };
  using Make = std::vector<Figure> (*)(std::size_t);
  for (const auto& [make, most] : {std::pair<Make, std::size_t>{stalk, most_edges},
                                   {strip, most_squares},
                                   {heaps, most_heaps},
                                   {sum, most_figures}}) {
    EXPECT_FALSE(scene_of(guard, make(most)).shapes().empty());
    EXPECT_THROW(scene_of(guard, make(most + 1)), LimitReached);
    EXPECT_LT(draw_in_terminal(make(most + 1), Notation::ascii, false).size(), 10'000);
  }
}

TEST(Thermograph, AnyGameGetsASmallPictureWithBothStops) {
  test::Random random(3);
  Guard guard;
  Store store(guard, test::cache_size());
  for (int trial = 0; trial < test::trials(200); ++trial) {
    const Value g = random.value(store, 3);
    const Thermograph& graph = thermograph(store, g);
    const Canvas canvas = thermograph_canvas(graph, Notation::ascii);
    ASSERT_LE(canvas.width(), terminal_columns);
    const std::string svg = to_svg(thermograph_scene(graph));
    for (const Player player : players) {
      ASSERT_THAT(svg, HasSubstr(">" + to_text(store.stop(g, player), Notation::book) + "<"));
    }
  }
}

TEST(ScatterPlot, StaysSmallForAnyList) {
  test::Random random(4);
  std::vector<double> many(100'000);
  for (double& height : many) height = random.between(0, 300);
  for (const auto& heights :
       {many, {0.0}, {-largest_plotted, largest_plotted}, {1e-300, 0.0}, {-0.5}}) {
    const Canvas canvas = scatter_canvas(heights, Notation::book);
    EXPECT_LE(canvas.width(), terminal_columns);
    EXPECT_THAT(canvas.text(false), HasSubstr("•"));
    EXPECT_LT(scatter_scene(heights).shapes().size(), 11'000);
  }
}

}  // namespace
}  // namespace upstar::pictures
