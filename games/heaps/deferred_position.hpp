#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "games/position.hpp"

namespace upstar::heaps {

// With more heaps than this, copying them all for each move would make a list of moves quadratic.
inline constexpr std::size_t most_heaps_copied = 64;

// Where a move from an impartial position leads, built by `make` each time that it is asked
// something. It keeps `before` alive for `make`. Two moves from there have equal names just when
// they lead to the same form.
PositionPtr deferred_position(PositionPtr before, std::string move_name,
                              std::function<PositionPtr()> make);

}  // namespace upstar::heaps
