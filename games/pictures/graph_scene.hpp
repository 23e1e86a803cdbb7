#pragma once

#include "games/pictures/graph_layout.hpp"
#include "games/pictures/numbers.hpp"
#include "games/pictures/scene.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

// It stands on y = 0. Throws LimitReached if it is too large to be legible.
Scene graph_scene(Guard& guard, const GraphFigure& graph, Numbers numbers);

}  // namespace upstar::pictures
