#pragma once

#include <vector>

#include "games/heaps/rules.hpp"
#include "games/position.hpp"

namespace upstar::heaps {

// These heaps, none negative, played under the rules. An emptied heap stays as 0, so that the
// others keep their numbers.
PositionPtr heaps_position(RulesPtr rules, std::vector<Integer> heaps);

}  // namespace upstar::heaps
