#pragma once

#include <optional>

#include "games/engine.hpp"
#include "games/grid/board.hpp"

namespace upstar::boards {

// The value of a Ski-Jumps slope, by a search that counts the steps of each skier who can meet no
// other. Nothing if the slope has too many skiers, rows or columns for that search.
std::optional<Value> value_by_skiers(Engine& engine, const Board& slope);

}  // namespace upstar::boards
