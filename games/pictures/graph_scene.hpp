#pragma once

#include <vector>

#include "games/pictures/pieces.hpp"
#include "games/pictures/scene.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

// Where each vertex goes, with edges a little over 1 long and any feet on y = 0.
std::vector<Point> layout_of(Guard& guard, const Piece& piece);

// It stands on y = 0. Throws LimitReached if it is too large to be legible.
Scene graph_scene(Guard& guard, const GraphFigure& graph);

}  // namespace upstar::pictures
