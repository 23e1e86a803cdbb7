#include "values/store.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/support/naive.hpp"
#include "tests/support/random.hpp"
#include "values/notation.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar::test {
namespace {

class StoreTest : public testing::Test {
 protected:
  Value any_value(int depth) {
    return random.one_in(2) ? random.value(store, depth) : random.all_small_value(store, depth);
  }
  Naive::Game tree(Value g) { return naive.from_store(store, g); }
  std::string text(Value g) { return to_text(store, g, Notation::ascii); }

  template <class Draw>
  void expect_forms_simplify(int count, Draw draw) {
    for (int trial = 0; trial < count; ++trial) {
      PerPlayer<std::vector<Value>> values;
      PerPlayer<Naive::Games> trees;
      for (const Player player : players) {
        for (int made = random.between(0, 4); made > 0; --made) {
          values[player].push_back(draw());
          trees[player].insert(tree(values[player].back()));
        }
      }
      const Value g = store.make(values.left, values.right);
      ASSERT_EQ(tree(g), naive.canonical(naive.form(trees.left, trees.right))) << text(g);
      ASSERT_EQ(naive.to_store(store, tree(g)), g) << text(g);
      const Value h = draw();
      ASSERT_EQ(store.leq(g, h), naive.leq(tree(g), tree(h))) << text(g) << " ≤ " << text(h);
      ASSERT_EQ(store.leq(h, g), naive.leq(tree(h), tree(g))) << text(h) << " ≤ " << text(g);
    }
  }

