#pragma once

#include "games/pictures/canvas.hpp"
#include "games/pictures/numbers.hpp"

namespace upstar::pictures {

// Hackenbush grows from its ground line. Any other graph is a list of each vertex's neighbours.
Canvas graph_canvas(const GraphFigure& graph, Notation notation, Numbers numbers);

}  // namespace upstar::pictures
