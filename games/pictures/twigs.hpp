#pragma once

#include <cstddef>
#include <vector>

#include "games/figure.hpp"

namespace upstar::pictures {

// A grounded graph as it grows from the ground, breadth first. Each edge is one twig.
struct Twig {
  std::size_t edge = 0;
  std::size_t tip = 0;        // the vertex where it ends
  bool closes_cycle = false;  // another twig reached the tip first
  int height = 0;
  std::vector<std::size_t> children{};  // these come later in the list
};

// Twig 0 is the ground, and has no edge.
std::vector<Twig> twigs_of(const GraphFigure& graph);

}  // namespace upstar::pictures
