#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/compounds/compound.hpp"
#include "games/compounds/laws.hpp"
#include "games/compounds/lengths.hpp"
#include "games/heaps/heaps.hpp"
#include "games/shortcuts.hpp"
#include "tests/support/positions.hpp"
#include "tests/support/small_thread.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

using compounds::compound_position;
using compounds::Kind;
using compounds::Length;
using Tree = Naive::Game;

constexpr std::array sum_kinds = {Kind::conjunctive, Kind::selective};

class Compounds : public testing::Test {
 protected:
  Tree tree(const PositionPtr& g) { return tree_of(naive, engine, *g); }

  Tree naive_sum(Kind kind, Tree g, Tree h) {
    if (const auto found = sums.find({kind, g, h}); found != sums.end()) return found->second;
    PerPlayer<Naive::Games> options;
    for (const Player player : players) {
      for (const Tree a : naive.options(g, player)) {
        for (const Tree b : naive.options(h, player)) options[player].insert(naive_sum(kind, a, b));
      }
      if (kind == Kind::conjunctive) continue;
      for (const Tree a : naive.options(g, player)) options[player].insert(naive_sum(kind, a, h));
      for (const Tree b : naive.options(h, player)) options[player].insert(naive_sum(kind, g, b));
    }
    return sums[{kind, g, h}] = naive.form(options.left, options.right);
  }

  // The tree of a product is huge, so the store does the additions.
  Value naive_product(Tree g, Tree h) {
    if (const auto found = products.find({g, h}); found != products.end()) return found->second;
    PerPlayer<std::vector<Value>> options;
    for (const Player first : players) {
      for (const Player second : players) {
        for (const Tree a : naive.options(g, first)) {
          for (const Tree b : naive.options(h, second)) {
            options[first == second ? Player::left : Player::right].push_back(store.subtract(
                store.add(naive_product(a, h), naive_product(g, b)), naive_product(a, b)));
          }
        }
      }
    }
    return products[{g, h}] = store.make(options.left, options.right);
  }

  int naive_length(Tree g, Length length) {
    if (const auto found = lengths.find({g, length}); found != lengths.end()) return found->second;
    std::set<int> wins;
    std::set<int> losses;
    for (const Tree option : naive.options(g, Player::left)) {
      const int moves = 1 + naive_length(option, length);
      (moves % 2 == 1 ? wins : losses).insert(moves);
    }
    const bool hurries = length == Length::remoteness;
    int moves = 0;
    if (!losses.empty()) moves = hurries ? *losses.rbegin() : *losses.begin();
    if (!wins.empty()) moves = hurries ? *wins.begin() : *wins.rbegin();
    return lengths[{g, length}] = moves;
  }

  PositionPtr heaps_of(heaps::RulesPtr rules, int count, int largest) {
    std::vector<Integer> sizes;
    while (count-- > 0) sizes.emplace_back(random.between(0, largest));
    return heaps::heaps_position(std::move(rules), std::move(sizes));
  }

  PositionPtr random_impartial() {
    switch (random.between(0, 4)) {
      case 0:
        return value_position(store.nimber(random.between(0, 3)));
      case 1:
        return heaps_of(heaps::nim_rules(), 2, 2);
      case 2:
        return heaps_of(heaps::kayles_rules(), 1, 4);
      case 3:
        return heaps_of(heaps::subtraction_rules({1, random.between(2, 4)}), 1, 6);
      default: {
        const Positions options = {heaps_of(heaps::kayles_rules(), 1, 3),
                                   heaps_of(heaps::nim_rules(), 1, 2)};
        return form_position(options, options);
      }
    }
  }

  PositionPtr random_number() {
    const Rational numerator = random.between(-3, 3);
    return value_position(store.number(numerator / random.between(1, 2)));
  }

  PositionPtr small_form() {
    const auto side = [&] {
      Positions options;
      for (int count = random.between(0, 2); count > 0; --count) {
        options.push_back(value_position(
            random.pick(std::array{Value{}, store.star(), store.integer(1), store.integer(-1)})));
      }
      return options;
    };
    const Positions lefts = side();
    return form_position(lefts, side());
  }

