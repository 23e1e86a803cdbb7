#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/pictures/point.hpp"

namespace upstar::pictures {

struct TidyNode {
  int width = 1;
  std::vector<std::size_t> children{};  // each comes later in the list than its parent
  // If set, the node stands in a gap after this many children, and otherwise over their middle.
  std::optional<std::size_t> children_on_left{};
};

// The column of each node's middle, with subtrees packed as closely as `gap` allows. Node 0 is the
// root, and the leftmost column in use is 0.
std::vector<int> tidy_columns(const std::vector<TidyNode>& nodes, int gap);

// The same, with widths and the gap in millimetres, and y as the distance from the root's level.
// Levels are `least_rise` apart, or more where an edge would otherwise be less steep than `slope`.
std::vector<Point> tidy_points(const std::vector<TidyNode>& nodes, int gap, double least_rise,
                               double slope);

}  // namespace upstar::pictures
