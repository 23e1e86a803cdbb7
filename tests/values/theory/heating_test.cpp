#include "values/theory/heating.hpp"

#include <algorithm>

#include "tests/values/theory/fixture.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/theory/incentives.hpp"
#include "values/theory/infinitesimals.hpp"

namespace upstar::test {
namespace {

class Heating : public TheoryTest {
 protected:
  Value naively_heated(Value g, Value t) {
    if (store.as_number(g) != nullptr) return g;
    return with_options_changed(g, t, [&](Value option) { return naively_heated(option, t); });
  }

  Value naively_overheated(Value g, Value s, Value t) {
    if (const Integer* n = store.as_integer(g)) return store.multiply(*n, s);
    return with_options_changed(g, t,
                                [&](Value option) { return naively_overheated(option, s, t); });
  }

  // Whether the player likes g as well as h, give or take an infinitesimal.
  bool is_nearly_as_good(Player player, Value g, Value h) {
    const int sign = store.stop(store.subtract(g, h), opponent(player)).sign();
    return player == Player::left ? sign >= 0 : sign <= 0;
  }

  bool has_nearly_needless_option(Value g, Player player) {
    const Values options = store.options(g, player);
    for (const Value option : options) {
      for (const Value rival : options) {
        if (rival != option && is_nearly_as_good(player, rival, option)) return true;
      }
      if (store.as_number(option) != nullptr) continue;
      for (const Value reply : store.options(option, opponent(player))) {
        if (is_nearly_as_good(player, g, reply)) return true;
      }
    }
    return false;
  }

  // Only one game in each class passes this test.
  bool is_reduced(Value g) {
    return std::ranges::all_of(subpositions(store, g), [&](Value h) {
      if (is_numberish(store, h)) return store.as_number(h) != nullptr;
      return !has_nearly_needless_option(h, Player::left) &&
             !has_nearly_needless_option(h, Player::right);
    });
  }
};

TEST_F(Heating, AgreesWithTheDefinitions) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const Value g = any_value(2);
    const Value s = hot_value(0, 2);
    const Value t = hot_value(random.between(0, 1), 2);
    ASSERT_EQ(heat(store, g, t), naively_heated(g, t)) << text(g) << " by " << text(t);
    ASSERT_EQ(overheat(store, g, s, t), naively_overheated(g, s, t)) << text(g);
  }
}

TEST_F(Heating, CoolingUndoesIt) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const Value g = any_value(3);
    const Rational t(random.between(1, 8), 4);
    ASSERT_EQ(cool(store, heat(store, g, store.number(t)), t), g) << text(g);
  }
}

TEST_F(Heating, NortonProductsRespectSumsAndOrder) {
  const std::vector units = {store.up(),
                             store.integer(2),
                             store.number(Rational(1, 4)),
                             store.number(Rational(3, 4)),
                             store.leaf({.number = 1, .nimber = 1}),
                             store.make({store.integer(2)}, {store.integer(1)})};
  for (int trial = 0; trial < trials(200); ++trial) {
    const Value g = hot_value(1);
    const Value h = hot_value(1);
    const Value unit = random.pick(units);
    const Value g_units = norton_product(store, g, unit);
    const Value h_units = norton_product(store, h, unit);
    ASSERT_EQ(norton_product(store, store.add(g, h), unit), store.add(g_units, h_units))
        << text(g) << " + " << text(h) << " times " << text(unit);
    ASSERT_EQ(store.compare(g_units, h_units), store.compare(g, h));
  }
}

TEST_F(Heating, NortonProductsOfLeavesAreOverheatings) {
  const Value quarter = store.number(Rational(1, 4));
  const Value double_up_star = store.leaf({.ups = 2, .nimber = 1});
  for (const Value leaf : small_leaves()) {
    EXPECT_EQ(norton_product(store, leaf, quarter), naively_overheated(leaf, quarter, Value{}));
    EXPECT_EQ(norton_product(store, leaf, store.up()),
              naively_overheated(leaf, store.up(), double_up_star));
  }
}

TEST_F(Heating, AReducedFormIsInfinitelyCloseAndHasNothingToSpare) {
  for (int trial = 0; trial < trials(1000); ++trial) {
    const Value g = random.one_in(2) ? any_value(4) : store.add(any_value(2), any_value(2));
    const Value reduced = reduced_form(store, g);
    ASSERT_TRUE(is_infinitesimal(store, store.subtract(g, reduced))) << text(g);
    ASSERT_TRUE(is_reduced(reduced)) << text(g) << " gave " << text(reduced);
    ASSERT_EQ(reduced_form(store, store.add(g, small_value(1))), reduced) << text(g);
  }
}

TEST_F(Heating, IncentivesLeadBackToTheOptions) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const Value g = any_value(2);
    for (const Player player : players) {
      std::vector<Value> reached;
      for (const Value gain : incentives(store, g, player)) {
        reached.push_back(player == Player::left ? store.add(g, gain) : store.subtract(g, gain));
      }
      ASSERT_TRUE(std::ranges::is_permutation(reached, store.options(g, player))) << text(g);
    }
  }
}

TEST_F(Heating, HugeLeavesGetAnAnswerOrAPromptRefusal) {
  const Value one = store.integer(1);
  EXPECT_EQ(heat(store, huge_leaf(1), Value{}), huge_leaf(1));
  EXPECT_EQ(reduced_form(store, huge_leaf(1)), one);
  EXPECT_EQ(norton_product(store, huge_leaf(1), store.number(Rational(1, 2))),
            huge_leaf(Rational(1, 2)));
  EXPECT_EQ(norton_product(store, store.number(huge), store.up()), store.leaf({.ups = huge}));
  EXPECT_EQ(overheat(store, store.number(huge), store.star(), one), Value{});
  EXPECT_THROW(heat(store, store.leaf({.ups = huge}), one), LimitReached);
  EXPECT_THROW(heat(store, store.nimber(huge), one), LimitReached);
}

}  // namespace
}  // namespace upstar::test
