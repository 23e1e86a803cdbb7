#pragma once

#include <array>
#include <cstddef>

namespace upstar::boards {

// One step on a board.
struct Direction {
  int down = 0;
  int across = 0;

  constexpr Direction operator-() const { return {-down, -across}; }
  constexpr Direction transposed() const { return {across, down}; }
};

inline constexpr Direction north{-1, 0};
inline constexpr Direction south{1, 0};
inline constexpr Direction west{0, -1};
inline constexpr Direction east{0, 1};
inline constexpr Direction south_east{1, 1};
inline constexpr Direction south_west{1, -1};

inline constexpr std::array rook_directions = {north, west, east, south};
inline constexpr std::array queen_directions = {-south_east, north,      -south_west, west,
                                                east,        south_west, south,       south_east};

// Which squares act on which: set k has the squares that are linked to their neighbour in
// link_directions[k]. Games with no diagonal links have only the first two sets.
template <class Squares, std::size_t count>
using Links = std::array<Squares, count>;
inline constexpr std::array link_directions = {east, south, south_east, south_west};

// A rectangle on a board.
struct Window {
  std::size_t top = 0;
  std::size_t left = 0;
  std::size_t rows = 0;
  std::size_t columns = 0;
};

}  // namespace upstar::boards
