#pragma once

#include "values/store.hpp"

namespace upstar {

// Whether g is a number plus an infinitesimal.
inline bool is_numberish(Store& store, Value g) {
  return store.stop(g, Player::left) == store.stop(g, Player::right);
}

// Whether g lies between every negative number and every positive one.
inline bool is_infinitesimal(Store& store, Value g) {
  return is_numberish(store, g) && store.stop(g, Player::left).is_zero();
}

// Whether, throughout the canonical form, either both players can move or neither can.
bool is_all_small(Store& store, Value g);

// The image of g under the symmetry of the order of games that swaps 0 with *.
Value companion(Store& store, Value g);

}  // namespace upstar
