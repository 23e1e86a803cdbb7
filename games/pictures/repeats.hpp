#pragma once

#include <string_view>
#include <vector>

#include "games/pictures/scene.hpp"

// Edges that repeat for ever, such as "[RB]", drawn ever shorter so that all fit along one line.
namespace upstar::pictures {

// One edge, from and to these shares of the way.
struct Stretch {
  double start;
  double end;
  Ink ink;
};

// In order, as far as they can be seen. There is at least one.
std::vector<Stretch> stretches_of(std::string_view repeat);

// The first `count` edges.
std::vector<Ink> first_inks_of(std::string_view repeat, std::size_t count);

// Along a straight line or a curve, with a dot between each two edges.
void add_repeat(Scene& scene, const Path& path, std::string_view repeat);

}  // namespace upstar::pictures
