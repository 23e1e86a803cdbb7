#pragma once

#include "games/position.hpp"

namespace upstar {

// Of moves that give the same form, keeps the first.
Moves distinct(Engine& engine, Moves moves);

}  // namespace upstar
