#include <algorithm>
#include <set>

#include "tests/values/loopy/fixture.hpp"
#include "values/loopy/analysis.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

using loopy::Form;
using loopy::Name;

TEST_F(Loopy, EveryNodeHasTheSidesOfItsGraph) {
  for (int trial = 0; trial < trials(400); ++trial) {
    const PlainGraph g = any_graph(9);
    const std::vector<Game> values = values_of(store, filled_from(g));
    for (std::size_t node = 0; node < g.size(); ++node) {
      ASSERT_TRUE(has_value(starting_at(g, node), values[node])) << trial;
    }
  }
}

TEST_F(Loopy, LargeComponentsHaveTheSidesOfTheirGraphs) {
  for (int trial = 0; trial < trials(12); ++trial) {
    // A ring of one player's moves makes it one component, with exits to a few small games.
    const int ring = trial % 4 == 0 ? random.between(260, 300) : random.between(20, 90);
    PlainGraph g = random_descent(random, 6);
    g.resize(6 + ring);
    const Player walker = random.pick(players);
    for (int at = 0; at < ring; ++at) {
      g[6 + at][walker].push_back(6 + (at + 1) % ring);
      for (const Player player : players) {
        if (!random.one_in(5)) g[6 + at][player].push_back(random.between(2, 5));
        if (random.one_in(6)) g[6 + at][player].push_back(6 + random.between(0, ring - 1));
      }
    }
    g = starting_at(g, 6);
    ASSERT_TRUE(has_value(g, value_of(g))) << trial;
  }
}

TEST_F(Loopy, StoppersAreCanonical) {
  std::set<Form> seen;
  for (int trial = 0; trial < trials(300); ++trial) {
    const Game value = value_of(any_graph(10));
    for (const Form side : {value.onside, value.offside}) {
      if (!seen.insert(side).second) continue;
      const PlainGraph g = graph_of(store, side);
      ASSERT_EQ(is_stopper(store, side), is_plain_stopper(g));
      if (!is_stopper(store, side)) continue;
      for (const PlainGraph& view : {g, plain_negative(g)}) {
        for (const std::size_t option : view[0].left) {
          for (const std::size_t other : view[0].left) {
            ASSERT_EQ(
                is_at_least(starting_at(view, other), starting_at(view, option), Player::left),
                other == option);
          }
          for (const std::size_t reply : view[option].right) {
            ASSERT_FALSE(is_at_least(view, starting_at(view, reply), Player::left));
          }
        }
      }
    }
  }
}

// Each side is hidden in a graph with cycles of every kind, by moves that nobody wants.
TEST_F(Loopy, ASideThatEqualsAStopperIsThatStopper) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const PlainGraph g = any_graph(8);
    const Game value = value_of(g);
    PlainGraph padded = g;
    for (int attempt = 0; attempt < 8; ++attempt) {
      PlainGraph next = padded;
      const int last = static_cast<int>(g.size()) - 1;
      next[random.between(0, last)][random.pick(players)].push_back(random.between(0, last));
      if (is_equivalent(next, g, Player::left)) padded = next;
    }
    if (is_stopper(store, value.onside)) {
      ASSERT_EQ(value_of(padded).onside, value.onside) << trial;
    }
  }
}

TEST_F(Loopy, BachsCarouselHasNoStopperForASide) {
  const PlainGraph bach = bachs_carousel();
  const Game value = value_of(bach);
  EXPECT_TRUE(has_value(bach, value));
  EXPECT_FALSE(is_stopper(store, value.onside));
  EXPECT_FALSE(is_stopper(store, value.offside));
  EXPECT_EQ(letter_of(outcome(store, value)), "N");
  const Game onside = loopy::value_of(store, value.onside);
  EXPECT_EQ(onside.onside, value.onside);
  EXPECT_EQ(text(value), "a{{1|1,{{1*|a}|*}}|0} & a{0,{1|{{1*|a}|*}}|0}");
}

TEST_F(Loopy, TheCarouselAddsToItself) {
  const PlainGraph bach = bachs_carousel();
  const Game value = value_of(bach);
  EXPECT_TRUE(has_value(plain_sum(bach, bach), add(store, value, value)));
  EXPECT_TRUE(
      has_value(plain_sum(bach, plain_negative(bach)), add(store, value, negate(store, value))));
}

