#pragma once

#include <cstddef>
#include <vector>

#include "games/pictures/point.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

struct LayeredNode {
  std::size_t level = 0;
  double width = 0;
  std::vector<std::size_t> below{};  // the nodes that it is joined to, all on lower levels
};

// With y as the level.
struct Layers {
  std::vector<Point> places;              // by node
  std::vector<std::vector<Point>> lines;  // each from the top down, passing between the nodes
};

// Orders each level so that few lines cross.
Layers layered_layout(Guard& guard, std::vector<LayeredNode> nodes);

}  // namespace upstar::pictures