  PositionPtr random_game() {
    PositionPtr form = small_form();
    switch (random.between(0, 7)) {
      case 0:
      case 1:
        return random_number();
      case 2:
      case 3:
        return random_impartial();
      case 4:
        return sum_position({form, value_position(store.star())});
      case 5:
        return multiple_position(random.between(-2, 2), form);
      default:
        return form;
    }
  }

  // What the shortcuts say of g, against its moves.
  void expect_plays_as(const PositionPtr& g, Tree expected) {
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    ASSERT_EQ(tree(g), expected);
    const Value value = naive.to_store(store, expected);
    EXPECT_EQ(outcome(engine, *g), store.outcome(value));
    for (const Player player : players) {
      std::set<std::string> winning;
      for (const Move& move : g->moves(engine, player)) {
        const Value next = naive.to_store(store, tree(move.result));
        if (store.is_as_good(player, next, {})) winning.insert(move.action);
      }
      std::set<std::string> found;
      for (const Move& move : winning_moves_beside(engine, *g, player, {})) {
        found.insert(move.action);
      }
      EXPECT_EQ(found, winning);
      Naive::Games options;
      for (const PositionPtr& option : g->options(engine, player)) options.insert(tree(option));
      EXPECT_EQ(options, naive.options(expected, player));
      EXPECT_EQ(wins_moving_first(player, misere_outcome(engine, *g)),
                naive.wins_misere_moving_first(expected, player));
    }
    EXPECT_EQ(g->value(engine), value);
  }

  void expect_lengths(const PositionPtr& g, Tree expected) {
    for (const Length length : {Length::remoteness, Length::suspense}) {
      EXPECT_EQ(length_of(engine, *g, length), naive_length(expected, length))
          << name_of(length) << " of " << g->form(engine, Notation::ascii);
    }
  }

  void note_law(const PositionPtr& g) {
    const auto reduction = compounds::reduction_of(engine, *compounds::as_compound(*g));
    if (reduction) laws.insert(reduction->law);
  }

  Engine engine{cache_size()};
  Store& store = engine.store();
  Naive naive;
  Random random{16};
  std::map<std::tuple<Kind, Tree, Tree>, Tree> sums;
  std::map<std::pair<Tree, Tree>, Value> products;
  std::map<std::pair<Tree, Length>, int> lengths;
  std::set<compounds::Law> laws;
};

TEST_F(Compounds, SumsFollowTheirDefinitions) {
  for (int trial = 0; trial < trials(60); ++trial) {
    const Positions games = {random_game(), random_game()};
    for (const Kind kind : sum_kinds) {
      expect_plays_as(compound_position(kind, games),
                      naive_sum(kind, tree(games[0]), tree(games[1])));
    }
  }
}

TEST_F(Compounds, TheLawsForSumsHoldOfThreeGames) {
  for (int trial = 0; trial < 20 + trials(20); ++trial) {
    Positions games;
    while (games.size() < 3) {
      games.push_back(trial % 2 == 0 ? random_number() : heaps_of(heaps::nim_rules(), 1, 3));
    }
    for (const Kind kind : sum_kinds) {
      const PositionPtr g = compound_position(kind, games);
      const Tree two = naive_sum(kind, tree(games[0]), tree(games[1]));
      expect_plays_as(g, naive_sum(kind, two, tree(games[2])));
      note_law(g);
    }
  }
  EXPECT_EQ(laws.size(), 4U);
}

TEST_F(Compounds, ProductsFollowTheirDefinition) {
  for (int trial = 0; trial < 100 + trials(50); ++trial) {
    const Positions factors = {random_game(), random_game()};
    const PositionPtr g = compound_position(Kind::product, factors);
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    const std::array trees = {tree(factors[0]), tree(factors[1])};
    if (naive.depth(trees[0]) + naive.depth(trees[1]) > 5) continue;
    const Value expected = naive_product(trees[0], trees[1]);
    EXPECT_EQ(g->value(engine), expected);
    PerPlayer<std::vector<Value>> by_moves;
    for (const Player player : players) {
      for (const Move& move : g->moves(engine, player)) {
        by_moves[player].push_back(move.result->value(engine));
      }
    }
    EXPECT_EQ(store.make(by_moves.left, by_moves.right), expected);
    const auto by_options = option_values(engine, *g);
    EXPECT_EQ(store.make(by_options.left, by_options.right), expected);
    note_law(g);
  }
  EXPECT_EQ(laws.size(), 4U);
}

