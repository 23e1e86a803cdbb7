#pragma once

#include <string>
#include <vector>

#include "games/figure.hpp"
#include "games/position.hpp"

// Positions drawn in characters, with no final newline. What does not fit is cut, with a count.
namespace upstar {

std::string draw_in_terminal(Engine& engine, const Position& g, Notation notation, bool colour);

// Side by side.
std::string draw_in_terminal(const std::vector<Figure>& figures, Notation notation, bool colour);

}  // namespace upstar
