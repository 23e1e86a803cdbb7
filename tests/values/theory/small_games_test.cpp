#include <algorithm>

#include "tests/values/theory/fixture.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/theory/atomic_weight.hpp"
#include "values/theory/heating.hpp"
#include "values/theory/infinitesimals.hpp"
#include "values/theory/uptimal.hpp"

namespace upstar::test {
namespace {

class SmallGames : public TheoryTest {
 protected:
  Value naive_companion(Value g) {
    if (g.is_zero()) return store.star();
    PerPlayer<std::vector<Value>> options;
    for (const Player player : players) {
      for (const Value option : store.options(g, player)) {
        options[player].push_back(naive_companion(option));
      }
    }
    if (store.outcome(g) == Outcome::left) options.left.emplace_back();
    if (store.outcome(g) == Outcome::right) options.right.emplace_back();
    return store.make(options.left, options.right);
  }

  bool is_naively_all_small(Value g) {
    const Values lefts = store.options(g, Player::left);
    const Values rights = store.options(g, Player::right);
    const auto is_small = [&](Value option) { return is_naively_all_small(option); };
    return lefts.empty() == rights.empty() && std::ranges::all_of(lefts, is_small) &&
           std::ranges::all_of(rights, is_small);
  }

  // The meaning of an atomic weight, tried on one other game.
  void expect_plays_like_its_weight(Value g, Value weight) {
    const Value rest = store.add(small_value(1), store.nimber(16));
    const Value ups = norton_product(store, weight, store.up());
    EXPECT_EQ(store.outcome(store.add(g, rest)), store.outcome(store.add(ups, rest))) << text(g);
  }

  Value value_of(const Uptimal& uptimal) {
    Value sum = store.leaf({.number = uptimal.number, .nimber = uptimal.nimber});
    for (std::size_t place = 0; place < uptimal.digits.size(); ++place) {
      sum = store.add(sum, store.multiply(uptimal.digits[place], up_power(store, place + 1)));
    }
    return sum;
  }
};

TEST_F(SmallGames, AtomicWeightsAdd) {
  for (int trial = 0; trial < trials(400); ++trial) {
    const Value g = small_value(3);
    const Value h = small_value(2);
    ASSERT_EQ(atomic_weight(store, store.add(g, h)),
              store.add(atomic_weight(store, g), atomic_weight(store, h)))
        << text(g) << " + " << text(h);
  }
}

TEST_F(SmallGames, TwoAheadWinsAndOneAheadBeatsARemoteStar) {
  for (int trial = 0; trial < trials(1000); ++trial) {
    const Value g = small_value(3);
    const Value weight = atomic_weight(store, g);
    const bool is_two_ahead = store.leq(store.integer(2), weight);
    ASSERT_TRUE(!is_two_ahead || store.outcome(g) == Outcome::left) << text(g);
    ASSERT_TRUE(store.leq(weight, Value{}) || !store.leq(g, Value{})) << text(g);
    ASSERT_EQ(store.leq(store.integer(1), weight), store.leq(store.nimber(32), g)) << text(g);
  }
}

TEST_F(SmallGames, AGamePlaysLikeItsWeightInUps) {
  for (int trial = 0; trial < trials(150); ++trial) {
    const Value g = small_value(2);
    expect_plays_like_its_weight(g, atomic_weight(store, g));
    const Value weight = hot_value(1);
    ASSERT_EQ(atomic_weight(store, norton_product(store, weight, store.up())), weight);
  }
}

TEST_F(SmallGames, AWeightGivenToAnyOtherInfinitesimalIsTrue) {
  int weighed = 0;
  int refused = 0;
  for (int trial = 0; trial < std::max(150, trials(150)); ++trial) {
    const Value threat = store.make({store.integer(1)}, {small_value(1)});
    const Value g = store.make({threat, small_value(1)}, {small_value(1)});
    if (!is_infinitesimal(store, g) || is_all_small(store, g)) continue;
    try {
      expect_plays_like_its_weight(g, atomic_weight(store, g));
      ++weighed;
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(weighed, 0);
  EXPECT_GT(refused, 0);
}

TEST_F(SmallGames, TheWeightOfALeafObeysTheCalculus) {
  for (const Value leaf : small_leaves()) {
    if (is_all_small(store, leaf)) {
      EXPECT_EQ(weigh(store, leaf).weight, atomic_weight(store, leaf)) << text(leaf);
    } else {
      EXPECT_THROW(atomic_weight(store, leaf), Error);
    }
  }
  EXPECT_EQ(atomic_weight(store, huge_leaf(0)), store.number(huge));
}

TEST_F(SmallGames, CompanionsAndSmallnessAgreeWithTheDefinitions) {
  std::vector<Value> games = small_leaves();
  for (int trial = 0; trial < trials(200); ++trial) {
    games.push_back(random.one_in(2) ? small_value(2) : random.value(store, 2));
  }
  for (const Value g : games) {
    ASSERT_EQ(companion(store, g), naive_companion(g)) << text(g);
    ASSERT_EQ(is_all_small(store, g), is_naively_all_small(g)) << text(g);
  }
}

TEST_F(SmallGames, CompanionsKeepTheOrderOfDayTwo) {
  const std::vector<Value> games = born_by(store, 2);
  for (const Value g : games) {
    ASSERT_EQ(companion(store, companion(store, g)), g);
    for (const Value h : games) {
      ASSERT_EQ(store.compare(companion(store, g), companion(store, h)), store.compare(g, h));
    }
  }
}

TEST_F(SmallGames, EachPowerOfUpIsInfinitelySmallerThanTheLast) {
  Value sum;
  for (int n = 1; n <= 8; ++n) {
    sum = store.add(sum, up_power(store, n));
    EXPECT_EQ(up_sum(store, n), sum);
    EXPECT_EQ(store.outcome(up_power(store, n)), Outcome::left);
    EXPECT_TRUE(store.leq(store.multiply(5, up_power(store, n + 1)), up_power(store, n)));
  }
  EXPECT_EQ(up_power(store, 1), store.up());
  EXPECT_EQ(up_sum(store, 0), Value{});
  EXPECT_THROW(up_power(store, 0), Error);
  EXPECT_THROW(up_sum(store, -1), Error);
  EXPECT_THROW(up_sum(store, huge), LimitReached);
}

TEST_F(SmallGames, EveryUptimalGivesBackItsDigits) {
  for (int trial = 0; trial < trials(300); ++trial) {
    Uptimal uptimal{.number = Rational(random.between(-1, 1), 2), .nimber = random.between(0, 3)};
    for (int count = random.between(0, 3); count > 0; --count) {
      uptimal.digits.emplace_back(random.between(-2, 2));
    }
    uptimal.digits.emplace_back(random.pick(std::array{-3, -2, -1, 1, 2, 3}));
    ASSERT_EQ(uptimal_expansion(store, value_of(uptimal)), uptimal)
        << to_text(uptimal, Notation::ascii);
  }
}

TEST_F(SmallGames, NoOtherGameIsGivenDigits) {
  for (int trial = 0; trial < trials(500); ++trial) {
    const Value g = small_value(2);
    const auto uptimal = uptimal_expansion(store, g);
    ASSERT_TRUE(!uptimal || value_of(*uptimal) == g) << text(g);
  }
  EXPECT_FALSE(uptimal_expansion(store, tiny(store, store.integer(1))));
}

}  // namespace
}  // namespace upstar::test
