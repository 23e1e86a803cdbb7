#include "values/theory/stop_count.hpp"

#include <unordered_map>

#include "values/support/hash.hpp"

namespace upstar {
namespace {

class StopCounter {
 public:
  explicit StopCounter(Store& store) : store_(store) {}

  Integer count(Value g) {
    store_.guard().poll();
    if (const auto known = counts_.find(g); known != counts_.end()) return known->second;
    const Leaf* leaf = store_.as_leaf(g);
    Integer found = leaf != nullptr ? count_leaf(*leaf, g) : count_options(g);
    return counts_[g] = std::move(found);
  }

 private:
  Integer count_leaf(const Leaf& leaf, Value g) {
    if (leaf.ups.is_zero()) {
      if (leaf.nimber.is_zero()) return 1;
      store_.guard().require_memory(leaf.nimber.as_size().value_or(PTRDIFF_MAX));
      return 2 * power(Integer(3), leaf.nimber - 1);
    }
    // From two ups on, one player stops at once, and the other takes an up away and adds a star.
    const Integer steps = abs(leaf.ups) - 1;
    if (steps.is_zero()) return count_options(g);
    const Integer nimber = steps.is_odd() ? leaf.nimber ^ 1 : leaf.nimber;
    return steps + count(store_.leaf({.ups = 1, .nimber = nimber}));
  }

  Integer count_options(Value g) {
    Integer total;
    for (const Player player : players) {
      for (const Value option : store_.options(g, player)) total += count(option);
    }
    return total;
  }

  Store& store_;
  std::unordered_map<Value, Integer, Hash> counts_;
};

}  // namespace

Integer stop_count(Store& store, Value g) { return StopCounter(store).count(g); }

}  // namespace upstar
