#pragma once

#include <vector>

#include "values/store.hpp"

namespace upstar {

// What the player gains by moving from g to that option: option − g for Left, g − option for Right.
inline Value incentive(Store& store, Value g, Player player, Value option) {
  return player == Player::left ? store.subtract(option, g) : store.subtract(g, option);
}

// One for each of the player's options in the canonical form, in an order that depends on the
// values alone.
std::vector<Value> incentives(Store& store, Value g, Player player);

}  // namespace upstar
