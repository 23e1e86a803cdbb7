#pragma once

#include <cstddef>
#include <vector>

#include "games/figure.hpp"
#include "games/pictures/point.hpp"
#include "values/support/guard.hpp"

namespace upstar::web {

// A graph laid out as `draw` has it, with y upward. Each edge meets the ground at a foot of its
// own.
struct PlacedGraph {
  struct Vertex {
    pictures::Point at;
    std::size_t original = 0;  // in the figure
  };
  struct Ends {
    std::size_t from = 0;
    std::size_t to = 0;
  };

  std::vector<Vertex> vertices;
  std::vector<Ends> edges;  // in the figure's order
};

// Throws LimitReached if it is too large to be legible.
PlacedGraph place_graph(Guard& guard, const GraphFigure& graph);

}  // namespace upstar::web
