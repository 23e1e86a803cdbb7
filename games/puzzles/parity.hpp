#pragma once

#include "games/explain/working.hpp"
#include "games/puzzles/fifteen.hpp"

namespace upstar {

// Why the puzzle can be solved, or cannot.
Explanation explain_solvability(Engine& engine, const SlidingPuzzle& puzzle, Notation notation);

}  // namespace upstar
