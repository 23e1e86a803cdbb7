#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/pictures/pieces.hpp"
#include "games/pictures/point.hpp"
#include "values/support/guard.hpp"

// What makes a drawing of a graph hard to read: edges that cross, and vertices close to other
// edges.
namespace upstar::pictures {

// 0 for a clear drawing, and about 1 for each crossing.
double clutter_of(Guard& guard, const Piece& piece, const std::vector<Point>& points);

std::size_t crossings_of(Guard& guard, const Piece& piece, const std::vector<Point>& points);

// Nudging takes time in the square of the size.
inline constexpr std::size_t most_edges_nudged = 150;

enum class Crossings : std::uint8_t { allowed, forbidden };

// Nudges the vertices, one at a time, to wherever there is less clutter. Feet stay on the ground.
void reduce_clutter(Guard& guard, const Piece& piece, std::vector<Point>& points,
                    Crossings crossings);

// No vertex but a foot comes closer to the ground.
inline constexpr double least_height = 0.7;

}  // namespace upstar::pictures
