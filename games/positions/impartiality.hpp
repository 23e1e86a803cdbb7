#pragma once

#include "games/position.hpp"

namespace upstar::positions {

// Position::is_impartial() by its definition, for a short position whose rules do not say.
bool has_impartial_tree(Engine& engine, const Position& g);

}  // namespace upstar::positions
