#pragma once

#include <vector>

#include "games/engine.hpp"
#include "games/hackenbush/graph.hpp"

// Childish Hackenbush: a blue or red edge may be cut only if nothing else falls. What an edge
// carries then matters by its form, so the colon principle fails.
namespace upstar::hackenbush {

// The edges that the player may cut.
EdgeIndices childish_cuts(Guard& guard, const Graph& graph, Player player);

// Of a graph that does not split at the ground.
Value childish_value(Engine& engine, const Graph& plant);

}  // namespace upstar::hackenbush
