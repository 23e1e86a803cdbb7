#pragma once

#include "games/position.hpp"

namespace upstar::positions {

// The h of a position made as -h, or null.
PositionPtr as_negative_of(const Position& g);

}  // namespace upstar::positions
