#pragma once

#include <string_view>

#include "games/position.hpp"

// The loopy games of docs/games.md. Each throws Error for a board that it cannot read.
namespace upstar::boards {

PositionPtr backsliding_toads_and_frogs(std::string_view board);

PositionPtr fox_and_geese(std::string_view board);
// Four geese along the top of a chessboard, and the fox in the bottom left corner.
PositionPtr fox_and_geese();

}  // namespace upstar::boards
