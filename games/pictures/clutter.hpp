#pragma once

#include <vector>

#include "games/pictures/pieces.hpp"
#include "games/pictures/point.hpp"
#include "values/support/guard.hpp"

// What makes a drawing of a graph hard to read: edges that cross, and vertices close to other
// edges.
namespace upstar::pictures {

// 0 for a clear drawing, and about 1 for each crossing.
double clutter_of(Guard& guard, const Piece& piece, const std::vector<Point>& points);

// Nudges the vertices of a Hackenbush plant, one at a time, to wherever there is less clutter.
void reduce_clutter(Guard& guard, const Piece& plant, std::vector<Point>& points);

// No vertex but a foot comes closer to the ground.
inline constexpr double least_height = 0.7;

}  // namespace upstar::pictures
