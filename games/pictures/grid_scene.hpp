#pragma once

#include "games/pictures/numbers.hpp"
#include "games/pictures/scene.hpp"

namespace upstar::pictures {

// It stands on y = 0. Throws LimitReached if it is too large to be legible.
Scene grid_scene(const GridFigure& grid, Numbers numbers);

}  // namespace upstar::pictures
