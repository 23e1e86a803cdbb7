#include <array>

#include "tests/values/loopy/fixture.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

using loopy::Name;

TEST_F(Loopy, OrderIsThatOfTheGraphs) {
  const auto any = [&] { return random.one_in(12) ? bachs_carousel() : any_graph(7); };
  for (int trial = 0; trial < trials(600); ++trial) {
    const PlainGraph g = any();
    const PlainGraph h = any();
    const bool expected = is_at_least(h, g, Player::left) && is_at_least(h, g, Player::right);
    ASSERT_EQ(leq(store, value_of(g), value_of(h)), expected) << trial;
    ASSERT_EQ(outcome(store, value_of(g)), plain_outcome(g)) << trial;
    if (compare(store, value_of(g), value_of(h)) == Relation::equal) {
      ASSERT_EQ(value_of(g), value_of(h));
    }
  }
}

TEST_F(Loopy, SumsAndNegativesAreThoseOfTheGraphs) {
  for (int trial = 0; trial < trials(150); ++trial) {
    const PlainGraph g = random.one_in(15) ? bachs_carousel() : any_graph(6);
    const PlainGraph h = any_graph(5);
    ASSERT_TRUE(has_value(plain_sum(g, h), add(store, value_of(g), value_of(h)))) << trial;
    ASSERT_TRUE(has_value(plain_negative(g), negate(store, value_of(g)))) << trial;
  }
}

TEST_F(Loopy, NumbersAreAvoidedAndTranslate) {
  for (int trial = 0; trial < trials(150); ++trial) {
    const PlainGraph g = any_graph(6);
    const Value x = store.number(Rational(random.between(-14, 14), 1 << random.between(0, 2)));
    const PlainGraph number = graph_of(store, x);
    ASSERT_TRUE(has_value(plain_sum(g, number), add(store, value_of(g), x))) << trial;
    ASSERT_EQ(leq(store, x, value_of(g)), is_at_least(g, number, Player::right)) << trial;
  }
}

// These have the stops for which comparisons and sums take short cuts.
TEST_F(Loopy, GamesAroundOverAndUnderKeepToTheDefinitions) {
  std::vector<Game> pool = {
      Game(),           store.star(),    store.up(),        store.nimber(2),
      store.integer(1), named(Name::on), named(Name::over), named(Name::upon)};
  const auto any = [&] {
    return random.one_in(2) ? random.pick(pool) : negate(store, random.pick(pool));
  };
  while (pool.size() < 60) {
    const std::array lefts = {any(), any()};
    pool.push_back(make(store, loopy::Games(lefts).first(random.between(1, 2)), std::array{any()}));
  }
  for (int trial = 0; trial < trials(800); ++trial) {
    const Game g = any();
    const Game h = any();
    const PlainGraph first = graph_of(store, g.onside);
    const PlainGraph second = graph_of(store, h.onside);
    ASSERT_EQ(leq(store, h, g), is_at_least(first, second, Player::left))
        << text(g) << " " << text(h);
    if (trial % 8 == 0) {
      ASSERT_TRUE(has_value(plain_sum(first, second), add(store, g, h)))
          << text(g) << " " << text(h);
    }
  }
}

TEST_F(Loopy, IntegersFarApartAreComparedAsIfCountedDown) {
  for (int trial = 0; trial < trials(100); ++trial) {
    // Three nodes over the integers from -20 to 20, which are known in one graph and not in the
    // other.
    constexpr int most = 20;
    PlainGraph g = random_graph(random, 3, 1);
    for (auto& node : g) {
      for (const Player player : players) {
        if (!random.one_in(3)) node[player].push_back(3 + random.between(0, 2 * most));
      }
    }
    loopy::Graph graph = filled_from(g);
    for (int n = -most; n <= most; ++n) {
      graph.add_known(store.integer(n));
      const std::size_t node = g.size();
      g.emplace_back();
      if (n > 0) g.back().left = {node - 1};
      if (n < 0) g.back().right = {node + 1};
    }
    ASSERT_TRUE(has_value(starting_at(g, 0), values_of(store, graph).front())) << trial;
  }
}

TEST_F(Loopy, HugeNumbersCostNothing) {
  const Value huge = store.number(power(Integer(10), 30));
  loopy::Graph under;
  under.add(std::array{0U}, std::array{1U});
  under.add_known(huge);
  EXPECT_EQ(values_of(store, under).front(), add(store, named(Name::under), huge));
  EXPECT_EQ(compare(store, huge, named(Name::on)), Relation::less);
  EXPECT_EQ(add(store, named(Name::dud), huge), named(Name::dud));
  EXPECT_EQ(multiply(store, power(Integer(10), 30), named(Name::over)), named(Name::over));
}

TEST_F(Loopy, MultiplesAreRepeatedSums) {
  for (int trial = 0; trial < trials(40); ++trial) {
    const Game g = value_of(any_graph(5));
    Game sum;
    for (int times = 0; times < 4; ++times) {
      ASSERT_EQ(multiply(store, times, g), sum);
      ASSERT_EQ(multiply(store, -times, g), negate(store, sum));
      sum = add(store, sum, g);
    }
  }
}

TEST_F(Loopy, OrdinalSumsAreThoseOfTheGraphs) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const PlainGraph base = any_graph(5);
    const PlainGraph branch = any_graph(5);
    const std::vector<Game> values = values_of(store, filled_from(base));
    PerPlayer<std::vector<Game>> options;
    for (const Player player : players) {
      for (const std::size_t option : base[0][player]) options[player].push_back(values[option]);
    }
    ASSERT_EQ(make(store, options.left, options.right), values.front());
    ASSERT_TRUE(has_value(plain_ordinal_sum(base, branch),
                          ordinal_sum(store, options.left, options.right, value_of(branch))))
        << trial;
  }
}

TEST_F(Loopy, StopsPartTheNumbersThatAreLessFromThoseThatAreNot) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const loopy::Form g = value_of(any_graph(8)).onside;
    if (!is_stopper(store, g)) continue;
    const auto stop_of = [&](Player player) {
      return Game(stop(store, g, player), stop(store, g, player));
    };
    for (int eighths = -20; eighths <= 20; ++eighths) {
      // So fine a number is no stop of so small a game.
      const Value x = store.number(Rational(eighths, 8) + Rational(1, 1 << 20));
      ASSERT_EQ(loopy::leq(store, x, {g, g}), loopy::leq(store, x, stop_of(Player::right)));
      ASSERT_EQ(loopy::leq(store, {g, g}, x), loopy::leq(store, stop_of(Player::left), x));
    }
  }
}

TEST_F(Loopy, AnOnsideMustBeAtLeastItsOffside) {
  const Game one = store.integer(1);
  EXPECT_EQ(text(with_sides(store, one, {})), "1 & 0");
  EXPECT_EQ(with_sides(store, one, one), one);
  EXPECT_THROW(with_sides(store, {}, one), Error);
  EXPECT_THROW(loopy::with_sides(store, store.star(), {}), Error);
  const Game bach = value_of(bachs_carousel());
  EXPECT_EQ(with_sides(store, bach, bach), bach);
}

}  // namespace
}  // namespace upstar::test
