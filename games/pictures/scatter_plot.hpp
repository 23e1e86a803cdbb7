#pragma once

#include <cstdint>
#include <vector>

#include "games/pictures/canvas.hpp"
#include "games/pictures/scene.hpp"

// Numbers against their places in a list, counted from 0 as heaps are. The list is not empty, and
// no number is further from 0 than this.
namespace upstar::pictures {

inline constexpr double largest_plotted = 1e15;

// For nimbers, the height n is marked *n.
enum class Heights : std::uint8_t { numbers, nimbers };

Canvas scatter_canvas(const std::vector<double>& heights, Notation notation,
                      Heights kind = Heights::numbers);
Scene scatter_scene(const std::vector<double>& heights, Heights kind = Heights::numbers);

}  // namespace upstar::pictures
