#pragma once

#include <string>
#include <string_view>

#include "games/hackenbush/picture.hpp"
#include "games/infinite.hpp"

// Hackenbush with edges that repeat for ever. All that is in one pair of brackets takes the place
// of one edge in an ordinary picture.
namespace upstar::infinite {

// With no repeats, it is that ordinary picture.
PositionPtr hackenbush_position(Guard& guard, hackenbush::Picture picture,
                                const hackenbush::Repeats& repeats);

// From "B[RB] + G".
PositionPtr hackenbush_position(Guard& guard, std::string_view text);

// The letters of the stalk with that value. Throws Error if brackets cannot spell it, and gives
// nothing unless it is a number, a nimber or the sum of the two.
std::optional<std::string> stalk_worth(Store& store, const InfiniteValue& g);

}  // namespace upstar::infinite
