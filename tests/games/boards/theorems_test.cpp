#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "games/boards/colouring/colouring.hpp"
#include "games/boards/rulesets.hpp"
#include "games/shortcuts.hpp"
#include "tests/games/boards/plain_rules.hpp"

// The theory that lets a ruleset skip a search, against that search.
namespace upstar::test {
namespace {

class Theorem : public testing::Test {
 protected:
  static const PlainRules& rules_of(std::string_view name) {
    return *std::ranges::find(all_plain_rules(), name, &PlainRules::name);
  }

  void expect_plain_values(std::string_view name, const std::vector<Rows>& boards) {
    PlainSearch plain(store, rules_of(name));
    for (const Rows& board : boards) {
      EXPECT_EQ(rules_of(name).position(board_text(board))->value(engine), plain.value(board))
          << board_text(board);
    }
  }

  // From the values of all its options, as a ruleset with no theory would find it.
  Value by_options(const Position& g) {
    const auto options = option_values(engine, g);
    return store.make(options.left, options.right);
  }

  Engine engine{cache_size()};
  Store& store = engine.store();
  Random random{1};
};

// With the value of a single square, this proves the formulas by induction.
TEST_F(Theorem, CakeValuesFollowFromTheirOptions) {
  for (const auto cake : {boards::cutcake, boards::maundy_cake}) {
    for (int rows = 1; rows <= 36; ++rows) {
      for (int columns = 1; columns <= 36; ++columns) {
        ASSERT_EQ(cake(rows, columns)->value(engine), by_options(*cake(rows, columns)))
            << rows << " by " << columns;
      }
    }
  }
}

TEST_F(Theorem, AColChainIsWorthItsEnds) {
  std::vector<Rows> chains;
  for (const char first : {'L', '.', 'R'}) {
    for (const char last : {'L', '.', 'R'}) {
      for (int inner = 0; inner <= 5; ++inner)
        chains.push_back({first + std::string(inner, '.') + last});
    }
  }
  expect_plain_values("col", chains);
}

TEST_F(Theorem, CramOnASymmetricBoardOrAStrip) {
  expect_plain_values(
      "cram",
      {{"#...", "....", "....", "...#"}, {".#..", "..#."}, {"...", "..."}, {"..........."}});
}

TEST_F(Theorem, AnAmazonFillsHerTerritoryUnlessItIsDefective) {
  expect_plain_values("amazons",
                      {{".x#", "##."}, {".#.", "#x#", ".#."}, {"..x.."}, {"o..", ".#o"}});
}

// The skiers start well back, so that many can meet.
TEST_F(Theorem, AFreeSkierIsWorthItsSteps) {
  std::vector<Rows> slopes;
  for (int trial = 0; trial < trials(40); ++trial) {
    const int rows = random.between(1, 5);
    const int columns = random.between(3, 6);
    Rows& slope = slopes.emplace_back(rows, std::string(columns, '.'));
    for (int skier = 0; skier < (columns > 4 ? 4 : 5); ++skier) {
      const char kind = random.pick(std::string_view("LLLRRRlr"));
      const int progress = random.between(0, 2);
      slope[random.between(0, rows - 1)]
           [kind == 'L' || kind == 'l' ? progress : columns - 1 - progress] = kind;
    }
  }
  expect_plain_values("ski_jumps", slopes);
}

TEST_F(Theorem, ATerminalToadIsWorthItsSteps) {
  std::vector<Rows> lanes;
  for (int trial = 0; trial < trials(150); ++trial) {
    std::string lane;
    for (int square = random.between(2, 11); square > 0; --square) {
      lane += random.pick(std::string_view("TF."));
    }
    lanes.push_back({lane});
  }
  expect_plain_values("toads_and_frogs", lanes);
}

// Sparse boards have many bridges, and hard ones go through the guessing solver.
TEST_F(Theorem, DomineeringAgreesWithItsOptionsOnHardBoards) {
  for (int trial = 0; trial < trials(60); ++trial) {
    const int rows = random.between(2, 6);
    const Rows board = rules_of("domineering").random_board(random, rows, 30 / rows, 20);
    const PositionPtr g = boards::domineering(board_text(board));
    const Value value = g->value(engine);
    ASSERT_EQ(value, by_options(*g)) << board_text(board);
  }
}

// Col or Snort on a graph, from the rules: each vertex is open to a set of players.
class PlainColouring {
 public:
  PlainColouring(Store& store, boards::Colouring game, std::vector<Edge> edges)
      : store_(store), game_(game), edges_(std::move(edges)) {}

  Value value(const PerPlayer<unsigned>& open) {
    const std::pair key(open.left, open.right);
    if (values_.contains(key)) return values_[key];
    PerPlayer<std::vector<Value>> options;
    for (const Player player : players) {
      for (unsigned vertex = 0; (open[player] >> vertex) != 0; ++vertex) {
        if (((open[player] >> vertex) & 1U) == 0) continue;
        PerPlayer<unsigned> next{open.left & ~(1U << vertex), open.right & ~(1U << vertex)};
        unsigned& barred = next[game_ == boards::Colouring::col ? player : opponent(player)];
        for (const auto& [from, to] : edges_) {
          if (from == vertex || to == vertex) barred &= ~(1U << from) & ~(1U << to);
        }
        options[player].push_back(value(next));
      }
    }
    return values_[key] = store_.make(options.left, options.right);
  }

 private:
  Store& store_;
  boards::Colouring game_;
  std::vector<Edge> edges_;
  std::map<std::pair<unsigned, unsigned>, Value> values_;
};

// One engine for all the graphs, so that a wrong match between two listings would show.
TEST_F(Theorem, GraphsWithTheSameListingHaveTheSameValue) {
  for (int trial = 0; trial < trials(120); ++trial) {
    const auto game = trial % 2 == 0 ? boards::Colouring::col : boards::Colouring::snort;
    const auto size = static_cast<unsigned>(random.between(1, 7));
    std::vector<Edge> edges;
    std::vector<boards::Tint> tints;
    PerPlayer<unsigned> open;
    for (unsigned vertex = 0; vertex < size; ++vertex) {
      for (unsigned other = 0; other < vertex; ++other) {
        if (random.one_in(3)) edges.emplace_back(vertex, other);
      }
      tints.push_back(static_cast<boards::Tint>(random.between(-2, 2) / 2));
      if (tints.back() != boards::Tint::right_only) open.left |= 1U << vertex;
      if (tints.back() != boards::Tint::left_only) open.right |= 1U << vertex;
    }
    const PositionPtr g = boards::colouring_position(game, {Graph(size, edges), tints},
                                                     std::vector<std::string>(size));
    ASSERT_EQ(g->value(engine), PlainColouring(store, game, edges).value(open)) << trial;
  }
}

}  // namespace
}  // namespace upstar::test
