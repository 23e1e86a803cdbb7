#pragma once

#include <optional>
#include <vector>

#include "games/hackenbush/picture.hpp"
#include "games/presentation.hpp"

namespace upstar::hackenbush {

// What a drawing writes on each edge. Throws Error for branches under the childish rules, and
// LimitReached if the edges are too many to be read.
std::vector<std::optional<Value>> values_on_edges(Engine& engine, const Picture& picture,
                                                  Rules rules, EdgeValues which);

}  // namespace upstar::hackenbush
