#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/graph.hpp"

namespace upstar::boards {

// Who may still play on a vertex. Swapping the colours negates it.
enum class Tint : std::int8_t { right_only = -1, either = 0, left_only = 1 };

struct TintedGraph {
  Graph graph;
  std::vector<Tint> tints;
};

// A listing of a connected graph, with its colours swapped if asked. Equal listings mean that two
// graphs are the same but for the numbers of their vertices; the converse holds often, not always.
std::u32string listing_of(const TintedGraph& part, bool swaps_colours);

}  // namespace upstar::boards
