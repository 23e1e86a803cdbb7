#pragma once

#include "games/pictures/canvas.hpp"
#include "games/pictures/scene.hpp"
#include "values/theory/thermograph.hpp"

// Drawn as in Winning Ways: temperature runs upward, and values grow to the left.
namespace upstar::pictures {

Canvas thermograph_canvas(const Thermograph& graph, Notation notation);
Scene thermograph_scene(const Thermograph& graph);

}  // namespace upstar::pictures
