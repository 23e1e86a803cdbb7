#pragma once

#include "games/graphs/named_graph.hpp"
#include "games/position.hpp"

// Kayles on a graph that has no colours and no symbols.
namespace upstar::boards {

// A move removes a vertex and its neighbours.
PositionPtr node_kayles(Guard& guard, graphs::NamedGraph graph);
// A move removes the two ends of an edge.
PositionPtr arc_kayles(Guard& guard, graphs::NamedGraph graph);

}  // namespace upstar::boards
