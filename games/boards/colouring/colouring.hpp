#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/boards/colouring/graph.hpp"
#include "games/position.hpp"

// Col and Snort. A player colours a vertex: in Col, not next to one of their own colour, and in
// Snort, not next to one of the other's.
namespace upstar::boards {

enum class Colouring : std::uint8_t { col, snort };

// Throws Error for a board that it cannot read.
PositionPtr colouring_position(Colouring game, std::string_view board);

// `names` has each vertex as the language writes it. No edge joins a vertex to itself.
PositionPtr colouring_position(Colouring game, TintedGraph graph, std::vector<std::string> names);

}  // namespace upstar::boards
