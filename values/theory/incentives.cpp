#include "values/theory/incentives.hpp"

#include <algorithm>

#include "values/operations.hpp"

namespace upstar {

std::vector<Value> incentives(Store& store, Value g, Player player) {
  std::vector<Value> gains;
  for (const Value option : store.options(g, player)) {
    store.guard().poll();
    gains.push_back(incentive(store, g, player, option));
  }
  std::ranges::sort(gains, [&](Value a, Value b) {
    store.guard().poll();
    return is_listed_before(store, a, b);
  });
  return gains;
}

}  // namespace upstar
