#pragma once

#include <string_view>

#include "games/position.hpp"

namespace upstar::heaps {

// "B..R|.B.R": a lane in each row, where a player slides their token toward the other's. Throws
// Error unless each lane has one token of each colour.
PositionPtr token_sliding_position(std::string_view text);

}  // namespace upstar::heaps
