#pragma once

#include <cstddef>
#include <vector>

#include "games/engine.hpp"
#include "games/grid/board.hpp"

namespace upstar::boards {

// A Domineering board with so much room that it is decided by counting long before it falls apart.
// It is searched whole, and each player's bounds cut the search short.
struct OpenBoard {
  // Whether wins_moving_first() takes a board of this size.
  static constexpr bool fits(std::size_t rows, std::size_t columns) {
    return rows >= 4 && columns >= 4 && rows * columns <= 128;
  }

  std::size_t rows;
  std::size_t columns;
  std::vector<Place> empty;

  // Whether the player, starting, wins this + rest. Moves in the rest are played out.
  bool wins_moving_first(Engine& engine, Player player, Value rest) const;
};

}  // namespace upstar::boards
