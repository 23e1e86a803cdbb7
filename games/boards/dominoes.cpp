#include "games/boards/dominoes.hpp"

#include <fmt/format.h>

namespace upstar::boards {

std::string describe_domino(Place start, Direction direction) {
  const std::size_t row = start.row + 1;
  const std::size_t column = start.column + 1;
  return direction.down != 0
             ? fmt::format("place a domino in column {}, rows {} and {}", column, row, row + 1)
             : fmt::format("place a domino in row {}, columns {} and {}", row, column, column + 1);
}

}  // namespace upstar::boards
