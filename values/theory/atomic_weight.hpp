#pragma once

#include <optional>
#include <vector>

#include "values/store.hpp"

namespace upstar {

// The game w for which g plays like w·↑ once a remote star is added. Every all-small game has one,
// and so do some other infinitesimals. Throws Error for the rest.
Value atomic_weight(Store& store, Value g);

// A nimber larger than any inside g.
Value remote_star(Store& store, Value g);

// What the atomic weight calculus gives. It is the atomic weight if g is all-small, and otherwise
// only a candidate.
Value calculated_weight(Store& store, Value g);

// One application of the calculus, with all that an explanation needs to show.
struct Weighing {
  // The weights of Left's options less 2, and of Right's plus 2.
  PerPlayer<std::vector<Value>> adjusted{};
  Value form{};  // the game that has those options
  // Only if `form` is an integer, since the remote star then has the last word.
  std::optional<Relation> to_remote_star{};
  Value weight{};
};
Weighing weigh(Store& store, Value g);

}  // namespace upstar
