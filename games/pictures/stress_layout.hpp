#pragma once

#include <vector>

#include "games/pictures/pieces.hpp"
#include "games/pictures/point.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

// Places the vertices so that distances on the page are close to those in the graph, with few
// crossings. Feet stay at y = 0 with the rest above them. The same piece always looks the same.
std::vector<Point> stress_layout(Guard& guard, const Piece& piece);

}  // namespace upstar::pictures
