#pragma once

#include <functional>
#include <string>

#include "games/pictures/numbers.hpp"
#include "games/pictures/scene.hpp"
#include "games/presentation.hpp"

namespace upstar {

// What is drawn, for a host to render its own way. Rendering computes, so do it in Host::show() or
// Calculator::perform(); it may throw a Failure.
struct Picture {
  // Side by side, each with its figures. Empty for any other kind of picture.
  Positions positions{};
  std::function<std::string(Notation, bool has_colour)> in_characters;
  // For pictures::to_svg() or pictures::to_tikz().
  std::function<pictures::Scene()> scene;
};

// In characters it always has its numbers.
Picture picture_of_positions(Engine& engine, const Positions& positions,
                             pictures::Numbers numbers = pictures::Numbers::hidden,
                             EdgeValues edge_values = EdgeValues::none);

}  // namespace upstar
