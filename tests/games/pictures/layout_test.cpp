#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <map>

#include "games/compose.hpp"
#include "games/pictures/clutter.hpp"
#include "games/pictures/figure_scene.hpp"
#include "games/pictures/graph_layout.hpp"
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

std::string in_terminal(const std::vector<Figure>& figures, Notation notation, bool has_colour) {
  return canvas_of(figures, notation, Numbers::shown).text(has_colour);
}

// The width or the height, whichever is more.
double pixels_across(const std::string& svg) {
  const auto attribute = [&](const std::string& name) {
    return std::stod(svg.substr(svg.find(name + "=\"") + name.size() + 2));
  };
  return std::max(attribute("width"), attribute("height"));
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
    const std::string text = in_terminal({graph}, Notation::ascii, false);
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

// Some of the edges of a triangulation, which grows by a vertex in a random face. Vertex 0 is on
// the outside, so it may be the ground.
GraphFigure random_planar_graph(test::Random& random, bool is_grounded) {
  GraphFigure graph{.vertices = std::vector<GraphFigure::Vertex>(random.between(4, 9)),
                    .edges = {{0, 1}, {1, 2}, {2, 0}},
                    .is_grounded = is_grounded};
  std::vector<std::array<std::size_t, 3>> faces{{0, 1, 2}};
  for (std::size_t vertex = 3; vertex < graph.vertices.size(); ++vertex) {
    auto& face = faces[random.between(0, static_cast<int>(faces.size()) - 1)];
    const auto [a, b, c] = face;
    graph.edges.push_back({c, vertex});
    for (const std::size_t corner : {a, b}) {
      if (!random.one_in(5)) graph.edges.push_back({corner, vertex});
    }
    face = {a, b, vertex};
    faces.push_back({b, c, vertex});
    faces.push_back({c, a, vertex});
  }
  return graph;
}

TEST(Layout, APlanarGraphGetsNoCrossing) {
  test::Random random(5);
  Guard guard;
  for (int trial = 0; trial < test::trials(30); ++trial) {
    for (const Piece& piece : pieces_of(random_planar_graph(random, trial % 2 == 0))) {
      const std::vector<Point> points = layout_of(guard, piece);
      ASSERT_EQ(crossings_of(guard, piece, points), 0) << trial;
      for (std::size_t vertex = 0; vertex < points.size() && piece.feet > 0; ++vertex) {
        ASSERT_EQ(points[vertex].y > 0, vertex >= piece.feet) << trial;
      }
      for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
        for (const auto& edge : piece.graph.edges) {
          if (edge.from == vertex || edge.to == vertex) continue;
          ASSERT_GT(distance_to_segment(points[vertex], points[edge.from], points[edge.to]), 0.14)
              << trial;
        }
      }
    }
  }
}

TEST(Hackenbush, EachEdgeBearsItsNumberOnRequest) {
  test::Random random(6);
  Guard guard;
  for (int trial = 0; trial < test::trials(20); ++trial) {
    const GraphFigure graph = random_garden(random);
    const std::string svg = to_svg(scene_of(guard, {graph}, Numbers::shown));
    const std::string text = in_terminal({graph}, Notation::ascii, false) + " ";
    ASSERT_EQ(occurrences(svg, "</text>"), graph.edges.size());
    for (std::size_t number = 1; const auto& edge : graph.edges) {
      ASSERT_EQ(occurrences(svg, ">" + std::to_string(number) + "<"), 1);
      const char letter = "|BRG"[static_cast<std::size_t>(edge.ink)];
      ASSERT_THAT(text, testing::ContainsRegex(letter + std::to_string(number++) + "[^0-9]"));
    }
  }
}

TEST(Output, NamesStayText) {
  Scene scene;
  scene.add(Label{.at = {}, .text = "<b>&\\input{x}%$\x1b\n", .is_name = true});
  EXPECT_THAT(to_svg(scene), HasSubstr(">&lt;b&gt;&amp;\\input{x}%$  </text>"));
  EXPECT_THAT(to_tikz(scene),
              HasSubstr(R"({$<$b$>$\&$\backslash $input$\{$x$\}$\%{\char36}\texttt)"));
  EXPECT_EQ(in_terminal({TextFigure{"a\x1b[2Jb"}}, Notation::book, true), "a [2Jb");
}

TEST(Output, ColourCodesAppearOnlyWhenAskedFor) {
  const GridFigure strip{{{{'T', Ink::blue}, {'F', Ink::red}}}};
  EXPECT_EQ(in_terminal({strip}, Notation::book, false), "1 2\nT F");
  EXPECT_EQ(in_terminal({strip}, Notation::book, true),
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
    EXPECT_THAT(pixels_across(to_svg(scene_of(guard, make(most)))),
                testing::AllOf(testing::Gt(100), testing::Le(most_pixels)));
    EXPECT_THROW(scene_of(guard, make(most + 1)), LimitReached);
    EXPECT_LT(in_terminal(make(most + 1), Notation::ascii, false).size(), 10'000);
  }
}

Rational stop_on(const Wall& wall, const Rational& t) {
  const auto above =
      std::ranges::find_if(wall.corners, [&](const auto& corner) { return corner.t > t; });
  const Wall::Corner& below = *(above - 1);
  if (above == wall.corners.end()) return below.stop;
  return below.stop + (above->stop - below.stop) * (t - below.t) / (above->t - below.t);
}

TEST(Thermograph, AnyGameGetsASmallPictureWithBothStopsAndTrueWalls) {
  test::Random random(3);
  Engine engine(test::cache_size());
  Store& store = engine.store();
  for (int trial = 0; trial < test::trials(200); ++trial) {
    const Value g = random.value(store, 3);
    const ThermographPlot plot(engine, *value_position(g), random.one_in(2));
    const Canvas canvas = thermograph_canvas(store, plot, Notation::ascii);
    ASSERT_LE(canvas.width(), terminal_columns);
    const std::string svg = to_svg(thermograph_scene(store, plot));
    for (const Player player : players) {
      // Far-flung options may crowd a label out.
      ASSERT_TRUE(!plot.options().empty() ||
                  occurrences(svg, ">" + to_text(store.stop(g, player), Notation::book) + "<") > 0);
      const Wall& wall = plot.main().graph.walls[player];
      const int floor = temperature(store, g).sign() > 0 ? 0 : -16;
      ASSERT_EQ(wall.corners.front().t, Rational::dyadic(floor, 4));
      for (int sixteenths = floor; sixteenths < 8; ++sixteenths) {
        const Rational t = Rational::dyadic(sixteenths, 4);
        ASSERT_EQ(stop_on(wall, t), wall_at(store, g, player, t));
      }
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
