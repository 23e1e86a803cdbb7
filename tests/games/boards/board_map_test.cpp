#include "games/grid/board_map.hpp"

#include <gtest/gtest.h>

#include <string_view>

#include "games/symbols.hpp"
#include "tests/support/random.hpp"

namespace upstar::test {
namespace {

TEST(BoardMap, FindsTheSurroundedSquaresThatAWalkThroughEachGroupFinds) {
  Random random(7);
  for (int trial = 0; trial < trials(3000); ++trial) {
    const int rows = random.between(1, random.one_in(4) ? 66 : 9);
    const int columns = random.between(1, random.one_in(4) ? 1 + 64 / rows : 9);
    boards::Board board{static_cast<std::size_t>(rows), static_cast<std::size_t>(columns), {}};
    for (int square = 0; square < rows * columns; ++square) {
      board.cells += random.pick(std::string_view("..#xxxoooQ"));
    }
    ASSERT_EQ(boards::surrounded_squares(board), surrounded_places(boards::BoardMap{board}))
        << boards::call_text("grid", board);
  }
}

}  // namespace
}  // namespace upstar::test
