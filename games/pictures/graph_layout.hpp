#pragma once

#include <cstddef>
#include <vector>

#include "games/pictures/pieces.hpp"
#include "games/pictures/point.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

inline constexpr std::size_t longest_drawn_name = 24;

// Where each vertex goes, with edges a little over 1 long and any feet on y = 0.
std::vector<Point> layout_of(Guard& guard, const Piece& piece);

}  // namespace upstar::pictures