  Guard guard;
  Store store{guard, cache_size()};
  Naive naive;
  Random random{7};
};

TEST_F(StoreTest, FindsTheCanonicalFormAndTheOrder) {
  expect_forms_simplify(trials(2500), [&] { return any_value(random.between(0, 3)); });
}

TEST_F(StoreTest, IsRightWhereNumbersAreTooFineForBounds) {
  const Value fine = store.number(Rational::dyadic(1, 11));
  expect_forms_simplify(trials(500), [&] {
    const Value g = any_value(random.between(0, 2));
    return random.one_in(4) ? g : store.add(g, fine);
  });
}

TEST_F(StoreTest, IsRightWhereNimbersAreTooLargeToTryEachOption) {
  const auto leaf = [&] {
    const int ups = random.one_in(4) ? random.between(-1, 1) : 0;
    return store.leaf({0, ups, random.one_in(3) ? random.between(0, 3) : random.between(64, 72)});
  };
  const auto form = [&] { return store.make({leaf(), leaf()}, {leaf(), leaf()}); };
  expect_forms_simplify(trials(100), [&] { return random.one_in(2) ? leaf() : form(); });
}

TEST_F(StoreTest, IsRightWhereFormsHaveManyNimbersAsOptions) {
  const auto side = [&] {
    std::vector<Value> options = {random.all_small_value(store, 2)};
    for (int n = random.between(0, 24); n >= 0; --n) {
      if (!random.one_in(20)) options.push_back(store.nimber(n));
    }
    return options;
  };
  for (int trial = 0; trial < trials(40); ++trial) {
    const std::vector<Value> lefts = side();
    const std::vector<Value> rights = side();
    Naive::Games left_trees;
    Naive::Games right_trees;
    for (const Value option : lefts) left_trees.insert(tree(option));
    for (const Value option : rights) right_trees.insert(tree(option));
    const Value g = store.make(lefts, rights);
    ASSERT_EQ(tree(g), naive.canonical(naive.form(left_trees, right_trees))) << text(g);
    for (int count = 0; count < 10; ++count) {
      const Value h = store.nimber(random.between(10, 30));
      ASSERT_EQ(store.leq(g, h), naive.leq(tree(g), tree(h))) << text(g) << " " << text(h);
      ASSERT_EQ(store.leq(h, g), naive.leq(tree(h), tree(g))) << text(g) << " " << text(h);
    }
  }
}

TEST_F(StoreTest, ALargeNimberIsAddedInFewComparisons) {
  const Value up_second = store.make({Value{}}, {store.leaf({0, -1, 1})});
  EXPECT_EQ(store.options(store.add(store.nimber(1020), up_second), Player::left).size(), 1021U);
  if (cache_size() == CacheSize::growing) {
    EXPECT_LT(store.statistics().comparisons.lookups, 3'000'000U);
  }
}

TEST_F(StoreTest, ComparesEveryGameOfDayThreeWithMultiplesOfUp) {
  for (const Value g : born_by(store, 3)) {
    for (int ups = -4; ups <= 4; ++ups) {
      for (const int nimber : {0, 1}) {
        const Value h = store.leaf({store.stop(g, Player::left), ups, nimber});
        ASSERT_EQ(store.leq(g, h), naive.leq(tree(g), tree(h))) << text(g) << " " << text(h);
        ASSERT_EQ(store.leq(h, g), naive.leq(tree(h), tree(g))) << text(g) << " " << text(h);
      }
    }
  }
}

TEST_F(StoreTest, CountsTheGamesBornByEachDay) {
  const std::vector<std::size_t> counts{1, 4, 22, 1474};
  for (std::size_t day = 0; day < counts.size(); ++day) {
    EXPECT_EQ(born_by(store, day).size(), counts[day]);
  }
  EXPECT_THROW(born_by(store, 4), LimitReached);
}

TEST_F(StoreTest, SumsNegativesAndBirthdaysFollowTheirDefinitions) {
  for (int trial = 0; trial < trials(300); ++trial) {
    const Value g = any_value(random.between(0, 2));
    const Value h = any_value(random.between(0, 1));
    ASSERT_EQ(tree(store.add(g, h)), naive.canonical(naive.add(tree(g), tree(h))));
    ASSERT_EQ(tree(store.negate(g)), naive.negative(tree(g)));
    ASSERT_EQ(birthday(store, g), naive.depth(tree(g))) << text(g);
  }
}

TEST_F(StoreTest, ValuesFormAnOrderedGroup) {
  for (int trial = 0; trial < trials(500); ++trial) {
    const Value g = any_value(2);
    const Value h = any_value(2);
    const Value k = any_value(1);
    ASSERT_EQ(store.add(store.add(g, h), k), store.add(g, store.add(k, h)));
    ASSERT_EQ(store.subtract(store.add(g, h), h), g);
    ASSERT_EQ(store.compare(g, h), relation_of(store.outcome(store.subtract(g, h))));
    ASSERT_EQ(store.multiply(-3, k), store.negate(store.add(k, store.add(k, k))));
  }
}

TEST_F(StoreTest, TranslationByAHugeOrFineNumberChangesNothingElse) {
  for (const int bits : {11, 31, 32, 63, 64, 200}) {
    for (const Rational& x : {Rational(power_of_two(bits) - 1), Rational::dyadic(-1, bits)}) {
      const Value shift = store.number(x);
      for (int trial = 0; trial < trials(30); ++trial) {
        const Value g = any_value(2);
        const Value h = any_value(2);
        ASSERT_EQ(store.add(store.add(g, shift), h), store.add(store.add(g, h), shift));
        ASSERT_EQ(store.compare(store.add(g, shift), store.add(h, shift)), store.compare(g, h));
        ASSERT_EQ(store.stop(store.add(g, shift), Player::left), store.stop(g, Player::left) + x);
      }
    }
  }
}

TEST_F(StoreTest, ManyUpsChangeNoComparison) {
  // On both sides of the most ups that bounds can hold.
  for (const int count : {498, 503, 520}) {
    const Value ups = store.leaf({.ups = count});
    for (int trial = 0; trial < trials(5); ++trial) {
      const Value g = random.all_small_value(store, 1);
      const Value h = random.all_small_value(store, 1);
      ASSERT_EQ(store.compare(store.add(g, ups), store.add(h, ups)), store.compare(g, h));
    }
  }
}

TEST_F(StoreTest, OrdinalSumsFollowTheirDefinition) {
  for (int trial = 0; trial < trials(400); ++trial) {
    const Value branch = any_value(random.between(0, 1));
    const Value base = any_value(random.between(0, 1));
    ASSERT_EQ(tree(ordinal_sum(store, base, branch)),
              naive.canonical(naive.ordinal_sum(tree(base), tree(branch))));
    const std::vector lefts{any_value(0), any_value(0)};
    const std::vector rights{any_value(0)};
    const Naive::Game written = naive.form({tree(lefts[0]), tree(lefts[1])}, {tree(rights[0])});
    ASSERT_EQ(tree(ordinal_sum(store, lefts, rights, branch)),
              naive.canonical(naive.ordinal_sum(written, tree(branch))));
  }
}

TEST_F(StoreTest, HugeLeavesAreNeverExpanded) {
  const Integer huge = power_of_two(100);
  const Value star = store.nimber(huge);
  EXPECT_EQ(store.make({store.number(huge)}, {}), store.number(huge + 1));
  EXPECT_EQ(store.make({Value{}}, {star}), store.leaf({0, 1, huge + 1}));
  EXPECT_EQ(store.make({star}, {star}), Value{});
  EXPECT_EQ(store.compare(tiny(store, store.integer(1)), star), Relation::confused);
  EXPECT_EQ(store.compare(store.make({star}, {store.integer(-1)}), store.nimber(huge + 2)),
            Relation::less);
  EXPECT_TRUE(store.leq(tiny(store, store.integer(1)), store.multiply(huge, store.up())));
  EXPECT_EQ(ordinal_sum(store, star, star), store.nimber(huge + huge));
  EXPECT_EQ(store.multiply(huge, store.make({store.integer(2)}, {store.integer(1)})),
            store.number(Rational(huge) * Rational(3, 2)));
  EXPECT_LT(store.statistics().values, 100);
}

TEST_F(StoreTest, RefusesOnlyPastItsLimits) {
  const Value one = store.make({store.integer(1)}, {store.integer(-1)});
  EXPECT_EQ(birthday(store, store.add(one, store.nimber(300))), 302);
  const Value small = tiny(store, store.integer(1));
  EXPECT_THROW(store.add(small, store.nimber(2 * limits::nimber_in_sum)), LimitReached);
  EXPECT_THROW(store.add(one, store.leaf({.ups = limits::repetitions + 1})), LimitReached);
  EXPECT_EQ(store.outcome(store.multiply(100, tiny(store, store.integer(1)))), Outcome::left);
  EXPECT_THROW(store.multiply(limits::repetitions + 1, tiny(store, store.integer(1))),
               LimitReached);
  EXPECT_EQ(birthday(store, ordinal_sum(store, store.star(), store.integer(100))), 101);
  EXPECT_THROW(ordinal_sum(store, store.star(), store.integer(limits::repetitions + 1)),
               LimitReached);
  EXPECT_THROW(store.options(store.nimber(limits::listed_options + 1), Player::left), LimitReached);
  EXPECT_THROW(store.number(Rational(1, 3)), Error);
  EXPECT_THROW(store.nimber(-1), Error);
}

TEST_F(StoreTest, AnInterruptLeavesItSound) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const Value g = any_value(2);
    const Value h = any_value(1);
    guard.interrupt_after(random.between(1, 300));
    try {
      store.add(g, h);
    } catch (const Interrupted&) {
      if (random.one_in(10)) store.forget();
    }
    guard.interrupt_after(0);
    ASSERT_TRUE(naive.equal(tree(store.add(g, h)), naive.add(tree(g), tree(h))));
  }
}

}  // namespace
}  // namespace upstar::test
