#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "games/analysis.hpp"
#include "games/boards/domineering/open_board.hpp"
#include "games/boards/domineering/plan.hpp"
#include "games/boards/domineering/strip_heights.hpp"
#include "games/boards/domineering/strips.hpp"
#include "games/boards/rulesets.hpp"
#include "games/shortcuts.hpp"
#include "tests/games/dominoes/plain_dominoes.hpp"
#include "values/notation.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

using boards::Board;

// In one word and in two, with strips that are indexed, hashed and too long.
constexpr std::array<std::pair<int, int>, 9> open_shapes = {
    {{4, 5}, {5, 5}, {8, 8}, {4, 16}, {16, 4}, {9, 9}, {11, 11}, {4, 32}, {21, 6}}};

class Domineering : public testing::Test {
 protected:
  Board random_board() {
    const auto [rows, columns] = random.pick(open_shapes);
    return walked_board(random, rows, columns, random.between(11, 16));
  }

  bool wins(const Board& board, Player player, Value rest) {
    return wins_moving_first(player, store.outcome(store.add(plain.value(board), rest)));
  }

  // Only a rest close to the board's negative puts a bound or a search to the test.
  std::vector<Value> close_rests(const Board& board) {
    const Value value = plain.value(board);
    const Value near = store.number(-store.stop(value, random.pick(players)));
    return {Value{}, near, store.negate(value), store.add(near, random.value(store, 2))};
  }

  template <boards::Direction along>
  void check_plan(const boards::WideSquares& empty, Value value) {
    const auto plan = boards::Plan::on<along>(empty);
    ASSERT_TRUE(store.leq(store.integer(plan.lead()), value));
    ASSERT_FALSE(store.leq(value, store.integer(plan.lead_moving_first() - 1)));
  }

  void check_plans(const Board& board) {
    SCOPED_TRACE(rows_text(board));
    const boards::WideSquares empty(board, ".");
    check_plan<boards::south>(empty, plain.value(board));
    check_plan<boards::east>(empty, store.negate(plain.value(board)));
  }

  void check_search(const Board& board, Value rest) {
    boards::OpenBoard open{board.rows, board.columns, {}};
    for (std::size_t square = 0; square < board.cells.size(); ++square) {
      if (board.cells[square] != '.') continue;
      open.empty.push_back({square / board.columns, square % board.columns});
    }
    for (const Player player : players) {
      ASSERT_EQ(open.wins_moving_first(engine, player, rest), wins(board, player, rest))
          << rows_text(board) << " + " << to_text(store, rest, Notation::ascii);
    }
  }

  Engine engine;
  Store& store = engine.store();
  PlainDominoes plain{store, false};
  Random random{8};
};

TEST_F(Domineering, APlanNeverPromisesTooMuchOnAnySmallBoard) {
  for_each_board(4, 4, [&](const Board& board) {
    if (!HasFailure()) check_plans(board);
  });
}

TEST_F(Domineering, APlanNeverPromisesTooMuchOnLargerBoards) {
  for (int trial = 0; trial < trials(150) && !HasFailure(); ++trial) check_plans(random_board());
}

TEST_F(Domineering, StripsShowOnlyTrueWins) {
  boards::Strips strips(engine);
  int shown = 0;
  for (int trial = 0; trial < trials(100); ++trial) {
    const Board board = walked_board(random, random.between(2, 6), random.between(8, 12), 15);
    std::vector<std::uint32_t> rows(board.rows);
    for (std::size_t square = 0; square < board.cells.size(); ++square) {
      if (board.cells[square] == '.') rows[square / board.columns] |= 1U << square % board.columns;
    }
    for (const Value rest : close_rests(board)) {
      for (const Player starter : players) {
        const bool left_wins = wins(board, starter, rest) == (starter == Player::left);
        const auto height = static_cast<unsigned>(random.between(2, boards::Strips::most_height));
        const bool is_shown = strips.bound(rows, height, strips.term_of(rest), starter).margin > 0;
        ASSERT_TRUE(left_wins || !is_shown) << rows_text(board);
        shown += is_shown ? 1 : 0;
      }
    }
  }
  EXPECT_GT(shown, trials(100) / 2);
}

TEST_F(Domineering, StripsGrowWithTheWorkAndSoonestOnAnOddNumberOfRows) {
  boards::StripHeights heights;
  const auto height_after = [&](int bounds, unsigned rows, unsigned columns) {
    for (int bound = 0; bound < bounds; ++bound) heights.next(engine.guard(), rows, columns);
    return heights.next(engine.guard(), rows, columns);
  };
  EXPECT_EQ(height_after(0, 7, 7), 3U);
  EXPECT_EQ(height_after(0, 9, 8), 2U);
  EXPECT_EQ(height_after(300'000, 9, 8), 3U);
  EXPECT_EQ(height_after(300'000, 8, 8), 2U);
  EXPECT_EQ(height_after(300'000, 12, 5), 4U);
}

// Strips of two rows alone take over a million.
TEST_F(Domineering, TallStripsShortenTheSearchOfAnOddBoard) {
  EXPECT_EQ(outcome(engine, *boards::domineering(engine.guard(), 7, 9)), Outcome::right);
  EXPECT_LT(engine.statistics().positions, 60'000U);
}

TEST_F(Domineering, TheOpenSearchIsRightOnEverySmallBoard) {
  for_each_board(4, 4, [&](const Board& board) {
    if (!HasFailure()) check_search(board, {});
  });
}

TEST_F(Domineering, TheOpenSearchIsRightBesideOtherValues) {
  for (int trial = 0; trial < trials(120) && !HasFailure(); ++trial) {
    const Board board = random_board();
    for (const Value rest : close_rests(board)) check_search(board, rest);
  }
}

TEST_F(Domineering, TheOpenSearchIsRightBesideHugeValues) {
  const Board board = walked_board(random, 5, 5, 16);
  const Value huge = store.integer(INT64_MAX);
  const Value tiny = store.number(Rational::dyadic(1, 80));
  for (const Value rest : {huge, tiny, store.make({huge}, {store.negate(huge)})}) {
    check_search(board, store.subtract(rest, plain.value(board)));
    check_search(board, store.negate(store.add(rest, plain.value(board))));
  }
}

// Cut along its one full row, each board is a sum of two that the plain search can value.
TEST_F(Domineering, ALargeBoardIsTheSumOfItsHalves) {
  for (int trial = 0; trial < trials(6) && !HasFailure(); ++trial) {
    const Board top = walked_board(random, 4, 7, 18);
    const Board bottom = walked_board(random, 4, 7, 18);
    boards::OpenBoard open{9, 7, {}};
    const std::string cells = top.cells + std::string(7, '#') + bottom.cells;
    for (std::size_t square = 0; square < cells.size(); ++square) {
      if (cells[square] == '.') open.empty.push_back({square / 7, square % 7});
    }
    const Value value = store.add(plain.value(top), plain.value(bottom));
    for (const Player player : players) {
      EXPECT_FALSE(open.wins_moving_first(engine, player, store.negate(value)));
    }
  }
}

TEST_F(Domineering, TheOpenSearchIsRightAfterAnInterrupt) {
  engine.guard().interrupt_after(500);
  EXPECT_THROW(outcome(engine, *boards::domineering(engine.guard(), 7, 7)), Interrupted);
  engine.guard().cancel_interrupt();
  EXPECT_EQ(outcome(engine, *boards::domineering(engine.guard(), 6, 6)), Outcome::next);
}

}  // namespace
}  // namespace upstar::test
