#pragma once

#include "games/pictures/canvas.hpp"
#include "games/pictures/scene.hpp"
#include "games/pictures/thermograph_plot.hpp"

// Drawn as in Winning Ways: temperature runs upward, and values grow to the left.
namespace upstar::pictures {

Canvas thermograph_canvas(Store& store, const ThermographPlot& plot, Notation notation);
Scene thermograph_scene(Store& store, const ThermographPlot& plot);

}  // namespace upstar::pictures
