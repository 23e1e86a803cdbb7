#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "tests/lang/runtime/recorder.hpp"

namespace upstar::test {
namespace {

Match match_of(Recorder& recorder, const std::string& game, Terms terms) {
  recorder.run("play(" + game + ")");
  EXPECT_EQ(recorder.events.at(0).kind, Event::Kind::game);
  return recorder.calculator.play(recorder.events.at(0).object, terms).value();
}

// By the rules alone.
bool mover_wins(Engine& engine, const Position& g, Player player, Convention convention) {
  const Positions options = g.options(engine, player);
  if (options.empty()) return convention == Convention::misere;
  return std::ranges::any_of(options, [&](const PositionPtr& option) {
    return !mover_wins(engine, *option, opponent(player), convention);
  });
}

TEST(Match, TheComputerNeverMissesAWin) {
  Random random(4);
  Recorder recorder;
  int wins = 0;
  for (int trial = 0; trial < trials(40); ++trial) {
    const std::array<std::string, 4> games = {"nim(1, 2, 2)", "domineering(3, 3)",
                                              "hackenbush(\"BRG + RB\")", "kayles(4) + {1|-1}"};
    const Terms terms{random.pick(players),
                      random.one_in(2) ? Convention::normal : Convention::misere,
                      random.pick(players)};
    Match match = match_of(recorder, random.pick(games), terms);
    const Ending ending = recorder.calculator.perform([&] {
      const bool should_win =
          match.is_computers_turn() ==
          mover_wins(recorder.engine, *match.position(), match.turn(), terms.convention);
      while (!match.winner()) {
        if (match.is_computers_turn()) {
          match.reply();
        } else {
          match.choose(random.bits() % match.moves().size());
        }
      }
      EXPECT_TRUE(!should_win || match.winner() == terms.computer);
      wins += should_win ? 1 : 0;
    });
    EXPECT_EQ(ending, Ending::finished);
  }
  EXPECT_GT(wins, 0);
}

TEST(Match, UndoTakesBackAPersonsMoveAndTheReply) {
  Recorder recorder;
  Match match = match_of(recorder, "nim(5, 6, 7)", {.computer = Player::left});
  match.reply();
  EXPECT_FALSE(match.undo());
  const PositionPtr before = match.position();
  match.choose(0);
  EXPECT_TRUE(match.undo());
  match.choose(0);
  match.reply();
  EXPECT_TRUE(match.undo());
  EXPECT_EQ(match.position(), before);
  EXPECT_EQ(match.turn(), Player::right);
}

TEST(Match, TwoPeopleMayMakeAnyLegalMove) {
  Recorder recorder;
  Match match = match_of(recorder, "hackenbush(\"B+B+R\")", {});
  match.choose(1);
  match.choose(0);
  EXPECT_EQ(match.winner(), std::nullopt);
  match.choose(0);
  EXPECT_EQ(match.winner(), Player::left);
  EXPECT_TRUE(match.undo());
  EXPECT_EQ(match.history().size(), 2);
}

TEST(Match, RefusesAMoveOutOfRangeOrOutOfTurn) {
  Recorder recorder;
  Match match = match_of(recorder, "nim(2)", {.computer = Player::right});
  EXPECT_EQ(recorder.calculator.perform([&] { match.choose(2); }), Ending::error);
  EXPECT_EQ(recorder.events.back().text, "there is no such move: Left has 2 moves");
  match.choose(0);
  EXPECT_EQ(recorder.calculator.perform([&] { match.choose(0); }), Ending::error);
  EXPECT_EQ(match.history().size(), 1);
  EXPECT_FALSE(recorder.calculator.play("text", {}));
}

}  // namespace
}  // namespace upstar::test
