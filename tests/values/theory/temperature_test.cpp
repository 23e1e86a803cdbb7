#include <algorithm>
#include <map>

#include "tests/values/theory/fixture.hpp"
#include "values/support/errors.hpp"
#include "values/theory/heating.hpp"
#include "values/theory/infinitesimals.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar::test {
namespace {

class Temperature : public TheoryTest {
 protected:
  static constexpr int steps_per_degree = 32;

  // g cooled by 0, 1/32, 2/32 and so on, from the definition, until it is first numberish.
  const std::vector<Value>& cooling_history(Value g) {
    if (const auto found = histories_.find(g); found != histories_.end()) return found->second;
    std::vector<Value> history{g};
    while (!is_numberish(store, history.back())) {
      const std::size_t step = history.size();
      history.push_back(
          with_options_changed(g, store.number(-Rational(step, steps_per_degree)),
                               [&](Value option) { return naively_cooled(option, step); }));
    }
    return histories_[g] = history;
  }

  Value naively_cooled(Value g, std::size_t step) {
    const std::vector<Value>& history = cooling_history(g);
    if (step < history.size()) return history[step];
    return store.number(store.stop(history.back(), Player::left));
  }

  void expect_walls_are_stops(Value g, const Rational& t) {
    for (const Player player : players) {
      EXPECT_EQ(wall_at(store, g, player, t), store.stop(cool(store, g, t), player))
          << text(g) << " at " << t.to_string();
    }
  }

 private:
  std::map<Value, std::vector<Value>> histories_;
};

TEST_F(Temperature, AgreesWithCoolingStepByStep) {
  for (int trial = 0; trial < trials(150); ++trial) {
    const Value g = hot_value(3);
    if (store.as_number(g) != nullptr) continue;
    const std::vector<Value>& history = cooling_history(g);
    ASSERT_EQ(temperature(store, g), Rational(history.size() - 1, steps_per_degree)) << text(g);
    ASSERT_EQ(mean(store, g), store.stop(history.back(), Player::left)) << text(g);
    ASSERT_EQ(freeze(store, g), history.back()) << text(g);
    const int step = random.between(0, 4 * steps_per_degree);
    ASSERT_EQ(cool(store, g, Rational(step, steps_per_degree)), naively_cooled(g, step)) << text(g);
  }
}

TEST_F(Temperature, MeansAddAndASumIsNoHotterThanItsParts) {
  for (int trial = 0; trial < trials(400); ++trial) {
    const Value g = any_value(3);
    const Value h = any_value(2);
    const Value sum = store.add(g, h);
    ASSERT_EQ(mean(store, sum), mean(store, g) + mean(store, h)) << text(g) << " + " << text(h);
    ASSERT_LE(temperature(store, sum), std::max(temperature(store, g), temperature(store, h)))
        << text(g) << " + " << text(h);
  }
}

TEST_F(Temperature, CoolingIsAdditiveInTheGameAndInTheTax) {
  for (int trial = 0; trial < trials(300); ++trial) {
    const Value g = any_value(3);
    const Value h = any_value(2);
    const Rational t(random.between(0, 16), 8);
    const Rational u(random.between(0, 8), 4);
    ASSERT_EQ(cool(store, store.add(g, h), t), store.add(cool(store, g, t), cool(store, h, t)))
        << text(g) << " + " << text(h);
    ASSERT_EQ(cool(store, cool(store, g, t), u), cool(store, g, t + u)) << text(g);
  }
}

TEST_F(Temperature, AWallIsTheStopOfTheCooledGame) {
  for (int trial = 0; trial < trials(500); ++trial) {
    const Value g = any_value(random.between(1, 4));
    expect_walls_are_stops(g, Rational(random.between(0, 48), 16));
    expect_walls_are_stops(g, Rational(random.between(-15, -1), 16));
  }
  for (const Value leaf : small_leaves()) {
    for (const int eighths : {-7, -4, -1, 0, 1}) expect_walls_are_stops(leaf, Rational(eighths, 8));
  }
}

TEST_F(Temperature, WallsListOnlyTrueCornersAndEndAtTheMast) {
  for (int trial = 0; trial < trials(300); ++trial) {
    const Thermograph& graph = thermograph(store, hot_value(4));
    const Rational top = std::max(graph.temperature, Rational(0));
    for (const Player player : players) {
      const auto& corners = graph.walls[player].corners;
      ASSERT_TRUE(corners.front().t.is_zero());
      ASSERT_EQ(corners.back(), (Wall::Corner{.t = top, .stop = graph.mast}));
      Rational last_slope = 2;
      for (std::size_t index = 1; index < corners.size(); ++index) {
        const Rational slope = (corners[index].stop - corners[index - 1].stop) /
                               (corners[index].t - corners[index - 1].t);
        ASSERT_TRUE(slope == 0 || slope == (player == Player::left ? -1 : 1));
        ASSERT_NE(slope, last_slope);
        last_slope = slope;
      }
    }
  }
}

TEST_F(Temperature, NamedValuesAreNeverExpanded) {
  const Rational fine = Rational::dyadic(1, 1'000'000);
  const Value g = huge_leaf(fine);
  EXPECT_EQ(temperature(store, store.number(fine)), -fine);
  EXPECT_EQ(temperature(store, g), 0);
  EXPECT_EQ(cool(store, g, 0), g);
  EXPECT_EQ(cool(store, g, fine), store.number(fine));
  EXPECT_EQ(freeze(store, g), g);
  EXPECT_EQ(wall_at(store, g, Player::left, Rational(-1, 2)), Rational(1, 2));
  EXPECT_EQ(temperature(store, store.make({store.number(huge)}, {huge_leaf(0)})),
            Rational(huge, 2));
}

TEST_F(Temperature, RefusesTaxesOutsideItsRange) {
  EXPECT_THROW(cool(store, store.star(), -1), Error);
  EXPECT_THROW(cool(store, store.star(), Rational(1, 3)), Error);
  EXPECT_THROW(wall_at(store, store.star(), Player::left, Rational(-9, 8)), Error);
  EXPECT_EQ(wall_at(store, store.star(), Player::left, -1), 1);
  EXPECT_EQ(wall_at(store, store.star(), Player::right, Rational(-1, 3)), Rational(-1, 3));
}

TEST_F(Temperature, AnInterruptLeavesNothingHalfMade) {
  for (int trial = 0; trial < trials(100); ++trial) {
    const Value g = hot_value(4);
    guard.interrupt_after(random.between(1, 60));
    try {
      freeze(store, g);
      for (;;) guard.poll();
    } catch (const Interrupted&) {
      guard.cancel_interrupt();
    }
    const Thermograph resumed = thermograph(store, g);
    const Value frozen = freeze(store, g);
    store.forget();
    ASSERT_EQ(thermograph(store, g), resumed);
    ASSERT_EQ(freeze(store, g), frozen);
  }
}

}  // namespace
}  // namespace upstar::test
