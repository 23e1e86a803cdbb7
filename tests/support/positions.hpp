#pragma once

#include "games/position.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/random.hpp"

namespace upstar::test {

// The game tree that a position's moves span.
Naive::Game tree_of(Naive& naive, Engine& engine, const Position& g);

// Nested braces around small values.
PositionPtr random_form(Random& random, Engine& engine, int depth);

}  // namespace upstar::test
