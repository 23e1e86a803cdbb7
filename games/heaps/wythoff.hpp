#pragma once

#include "games/position.hpp"

// Wythoff's game: take from one heap, or equally from both. Neither number is negative.
namespace upstar::heaps {

PositionPtr wythoff_position(Integer a, Integer b);

// The same game, as a queen that stands so many squares east and north of the corner.
PositionPtr southwest_queen_position(Integer east, Integer north);

}  // namespace upstar::heaps
