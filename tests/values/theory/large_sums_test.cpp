#include <map>
#include <utility>

#include "tests/values/theory/fixture.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/theory/small_sums.hpp"

namespace upstar {
namespace {

class LargeSums : public test::TheoryTest {
 protected:
  Value sum_by_definition(Value g, Value h) {
    if (const auto known = sums.find({g, h}); known != sums.end()) return known->second;
    PerPlayer<std::vector<Value>> options;
    for (const Player player : players) {
      for (const Value option : store.options(g, player))
        options[player].push_back(sum_by_definition(option, h));
      for (const Value option : store.options(h, player))
        options[player].push_back(sum_by_definition(g, option));
    }
    return sums[{g, h}] = store.make(options.left, options.right);
  }

  Value flower(int stem, int petals) {
    return ordinal_sum(store, store.nimber(stem), store.integer(petals));
  }

  std::map<std::pair<Value, Value>, Value> sums;
};

TEST_F(LargeSums, ALargeNimberAddsAsTheDefinitionSays) {
  for (int trial = 0; trial < test::trials(150); ++trial) {
    const int depth = random.between(1, 3);
    Value g = random.one_in(3) ? small_value(depth) : any_value(depth);
    if (random.one_in(8)) g = tiny(store, g);
    const Value star =
        store.leaf({.number = random.one_in(6) ? 1 : 0, .nimber = random.between(16, 38)});
    ASSERT_EQ(store.add(g, star), sum_by_definition(g, star))
        << to_text(store, g, Notation::ascii) << " + " << to_text(store, star, Notation::ascii);
  }
}

TEST_F(LargeSums, ANimberOfAnySizeAddsWhereItsOptionsFallAway) {
  const Integer n = (Integer(1) << 100U) + 5;
  const Value hot = store.make({store.integer(1)}, {store.integer(-1)});
  EXPECT_EQ(store.add(hot, store.nimber(n)),
            store.make({store.leaf({1, 0, n})}, {store.leaf({-1, 0, n})}));
  EXPECT_THROW(store.add(tiny(store, store.integer(1)), store.nimber(n)), TooCostly);
}

TEST_F(LargeSums, CopiesOfATinyAddAsTheDefinitionSays) {
  for (int trial = 0; trial < test::trials(30); ++trial) {
    Value g =
        tiny(store, store.number(Rational::dyadic(random.between(0, 9), random.between(0, 2))));
    if (random.one_in(2)) g = store.negate(g);
    g = store.add(g, store.number(Rational::dyadic(random.between(-1, 1), 1)));
    Value sum;
    for (int copies = 1; copies <= 9; ++copies) {
      sum = sum_by_definition(sum, g);
      ASSERT_EQ(store.multiply(copies, g), sum)
          << copies << " * " << to_text(store, g, Notation::ascii);
    }
  }
}

TEST_F(LargeSums, CopiesOfATinyMakeFewValues) {
  const Value g = tiny(store, store.integer(1));
  const std::size_t before = store.statistics().values;
  store.multiply(400, g);
  EXPECT_LT(store.statistics().values - before, 2000U);
}

TEST_F(LargeSums, TheWinnerOfSmallTermsIsThatOfTheirSum) {
  int told_by_remote_star = 0;
  for (int trial = 0; trial < test::trials(600); ++trial) {
    std::vector<Value> terms{store.nimber(random.between(0, 9))};
    for (int count = random.between(1, 4); count > 0; --count) {
      terms.push_back(random.one_in(3) ? small_value(3)
                                       : flower(random.between(1, 5), random.between(-2, 2)));
    }
    // The search comes first, so that it cannot lean on sums that are known.
    const PerPlayer<bool> wins{wins_small_sum(store, Player::left, terms),
                               wins_small_sum(store, Player::right, terms)};
    Value total;
    SmallSum weighed;
    for (const Value g : terms) {
      total = store.add(total, g);
      weighed.add(store, SmallSum::of(store, g));
    }
    for (const Player player : players) {
      ASSERT_EQ(wins[player], wins_moving_first(player, store.outcome(total)));
      ASSERT_EQ(weighed.is_won_by_first(store, player).value_or(wins[player]), wins[player]);
    }
    told_by_remote_star += weighed.has_remote_star() ? 1 : 0;
  }
  EXPECT_GT(told_by_remote_star, 50);
}

}  // namespace
}  // namespace upstar
