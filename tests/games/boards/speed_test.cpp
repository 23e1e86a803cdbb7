#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "games/analysis.hpp"
#include "games/boards/colouring/colouring.hpp"
#include "games/boards/graph_kayles.hpp"
#include "games/boards/rulesets.hpp"
#include "games/impartial.hpp"

// Guards speed by the number of positions visited, which does not depend on the machine. Each limit
// is about a quarter above the count when it was set.
namespace upstar::test {
namespace {

class Speed : public testing::Test {
 protected:
  void expect_value_within(const PositionPtr& g, std::uint64_t most_positions) {
    g->value(engine);
    EXPECT_LE(engine.statistics().positions, most_positions);
  }

  void expect_first_player_wins(const PositionPtr& g, std::uint64_t most_positions) {
    EXPECT_EQ(outcome(engine, *g), Outcome::next);
    EXPECT_LE(engine.statistics().positions, most_positions);
  }

  Engine engine;
  Guard& guard = engine.guard();
};

TEST_F(Speed, DomineeringWithASimpleValue) {
  expect_value_within(boards::domineering(guard, 5, 5), 600);
}

TEST_F(Speed, DomineeringWithAHotValue) {
  expect_value_within(boards::domineering(guard, 3, 10), 9'000);
}

TEST_F(Speed, DomineeringOnTwoRows) { expect_value_within(boards::domineering(guard, 2, 13), 210); }

TEST_F(Speed, DomineeringOnAStrip) { expect_value_within(boards::domineering(guard, 1, 1000), 0); }

TEST_F(Speed, WinnerOfDomineering) {
  expect_first_player_wins(boards::domineering(guard, 7, 7), 5'500);
}

TEST_F(Speed, Cram) { expect_value_within(boards::cram(guard, 3, 8), 1'000); }

TEST_F(Speed, Clobber) { expect_value_within(boards::clobber(guard, 4, 4), 12'200); }

TEST_F(Speed, ImpartialClobberOnAStrip) {
  expect_value_within(impartial_position(boards::clobber(guard, 1, 80)), 290);
}

TEST_F(Speed, WinnerOfClobber) { expect_first_player_wins(boards::clobber(guard, 4, 5), 58'000); }

TEST_F(Speed, WinnerOfClobberOnAStrip) {
  expect_first_player_wins(boards::clobber(guard, 1, 60), 12'000);
}

TEST_F(Speed, SkiJumps) {
  expect_value_within(boards::ski_jumps("L.L...|...R.R|.L....|.....R|......"), 16'000);
}

TEST_F(Speed, WinnerOfNoGoOnAStrip) {
  expect_first_player_wins(boards::nogo(guard, 1, 20), 20'500);
}

TEST_F(Speed, WinnerOfNoGo) { expect_first_player_wins(boards::nogo(guard, 3, 5), 40'000); }

TEST_F(Speed, NodeKayles) {
  const auto grid = graphs::NamedGraph::of_board(boards::empty_board(guard, 3, 16));
  expect_value_within(boards::node_kayles(guard, grid), 2'500);
}

TEST_F(Speed, Amazons) { expect_value_within(boards::amazons("x....|o...."), 1'800); }

TEST_F(Speed, ToadsAndFrogs) {
  expect_value_within(boards::toads_and_frogs("TTTTT.....FFFFF"), 75'000);
}

TEST_F(Speed, SnortOnAPath) {
  expect_value_within(boards::colouring_position(boards::Colouring::snort, std::string(16, '.')),
                      52);
}

}  // namespace
}  // namespace upstar::test
