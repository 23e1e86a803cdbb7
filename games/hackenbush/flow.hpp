#pragma once

#include <cstdint>
#include <optional>

#include "games/hackenbush/graph.hpp"

namespace upstar::hackenbush {

// The atomic weight of a parted jungle, in which no blue or red edge touches the ground or an edge
// of the other colour. Nothing for any other graph.
std::optional<std::int64_t> weight_by_flow(Guard& guard, const Graph& graph);

}  // namespace upstar::hackenbush
