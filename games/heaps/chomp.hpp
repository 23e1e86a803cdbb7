#pragma once

#include <cstddef>

#include "games/heaps/chomp_table.hpp"
#include "games/position.hpp"

// Chomp: eat a square with all those below it and to its right. The top left one is poisoned.
namespace upstar::heaps {

// Both throw Error unless the bar has its poisoned square.
PositionPtr chomp_position(std::size_t rows, std::size_t columns);
// Also if a row is longer than the one before it. Empty rows may end the list.
PositionPtr chomp_position(Bar rows);

}  // namespace upstar::heaps
