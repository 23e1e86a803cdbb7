#include "tests/support/positions.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

class PositionsTest : public testing::Test {
 protected:
  // A position, and its tree as the definitions give it.
  struct Sample {
    PositionPtr position;
    Naive::Game tree;
  };

  Sample small_sample() {
    const PositionPtr g = random.one_in(3) ? value_position(store.nimber(random.between(0, 3)))
                                           : random_form(random, engine, random.between(0, 1));
    return {g, tree_of(naive, engine, *g)};
  }

  Sample sample() {
    const auto [g, g_tree] = small_sample();
    const auto [h, h_tree] = small_sample();
    switch (random.between(0, 4)) {
      case 0:
        return {sum_position({g, h}), naive.add(g_tree, h_tree)};
      case 1:
        return {sum_position({negative_position(g), h}), naive.add(naive.negative(g_tree), h_tree)};
      case 2:
        return {multiple_position(-2, g), naive.negative(naive.add(g_tree, g_tree))};
      case 3:
        return {ordinal_sum_position(g, h), naive.ordinal_sum(g_tree, h_tree)};
      default:
        return {switch_position({g, h}),
                naive.form({g_tree, h_tree}, {naive.negative(g_tree), naive.negative(h_tree)})};
    }
  }

  Naive::Games trees_after(const Moves& moves) {
    Naive::Games trees;
    for (const Move& move : moves) trees.insert(tree_of(naive, engine, *move.result));
    return trees;
  }

  template <class Test>
  Naive::Games options_where(Naive::Game g, Player player, Test test) {
    Naive::Games options = naive.options(g, player);
    std::erase_if(options, std::not_fn(test));
    return options;
  }

  bool likes(Player player, Naive::Game g, Naive::Game h) {
    return player == Player::left ? naive.leq(h, g) : naive.leq(g, h);
  }
  std::string form(const PositionPtr& g) { return g->form(engine, Notation::book); }
  PositionPtr number(const Rational& x) { return value_position(store.number(x)); }
  PositionPtr nimber(const Integer& n) { return value_position(store.nimber(n)); }

  Engine engine{cache_size()};
  Store& store = engine.store();
  Naive naive;
  Random random{11};
};

TEST_F(PositionsTest, HaveTheTreesAndValuesOfTheirDefinitions) {
  for (int trial = 0; trial < trials(150); ++trial) {
    const auto [g, tree] = sample();
    ASSERT_EQ(outcome(engine, *g), outcome_of(!naive.leq(tree, 0), !naive.leq(0, tree))) << form(g);
    ASSERT_EQ(tree_of(naive, engine, *g), tree) << form(g);
    ASSERT_EQ(naive.from_store(store, g->value(engine)), naive.canonical(tree)) << form(g);
    ASSERT_EQ(is_canonical(engine, *g), naive.canonical(tree) == tree) << form(g);
  }
}

TEST_F(PositionsTest, WinningAndBestMovesFollowTheirDefinitions) {
  for (int trial = 0; trial < trials(80); ++trial) {
    const Sample drawn = sample();
    const Position& g = *drawn.position;
    for (const Player player : players) {
      const auto wins = [&](Naive::Game option) { return likes(player, option, 0); };
      const auto is_unbeaten = [&](Naive::Game option) {
        return std::ranges::none_of(naive.options(drawn.tree, player), [&](Naive::Game other) {
          return likes(player, other, option) && !likes(player, option, other);
        });
      };
      ASSERT_EQ(trees_after(winning_moves(engine, g, player)),
                options_where(drawn.tree, player, wins));
      ASSERT_EQ(trees_after(best_moves(engine, g, player)),
                options_where(drawn.tree, player, is_unbeaten));
    }
  }
}

TEST_F(PositionsTest, MiserePlayFollowsTheTree) {
  for (int trial = 0; trial < trials(150); ++trial) {
    const auto [g, tree] = sample();
    ASSERT_EQ(misere_outcome(engine, *g),
              outcome_of(naive.wins_misere_moving_first(tree, Player::left),
                         naive.wins_misere_moving_first(tree, Player::right)));
    const auto wins = [&](Naive::Game option) {
      return !naive.wins_misere_moving_first(option, Player::right);
    };
    ASSERT_EQ(trees_after(misere_winning_moves(engine, *g, Player::left)),
              options_where(tree, Player::left, wins))
        << form(g);
  }
}

TEST_F(PositionsTest, BoutonsRuleAgreesWithTheTree) {
  for (int heaps = 0; heaps < 64; ++heaps) {
    const PositionPtr g =
        sum_position({nimber(heaps % 4), nimber(heaps / 4 % 4), nimber(heaps / 16)});
    const auto wins = [&](Naive::Game option) {
      return !naive.wins_misere_moving_first(option, Player::right);
    };
    ASSERT_EQ(trees_after(misere_winning_moves(engine, *g, Player::left)),
              options_where(tree_of(naive, engine, *g), Player::left, wins))
        << form(g);
  }
}

