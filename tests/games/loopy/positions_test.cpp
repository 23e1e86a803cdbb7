#include "games/pictures/game_tree.hpp"
#include "tests/games/loopy/fixture.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

TEST_F(LoopyPositions, HaveTheOutcomesOfTheirGraphs) {
  for (int trial = 0; trial < trials(300); ++trial) {
    const PositionPtr g = any_position();
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    const PlainGraph graph = spanned_by(g);
    for (const Convention convention : conventions) {
      const loopy::Outcome expected = plain_outcome(graph, convention == Convention::misere);
      EXPECT_EQ(loopy_outcome(engine, *g, convention), expected);
      EXPECT_EQ(outcome_of(verdicts_of(engine, *g, convention)), expected);
    }
  }
}

TEST_F(LoopyPositions, HaveTheValuesOfTheirGraphs) {
  Store& store = engine.store();
  const PositionPtr zero = value_position({});
  for (int trial = 0; trial < trials(200); ++trial) {
    const PositionPtr g = any_position();
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    const loopy::Game expected = values_of(store, filled_from(spanned_by(g))).front();
    EXPECT_EQ(compare(store, loopy_value(engine, *g), expected), Relation::equal);
    EXPECT_EQ(compare(store, values_of(store, upstar::graph_of(engine, *g)).front(), expected),
              Relation::equal);
    EXPECT_EQ(compare(engine, *g, *zero), compare(store, expected, Value()));
    EXPECT_EQ(compare(engine, *zero, *g), compare(store, Value(), expected));
  }
}

TEST_F(LoopyPositions, CountTheSameMovesToTheEndInWhateverOrderTheyAreAsked) {
  for (int trial = 0; trial < trials(100); ++trial) {
    const Positions all = followers(engine, written(any_graph(10)));
    for (std::size_t asked = 0; asked < all.size(); ++asked) {
      const PositionPtr g = random.pick(all);
      const Player mover = random.pick(players);
      const Convention convention = random.pick(conventions);
      const loopy::Verdict verdict = verdicts_of(engine, *g, convention)[mover];
      if (verdict.result == loopy::Result::draw) continue;
      const Player winner = verdict.result == loopy::Result::win ? mover : opponent(mover);
      EXPECT_EQ(verdict.remoteness,
                moves_to_win(spanned_by(g), winner, mover, convention == Convention::misere));
    }
  }
}

TEST_F(LoopyPositions, AreWonAndEndedByTheirWinningMoves) {
  int wins = 0;
  for (int trial = 0; trial < trials(200); ++trial) {
    const PositionPtr g = any_position();
    SCOPED_TRACE(g->form(engine, Notation::ascii));
    const Convention convention = random.pick(conventions);
    const loopy::Outcome expected = plain_outcome(spanned_by(g), convention == Convention::misere);
    for (const Player player : players) {
      const loopy::Result result = expected.moving_first[player];
      wins += result == loopy::Result::win ? 1 : 0;
      EXPECT_EQ(ends_in_win(g, player, convention), result == loopy::Result::win);
      if (result == loopy::Result::win) continue;
      EXPECT_EQ(drawing_moves(engine, *g, player, convention).empty(),
                result == loopy::Result::loss);
    }
  }
  EXPECT_GT(wins, trials(50));
}

TEST_F(LoopyPositions, KeepEveryWinningMoveThatCannotBeUndone) {
  // Both of Left's moves win, though one takes longer.
  const PositionPtr g = written({{{1, 2}, {}}, {{}, {}}, {{3}, {3}}, {{1}, {}}});
  EXPECT_EQ(winning_moves(engine, *g, Player::left).size(), 2);
}

TEST_F(LoopyPositions, FindAMoveBesideAVastShortGame) {
  const PositionPtr over = written({{{1}, {0}}, {{}, {}}});
  const PositionPtr vast = value_position(engine.store().number(Integer(1) << 100U));
  const PositionPtr g = sum_position({vast, over, value_position(engine.store().star())});
  EXPECT_EQ(letter_of(loopy_outcome(engine, *g)), "L");
  EXPECT_EQ(winning_moves(engine, *g, Player::left).size(), 3);
}

TEST_F(LoopyPositions, AreImpartialIfTheirGameTreesAre) {
  EXPECT_TRUE(written({{{0, 1}, {1, 0}}, {{}, {}}})->is_impartial(engine));
  // The players move to different nodes, which play alike.
  EXPECT_TRUE(written({{{1}, {2}}, {{2}, {1}}, {{0}, {2}}})->is_impartial(engine));
  EXPECT_FALSE(written({{{1}, {2}}, {{1}, {1}}, {{3}, {3}}, {{}, {}}})->is_impartial(engine));
  EXPECT_FALSE(written({{{1}, {1}}, {{1}, {}}})->is_impartial(engine));
}

TEST_F(LoopyPositions, AreWrittenWithALabelOnlyWhereOneIsNeeded) {
  const PositionPtr zero = value_position({});
  const PositionPtr g =
      written_position({{{zero}, {std::size_t{1}}}, {{std::size_t{1}}, {std::size_t{0}}}});
  EXPECT_EQ(g->form(engine, Notation::ascii), "a{0|{pass|a}}");
  EXPECT_EQ(g->options(engine, Player::right).at(0)->form(engine, Notation::ascii),
            "a{pass|{0|a}}");
}

TEST_F(LoopyPositions, AreDrawnWithEachPositionOnce) {
  for (int trial = 0; trial < trials(50); ++trial) {
    const PositionPtr g = written(any_graph(6));
    const pictures::Scene scene = pictures::GameTree(engine, g).scene(engine, {});
    const auto labels = std::ranges::count_if(scene.shapes(), [](const pictures::Shape& shape) {
      return std::holds_alternative<pictures::Label>(shape);
    });
    EXPECT_EQ(labels, followers(engine, g).size());
    EXPECT_EQ(to_svg(scene).find("nan"), std::string::npos);
  }
}

TEST_F(LoopyPositions, AreSoundAfterAnInterruptAnywhere) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const PositionPtr g = any_position();
    const loopy::Outcome expected = plain_outcome(spanned_by(g));
    try {
      engine.guard().interrupt_after(random.between(1, 100));
      verdicts_of(engine, *g, Convention::normal);
      loopy_value(engine, *g);
      for (;;) engine.guard().poll();
    } catch (const Interrupted&) {
      EXPECT_EQ(outcome_of(verdicts_of(engine, *g, Convention::normal)), expected);
      EXPECT_EQ(outcome(engine.store(), loopy_value(engine, *g)), expected);
    }
  }
}

}  // namespace
}  // namespace upstar::test
