#include "values/theory/infinitesimals.hpp"

#include <vector>

#include "values/theory/remembered.hpp"

namespace upstar {
namespace {

struct AllSmallTag {};
struct CompanionTag {};

// Only 0 and *, with any number of ups, change places.
Leaf leaf_companion(Leaf leaf) {
  if (leaf.number.is_zero() && leaf.nimber < 2) leaf.nimber ^= 1;
  return leaf;
}

}  // namespace

bool is_all_small(Store& store, Value g) {
  if (!is_infinitesimal(store, g)) return false;
  if (store.as_leaf(g) != nullptr) return true;
  return remembered<AllSmallTag>(store, g, [&] {
    for (const Player player : players) {
      for (const Value option : store.options(g, player)) {
        if (!is_all_small(store, option)) return false;
      }
    }
    return true;
  });
}

Value companion(Store& store, Value g) {
  if (const Leaf* leaf = store.as_leaf(g)) return store.leaf(leaf_companion(*leaf));
  return remembered<CompanionTag>(store, g, [&] {
    PerPlayer<std::vector<Value>> options;
    for (const Player player : players) {
      if (store.is_as_good(player, g, Value{})) options[player].emplace_back();
      for (const Value option : store.options(g, player)) {
        options[player].push_back(companion(store, option));
      }
    }
    return store.make(options.left, options.right);
  });
}

}  // namespace upstar
