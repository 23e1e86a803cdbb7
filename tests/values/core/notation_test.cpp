#include "values/notation.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "tests/support/random.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

class NotationTest : public testing::Test {
 protected:
  void expect_texts(Value g, std::string_view book, std::string_view ascii) {
    EXPECT_EQ(to_text(store, g, Notation::book), book);
    EXPECT_EQ(to_text(store, g, Notation::ascii), ascii);
  }
  Value n(int whole) { return store.integer(whole); }
  Value form(Value left, Value right) { return store.make({left}, {right}); }

  Guard guard;
  Store store{guard, cache_size()};
};

TEST_F(NotationTest, WritesLeaves) {
  expect_texts(store.number({19, 2}), "9½", "19/2");
  expect_texts(store.number({-3, 4}), "-¾", "-3/4");
  expect_texts(store.number({19, 16}), "19/16", "19/16");
  expect_texts(store.leaf({{1, 2}, -2, 2}), "½⇓*2", "1/2vv*2");
  expect_texts(store.leaf({2, 3, 0}), "2↑3", "2+^3");
  expect_texts(store.leaf({-1, 1, 1}), "-1↑*", "-1^*");
}

TEST_F(NotationTest, WritesSwitchesAndTinies) {
  const Value one_star = store.add(n(1), store.star());
  expect_texts(form(n(1), n(-1)), "±1", "+-1");
  expect_texts(form(one_star, store.negate(one_star)), "±(1*)", "+-(1*)");
  expect_texts(store.make({n(1), one_star}, {n(-1), store.negate(one_star)}), "±{1,1*}",
               "+-{1,1*}");
  expect_texts(form(form(n(2), n(1)), form(n(-1), n(-2))), "±{2|1}", "+-{2|1}");
  expect_texts(store.add(n(1), tiny(store, n(2))), "1+tiny(2)", "1+Tiny(2)");
  expect_texts(store.negate(tiny(store, form(n(2), n(0)))), "miny({2|0})", "Miny({2|0})");
}

TEST_F(NotationTest, WritesPowersAndSumsOfUp) {
  std::vector sums{Value{}};
  while (sums.size() <= 12) sums.push_back(form(sums.back(), store.star()));
  const Value square = store.subtract(sums[2], sums[1]);
  expect_texts(square, "↑²", "^<2>");
  expect_texts(store.subtract(sums[11], sums[12]), "↓¹²", "v<12>");
  expect_texts(store.add(square, store.leaf({1, 0, 1})), "1↑²*", "1+^<2>*");
  expect_texts(sums[3], "↑[3]", "^[3]");
  expect_texts(store.subtract(store.leaf({-2, 0, 1}), sums[4]), "-2↓[4]*", "-2v[4]*");
}

TEST_F(NotationTest, StartsBracesAgainAfterFourBars) {
  Value g = n(0);
  for (int level = 1; level <= 5; ++level) g = form(n(level * 10), g);
  EXPECT_EQ(to_text(store, g, Notation::book), "{50|{40||||30|||20||10|0}}");
}

TEST_F(NotationTest, WritesLatex) {
  const Value g = form(store.leaf({{3, 2}, 1, 2}), form(n(0), store.number({-1, 16})));
  EXPECT_EQ(to_text(store, g, Notation::latex),
            R"(\{1\frac{1}{2}{\uparrow}{\ast}2 \mathrel{||} 0 \mid -\frac{1}{16}\})");
}

TEST_F(NotationTest, DoesNotDependOnWhatWasComputedEarlier) {
  for (int seed = 0; seed < trials(100); ++seed) {
    Store fresh(guard, cache_size());
    EXPECT_EQ(to_text(fresh, Random(seed).value(fresh, 3), Notation::book),
              to_text(store, Random(seed).value(store, 3), Notation::book));
  }
}

TEST_F(NotationTest, NeverBuildsAnAstronomicalText) {
  Value g = n(0);
  for (int level = 1; level <= 45; ++level) {
    g = form(store.add(g, n(level)), store.add(g, n(-level)));
  }
  EXPECT_FALSE(text_within(store, g, Notation::book, 1000));
  EXPECT_EQ(character_count(brief_text(store, g, Notation::book, 30)), 31);
  EXPECT_TRUE(summary(store, g, Notation::book).starts_with("a game with "));
  EXPECT_THROW(to_text(store, g, Notation::book), OutOfMemory);
}

TEST(Prose, IsRespeltOnlyForAscii) {
  EXPECT_EQ(in_notation("1 − x ≤ y → é", Notation::ascii), "1 - x <= y -> é");
  EXPECT_EQ(in_notation("a → b", Notation::book), "a → b");
  EXPECT_EQ(shortened("½↑*", 2, Notation::book), "½↑…");
  EXPECT_EQ(shortened("½↑*", 3, Notation::book), "½↑*");
}

}  // namespace
}  // namespace upstar::test
