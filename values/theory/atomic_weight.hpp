#pragma once

#include <optional>

#include "values/store.hpp"

namespace upstar {

// The game w for which g plays like w·↑ once a remote star is added. Every all-small game has one,
// and so do some other infinitesimals. Throws Error for the rest.
Value atomic_weight(Store& store, Value g);
// Whether it has one.
bool is_atomic(Store& store, Value g);

// A nimber larger than any inside g.
Value remote_star(Store& store, Value g);

// What the atomic weight calculus gives. It is the atomic weight if g is all-small, and otherwise
// only a candidate.
Value calculated_weight(Store& store, Value g);

// The calculated weight of an option: less 2 if it is Left's, and plus 2 if it is Right's.
Value adjusted_weight(Store& store, Value option, Player player);

// One application of the calculus, with all that an explanation needs to show.
struct Weighing {
  Value form{};  // the game whose options are the adjusted weights
  // Only if `form` is an integer, since the remote star then has the last word.
  std::optional<Relation> to_remote_star{};
  Value weight{};
};
Weighing weigh(Store& store, Value g);

}  // namespace upstar