TEST_F(PositionsTest, HugeNimbersNeedNoListOfMoves) {
  const PositionPtr g = sum_position({nimber(power_of_two(100)), nimber(3)});
  const Moves moves = winning_moves(engine, *g, Player::left);
  ASSERT_EQ(moves.size(), 1);
  EXPECT_EQ(form(moves[0].result), "*3 + *3");
  EXPECT_EQ(misere_outcome(engine, *g), Outcome::next);
  EXPECT_THROW(distinct_moves(engine, *g, Player::left), TooCostly);
}

TEST_F(PositionsTest, MovesToTheSameFormAreListedOnce) {
  const PositionPtr one = form_position({number(0)}, {});
  const PositionPtr g =
      form_position({number(1), one, number(1), form_position({number(0)}, {})}, {});
  EXPECT_EQ(distinct_moves(engine, *g, Player::left).size(), 2);
}

TEST_F(PositionsTest, FormsKeepTheirBrackets) {
  const PositionPtr sum = sum_position({nimber(1), number(1)});
  EXPECT_EQ(form(sum_position({sum, negative_position(sum)})), "* + 1 - (* + 1)");
  EXPECT_EQ(form(multiple_position(3, nimber(1))), "3 * (*)");
  EXPECT_EQ(form(ordinal_sum_position(sum, number(-1))), "(* + 1) : -1");
  EXPECT_EQ(form(switch_position({number(1), sum})), "{1,* + 1|-1,-(* + 1)}");
  // As "1 + -1" this would read back as the plain number 0, which has no moves.
  EXPECT_EQ(form(sum_position({number(1), number(-1)})), "{0|} + -1");
  EXPECT_EQ(value_position(store.leaf({2, 3, 0}))->form(engine, Notation::ascii), "value(2+^3)");
}

TEST_F(PositionsTest, ImpartialityIsAboutTheMovesAsWritten) {
  const PositionPtr star = form_position({number(0)}, {form_position({}, {})});
  EXPECT_TRUE(sum_position({star, nimber(5)})->is_impartial(engine));
  EXPECT_FALSE(sum_position({number(1), number(-1)})->is_impartial(engine));
  EXPECT_FALSE(form_position({nimber(1)}, {nimber(2)})->is_impartial(engine));
}

TEST_F(PositionsTest, OptionsAreWhereTheMovesLead) {
  for (int trial = 0; trial < trials(80); ++trial) {
    const PositionPtr g = sample().position;
    ASSERT_TRUE(std::ranges::equal(g->options(engine, Player::left), g->moves(engine, Player::left),
                                   [&](const PositionPtr& option, const Move& move) {
                                     return form(option) == form(move.result);
                                   }))
        << form(g);
  }
}

TEST_F(PositionsTest, ShapesShowHowAPositionWasMade) {
  const PositionPtr star = nimber(1);
  const PositionPtr braces = form_position({star, number(1)}, {star});
  EXPECT_EQ(plain_value_of(*star), store.nimber(1));
  EXPECT_EQ(side_of(*braces, Player::left).size(), 2);
  EXPECT_EQ(side_of(*braces, Player::right).front(), star);
  const PositionPtr multiple = multiple_position(-3, braces);
  ASSERT_EQ(multiple->shape(), Shape::multiple);
  EXPECT_EQ(copies_in(*multiple), 3);
  EXPECT_EQ(inner_of(*multiple)->shape(), Shape::negative);
  EXPECT_EQ(inner_of(*inner_of(*multiple)), braces);
  EXPECT_EQ(members_of(*ordinal_sum_position(star, braces)).back(), braces);
  EXPECT_EQ(terms_of(engine, *sum_position({sum_position({star, star}), braces})).size(), 3);
}

TEST_F(PositionsTest, SharedMembersCostOnlyTheirNumber) {
  PositionPtr g = number(0);
  for (int level = 0; level < 200; ++level) g = form_position({g}, {g});
  EXPECT_TRUE(g->is_impartial(engine));
  EXPECT_EQ(g->value(engine), Value{});
  EXPECT_EQ(misere_outcome(engine, *g), Outcome::next);
  EXPECT_EQ(brief_form(engine, *g, Notation::book, 3), "{{{…");
}

TEST_F(PositionsTest, ADeepNestIsFreedWithoutRecursion) {
  const PositionPtr star = nimber(1);
  PositionPtr g = star;
  for (int level = 0; level < 300'000; ++level) g = sum_position({g, star});
  g = nullptr;
  EXPECT_EQ(star.use_count(), 1);
}

}  // namespace
}  // namespace upstar::test
