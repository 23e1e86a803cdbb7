#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/hackenbush/flow.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/hackenbush/weighing.hpp"
#include "tests/games/hackenbush/plain.hpp"
#include "values/theory/atomic_weight.hpp"

namespace upstar::hackenbush {
namespace {

class HackenbushWeights : public testing::Test {
 protected:
  void expect_plain_weight(const Graph& graph) {
    const Picture picture = picture_of(guard, graph);
    const Value g = PlainSearch(store, graph).value();
    const Weight weight = weigh_picture(engine, picture);
    SCOPED_TRACE(form_of(guard, picture, Rules::ordinary));
    ASSERT_EQ(weight.number, store.stop(g, Player::left));
    ASSERT_EQ(weight.small.weight,
              atomic_weight(store, store.subtract(g, store.number(weight.number))));
  }

  // A green graph, with blue and red edges added wherever they touch no other colour.
  Graph random_parted_jungle() {
    Graph graph = random_graph(random, random.between(2, 5), random.between(0, 4), "G");
    std::vector<Colour> sides(graph.vertex_count);
    for (Colour& side : sides) side = random.one_in(2) ? Colour::blue : Colour::red;
    const auto any_vertex = [&] {
      return static_cast<Vertex>(random.between(1, static_cast<int>(sides.size()) - 1));
    };
    for (int count = random.between(1, 4); count > 0; --count) {
      const Vertex from = any_vertex();
      const Vertex to = any_vertex();
      graph.edges.push_back({from, sides[to] == sides[from] ? to : from, sides[from]});
    }
    return graph;
  }

  PositionPtr position(const std::string& text) { return make_position(read_string(guard, text)); }

  Engine engine{test::cache_size()};
  Store& store = engine.store();
  Guard& guard = engine.guard();
  test::Random random{11};
};

TEST_F(HackenbushWeights, TreesAndGraphsWeighWhatTheirValuesDo) {
  for (int trial = 0; trial < test::trials(500) && !HasFailure(); ++trial) {
    const int extra = random.one_in(2) ? 0 : random.between(1, 3);
    expect_plain_weight(random_graph(random, random.between(1, 10 - extra), extra,
                                     random.one_in(2) ? "GGGBR" : "GBR"));
  }
}

TEST_F(HackenbushWeights, TheFlowRuleWeighsPartedJungles) {
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const Graph graph = random_parted_jungle();
    const auto weight = weight_by_flow(guard, graph);
    ASSERT_TRUE(weight.has_value());
    ASSERT_EQ(store.integer(weight.value_or(0)),
              atomic_weight(store, PlainSearch(store, graph).value()))
        << form_of(guard, picture_of(guard, graph), Rules::ordinary);
  }
}

TEST_F(HackenbushWeights, SumsOfPicturesHaveTheWinningMovesOfTheirValues) {
  for (int trial = 0; trial < test::trials(150); ++trial) {
    Positions terms{value_position(random.one_in(4) ? random.value(store, 2)
                                                    : store.nimber(random.between(0, 9)))};
    Value total = terms.front()->value(engine);
    for (int count = random.between(1, 3); count > 0; --count) {
      const Graph graph =
          random_graph(random, random.between(2, 4), random.between(0, 1), "GGGGBR");
      const int times = random.between(-2, 2);
      terms.push_back(multiple_position(times, make_position(picture_of(guard, graph))));
      total = store.add(total, store.multiply(times, PlainSearch(store, graph).value()));
    }
    const PositionPtr g = sum_position(terms);
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    ASSERT_EQ(outcome(engine, *g), store.outcome(total));
    const std::size_t found = winning_moves(engine, *g, Player::left).size();
    ASSERT_EQ(found, std::ranges::count_if(distinct_moves(engine, *g, Player::left),
                                           [&](const Move& move) {
                                             return store.leq({}, move.result->value(engine));
                                           }));
  }
}

TEST_F(HackenbushWeights, VastGardensAreJudgedWithoutTheirValues) {
  Positions flowers;
  for (std::size_t stem = 1; stem <= 60; ++stem) {
    flowers.push_back(position(std::string(stem, 'G') + (stem % 2 == 0 ? "B" : "RR")));
  }
  const PositionPtr even = sum_position(flowers);
  EXPECT_EQ(atomic_weight(engine, *even), Value{});
  EXPECT_EQ(outcome(engine, *sum_position({even, position("GGB + GBB")})), Outcome::left);
  EXPECT_EQ(
      outcome(engine, *sum_position({even, position("GR"), value_position(store.nimber(128))})),
      Outcome::right);
  EXPECT_EQ(outcome(engine, *sum_position({even, value_position(store.nimber(128))})),
            Outcome::next);
}

TEST_F(HackenbushWeights, VastTreesAndJunglesAreWeighedWithoutTheirValues) {
  Graph tree = random_graph(random, 5000, 0, "GBR");
  for (Edge& edge : tree.edges) {
    if (edge.is_grounded()) edge.colour = Colour::green;
  }
  EXPECT_TRUE(weigh_picture(engine, picture_of(guard, tree)).number.is_zero());

  // A green wall, with a blue loop on each vertex of its top row.
  constexpr Vertex side = 40;
  Graph wall{.vertex_count = side * side + 1, .edges = {}};
  for (Vertex vertex = 1; vertex <= side * side; ++vertex) {
    wall.edges.push_back({vertex > side ? vertex - side : ground, vertex, Colour::green});
    if (vertex % side != 0) wall.edges.push_back({vertex, vertex + 1, Colour::green});
    if (vertex > side * (side - 1)) wall.edges.push_back({vertex, vertex, Colour::blue});
  }
  EXPECT_EQ(atomic_weight(engine, *make_position(picture_of(guard, wall))), store.integer(side));
  EXPECT_EQ(engine.statistics().positions, 0U);
}

}  // namespace
}  // namespace upstar::hackenbush
