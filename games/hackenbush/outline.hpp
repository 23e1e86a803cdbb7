#pragma once

#include <string>

#include "games/hackenbush/graph.hpp"

namespace upstar::hackenbush {

// The edges, with the vertices numbered by the shape of the graph. Only graphs of one shape have
// the same outline. Two ways of writing one graph have the same too, unless it has cycles whose
// vertices look alike from nearby and yet cannot be swapped.
std::string outline_of(Guard& guard, const Graph& graph);

}  // namespace upstar::hackenbush