TEST_F(Loopy, GamesAroundTheCarouselKeepTheirSides) {
  for (int trial = 0; trial < trials(60); ++trial) {
    PlainGraph g = bachs_carousel();
    g.resize(10);
    for (int edge = random.between(3, 7); edge > 0; --edge) {
      const int from = random.one_in(4) ? random.between(0, 3) : random.between(8, 9);
      g[from][random.pick(players)].push_back(random.between(0, 9));
    }
    const std::vector<Game> values = values_of(store, filled_from(g));
    for (const std::size_t node : {0, 1, 8, 9}) {
      ASSERT_TRUE(has_value(starting_at(g, node), values[node])) << trial;
    }
  }
}

TEST_F(Loopy, TheFormOfAValueHasThatValue) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const Game value = value_of(any_graph(8));
    const std::optional<Form> form = form_of(store, value);
    ASSERT_TRUE(form);
    ASSERT_TRUE(has_value(graph_of(store, *form), value));
    ASSERT_EQ(compare(store, loopy::value_of(store, *form), value), Relation::equal);
  }
}

TEST_F(Loopy, SidlingRecordsItsSteps) {
  const loopy::Graph over = filled_from({{{1}, {0}}, {}});
  const loopy::Sidling endless = sidle(store, over, Player::left, 4);
  EXPECT_FALSE(endless.has_settled);
  std::string steps;
  for (const auto& round : endless.rounds) steps += text({round[0], round[0]}) + " ";
  EXPECT_EQ(steps, "on on 1 1/2 1/4 ");

  const loopy::Sidling tis = sidle(store, filled_from({{{1}, {}}, {{}, {0}}}), Player::left, 9);
  EXPECT_TRUE(tis.has_settled);
  EXPECT_EQ(tis.rounds.back()[0], Form(store.integer(1)));
}

TEST_F(Loopy, ALongCycleNeedsNoRecursion) {
  constexpr std::size_t length = 50'000;
  PlainGraph ring(length + 1);
  for (std::size_t node = 0; node < length; ++node) ring[node] = {{length}, {(node + 1) % length}};
  EXPECT_EQ(value_of(ring), named(Name::over));
}

// Comparing all its nodes in pairs would never end.
TEST_F(Loopy, ALargeTangleIsSidled) {
  const PlainGraph g = random_graph(random, 5000, 3);
  const loopy::Graph graph = filled_from(g);
  const std::vector<Game> values = values_of(store, graph);
  const auto verdicts = backward_analysis(store, graph);
  for (std::size_t node = 0; node < g.size(); ++node) {
    ASSERT_EQ(outcome(store, values[node]), loopy::outcome_of(verdicts[node]));
  }
}

// On the offside its estimates climb to `on` through the integers, by cycles of both players'
// moves.
TEST_F(Loopy, ADescentWithNoShortCycleEnds) {
  constexpr std::size_t size = 503;
  PlainGraph g(size);
  for (std::size_t n = 0; n < size; ++n) {
    g[n].left.push_back((n * n + 1) % size);
    if (n % 3 != 0) g[n].left.push_back((n + 7) % size);
    if (n % 5 != 0) g[n].right.push_back(n / 2);
    if (n % 7 > 2) g[n].right.push_back((3 * n + 1) % size);
  }
  g = starting_at(g, 1);
  const Guard::Allowance allowance(guard);
  EXPECT_TRUE(has_value(g, value_of(g)));
}

TEST_F(Loopy, ValuesOutlastTheCaches) {
  const Game before = value_of({{{1}, {0}}, {{2}, {}}, {}});
  store.forget();
  EXPECT_EQ(text(before), "1over");
  EXPECT_EQ(add(store, named(Name::over), store.integer(1)), before);
}

TEST_F(Loopy, AnInterruptLeavesTheTablesSound) {
  for (int trial = 0; trial < trials(100); ++trial) {
    const PlainGraph g = any_graph(9);
    for (std::uint64_t polls = 1;; polls += 1 + polls / 4) {
      guard.interrupt_after(polls);
      try {
        value_of(g);
        break;
      } catch (const Interrupted&) {
        guard.cancel_interrupt();
      }
    }
    guard.interrupt_after(0);
    ASSERT_TRUE(has_value(g, value_of(g)));
  }
}

}  // namespace
}  // namespace upstar::test
