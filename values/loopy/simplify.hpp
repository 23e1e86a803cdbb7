#pragma once

#include <vector>

#include "values/loopy/system.hpp"
#include "values/store.hpp"

namespace upstar::loopy {

// What each unknown is worth when draws go to the favoured player: its canonical form if it equals
// a stopper, and otherwise some graph of that worth. It may compare every pair of unknowns, so a
// large system is sidled first. Answers are remembered.
std::vector<Form> simplify(Store& store, const System& system, Player favoured);

}  // namespace upstar::loopy
