#pragma once

#include <cstddef>
#include <string_view>

#include "games/position.hpp"

// The games of docs/games.md. Each throws Error for a board that it cannot read.
namespace upstar::boards {

PositionPtr domineering(std::string_view board);
PositionPtr domineering(const Guard& guard, std::size_t rows, std::size_t columns);

PositionPtr cram(std::string_view board);
PositionPtr cram(const Guard& guard, std::size_t rows, std::size_t columns);

PositionPtr clobber(std::string_view board);
// A chequerboard, with Left's stone in the top left corner.
PositionPtr clobber(const Guard& guard, std::size_t rows, std::size_t columns);

PositionPtr nogo(std::string_view board);
PositionPtr nogo(const Guard& guard, std::size_t rows, std::size_t columns);

PositionPtr konane(std::string_view board);
PositionPtr amazons(std::string_view board);
PositionPtr toads_and_frogs(std::string_view board);
PositionPtr ski_jumps(std::string_view board);
PositionPtr toppling_dominoes(std::string_view board);

PositionPtr traffic_jam(std::string_view board);
// A crossing of that many lanes each way, with a car waiting in each lane.
PositionPtr traffic_jam(const Guard& guard, std::size_t lanes);

// Both sides are at least 1.
PositionPtr cutcake(Integer rows, Integer columns);
PositionPtr maundy_cake(Integer rows, Integer columns);

}  // namespace upstar::boards
