#include <gtest/gtest.h>

#include <array>

#include "games/boards/cram_shape.hpp"
#include "games/boards/rulesets.hpp"
#include "games/shortcuts.hpp"
#include "tests/games/dominoes/plain_dominoes.hpp"

namespace upstar::test {
namespace {

class Cram : public testing::Test {
 protected:
  void check(const boards::Board& board) {
    if (HasFailure()) return;
    EXPECT_EQ(boards::cram(rows_text(board))->value(engine), plain.value(board))
        << rows_text(board);
  }

  Engine engine;
  Store& store = engine.store();
  PlainDominoes plain{store, true};
  Random random{5};
};

TEST_F(Cram, EverySmallBoardHasItsPlainValue) {
  for_each_board(4, 4, [&](const boards::Board& board) { check(board); });
  for_each_board(3, 5, [&](const boards::Board& board) { check(board); });
}

TEST_F(Cram, LargerBoardsHaveTheirPlainValues) {
  constexpr std::array<std::pair<int, int>, 7> shapes = {
      {{2, 32}, {3, 21}, {16, 4}, {5, 5}, {7, 9}, {8, 8}, {12, 12}}};
  for (int trial = 0; trial < trials(25); ++trial) {
    const auto [rows, columns] = random.pick(shapes);
    check(walked_board(random, rows, columns, random.between(14, 18)));
  }
}

TEST_F(Cram, BoardsThatLookTheSameUpsideDownHaveTheirPlainValues) {
  for (int trial = 0; trial < trials(25); ++trial) {
    boards::Board board = walked_board(random, random.between(3, 6), random.between(3, 6), 9);
    for (std::size_t square = 0; square < board.cells.size(); ++square) {
      if (board.cells[square] == '.') board.cells[board.cells.size() - 1 - square] = '.';
    }
    check(board);
  }
}

TEST_F(Cram, OptionsSplitAlikeWithAllInstructions) {
  for (int trial = 0; trial < trials(2000); ++trial) {
    const int columns = random.between(1, 8);
    boards::NarrowSquares empty(random.between(1, 64 / columns), columns);
    for (std::size_t row = 0; row < empty.rows(); ++row) {
      empty.insert_row(row, random.bits() | (trial % 2 == 0 ? random.bits() : 0));
    }
    if (!empty) continue;
    const boards::CramShape shape(boards::Grid<boards::NarrowSquares>{{empty}});
    boards::CramOptions plainly(shape, Instructions::portable);
    boards::CramOptions quickly(shape, best_instructions());
    for (bool has_more = true; has_more;) {
      has_more = plainly.split_more();
      ASSERT_EQ(quickly.split_more(), has_more);
    }
    ASSERT_EQ(quickly.size(), plainly.size());
    for (std::size_t index = 0; index < plainly.size(); ++index) {
      ASSERT_TRUE(quickly.part(index) == plainly.part(index));
      ASSERT_EQ(quickly.stars(index), plainly.stars(index));
      ASSERT_EQ(quickly.ends_option(index), plainly.ends_option(index));
    }
  }
}

TEST_F(Cram, TheWinnerBesideAnyValueIsThatOfTheSum) {
  for (int trial = 0; trial < trials(60); ++trial) {
    const boards::Board board = walked_board(random, 4, 5, random.between(13, 16));
    const Value rest = store.add(random.all_small_value(store, random.between(0, 2)),
                                 store.nimber(random.pick(std::array{0, 1, 2, 3, 30, 1000})));
    const Outcome expected = store.outcome(store.add(plain.value(board), rest));
    for (const Player player : players) {
      ASSERT_EQ(wins_moving_first(engine, *boards::cram(rows_text(board)), player, rest),
                wins_moving_first(player, expected))
          << rows_text(board);
    }
  }
}

}  // namespace
}  // namespace upstar::test
