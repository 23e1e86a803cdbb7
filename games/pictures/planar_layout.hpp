#pragma once

#include <optional>
#include <vector>

#include "games/pictures/pieces.hpp"
#include "games/pictures/point.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

// Places for the vertices at which no two straight edges cross, with any feet on y = 0 and the rest
// above them. Some may be crowded. Nothing if the piece has no such drawing.
std::optional<std::vector<Point>> planar_layout(Guard& guard, const Piece& piece);

}  // namespace upstar::pictures
