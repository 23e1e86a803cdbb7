#pragma once

#include <cstddef>
#include <vector>

#include "games/figure.hpp"

namespace upstar::pictures {

// A connected part of a graph. In Hackenbush each edge meets the ground at a foot of its own.
struct Piece {
  GraphFigure graph;
  std::size_t feet = 0;  // these are the first vertices
  // What each vertex and each edge was in the whole. A foot was the ground.
  std::vector<std::size_t> vertices{};
  std::vector<std::size_t> edges{};
};

std::vector<Piece> pieces_of(const GraphFigure& graph);

}  // namespace upstar::pictures
