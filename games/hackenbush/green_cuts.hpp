#pragma once

#include <cstdint>

#include "games/hackenbush/graph.hpp"

namespace upstar::hackenbush {

// The cuts that leave a green graph worth *target. Its vertices need not all be in use.
EdgeIndices green_cuts_to(Guard& guard, const Graph& graph, std::uint32_t target);

}  // namespace upstar::hackenbush