TEST_F(Compounds, ImpartialSumsHaveTheirWinnersAndLengths) {
  for (int trial = 0; trial < trials(30); ++trial) {
    const Positions games = {random_impartial(), random_impartial(), random_impartial()};
    for (const Kind inner : sum_kinds) {
      const PositionPtr two = compound_position(inner, {games[0], games[1]});
      const Tree expected = naive_sum(inner, tree(games[0]), tree(games[1]));
      expect_plays_as(two, expected);
      expect_lengths(two, expected);
      const Kind outer = random.pick(sum_kinds);
      const PositionPtr three = compound_position(outer, {two, games[2]});
      const Tree whole = naive_sum(outer, expected, tree(games[2]));
      expect_lengths(three, whole);
      EXPECT_EQ(outcome(engine, *three), store.outcome(naive.to_store(store, whole)));
    }
  }
}

TEST_F(Compounds, NimHasTheLengthsOfItsTree) {
  for (int trial = 0; trial < trials(40); ++trial) {
    const PositionPtr g = heaps_of(heaps::nim_rules(), random.between(1, 3), 7);
    expect_lengths(g, tree(g));
  }
}

// These lengths lie on both sides of each horizon, and each question meets what the others left.
TEST_F(Compounds, TheLeastRemotenessDoesNotDependOnTheHorizon) {
  const heaps::RulesPtr rules = heaps::subtraction_rules({2, 3, 7});
  for (int trial = 0; trial < trials(40); ++trial) {
    if (random.one_in(3)) engine.forget();
    const int largest = random.between(5, 200);
    const Positions games = {heaps_of(rules, 1, largest), heaps_of(rules, 1, largest)};
    EXPECT_EQ(compounds::least_remoteness(engine, games),
              std::min(naive_length(tree(games[0]), Length::remoteness),
                       naive_length(tree(games[1]), Length::remoteness)));
  }
}

TEST_F(Compounds, AnInterruptionLeavesTheTablesSound) {
  const Positions games = {heaps::heaps_position(heaps::kayles_rules(), {5}),
                           heaps::heaps_position(heaps::subtraction_rules({1, 4}), {9})};
  const Tree expected = naive_sum(Kind::selective, tree(games[0]), tree(games[1]));
  int interruptions = 0;
  for (std::uint64_t polls = 1;; polls += polls / 4 + 1) {
    engine.guard().interrupt_after(polls);
    try {
      compound_position(Kind::selective, games)->value(engine);
      length_of(engine, *games[0], Length::suspense);
      break;
    } catch (const Interrupted&) {
      ++interruptions;
    }
  }
  engine.guard().interrupt_after(0);
  EXPECT_GT(interruptions, 10);
  EXPECT_EQ(compound_position(Kind::selective, games)->value(engine),
            naive.to_store(store, expected));
  expect_lengths(games[0], tree(games[0]));
}

TEST(DeepCompounds, NeedNoStack) {
  on_small_thread(512, [] {
    constexpr int depth = 6000;
    Engine engine(cache_size());
    const Guard::Watch watch(engine.guard(), {});
    Store& store = engine.store();
    const PositionPtr star = value_position(store.star());
    const PositionPtr line = heaps::heaps_position(heaps::subtraction_rules({1}), {depth});
    const PositionPtr spare = value_position(store.integer(depth));
    EXPECT_EQ(length_of(engine, *line, Length::suspense), depth);
    EXPECT_EQ(compound_position(Kind::conjunctive, {line, line})->value(engine), Value{});
    EXPECT_EQ(compound_position(Kind::selective, {spare, star})->value(engine),
              store.leaf({.number = depth, .nimber = 1}));
    const PositionPtr one = form_position({value_position({})}, {});
    EXPECT_EQ(compound_position(Kind::product, {line, one})->value(engine), Value{});

    PositionPtr nest = star;
    for (int level = 0; level < depth; ++level) {
      nest = sum_position({compound_position(Kind::selective, {nest, star}), star});
    }
  });
}

}  // namespace
}  // namespace upstar::test
