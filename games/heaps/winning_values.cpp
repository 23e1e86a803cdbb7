#include "games/heaps/winning_values.hpp"

#include <algorithm>

#include "games/position.hpp"
#include "values/operations.hpp"

namespace upstar::heaps {
namespace {

// In rising order, every n for which *n may not be a remote star for g.
std::vector<Integer> near_stars(Store& store, Value g) {
  if (const Leaf* leaf = store.as_leaf(g)) {
    const Integer even = (leaf->nimber >> 1U) << 1U;
    return {even, even + 1};
  }
  Integer largest;
  for (const Value part : subpositions(store, g)) {
    if (const Leaf* leaf = store.as_leaf(part)) largest = std::max(largest, leaf->nimber);
  }
  require_listable(largest);
  std::vector<Integer> stars;
  for (Integer n; n <= largest + 1; n += 1) stars.push_back(n);
  return stars;
}

}  // namespace

WinningValues::WinningValues(Store& store, Player player, Value rest) {
  const Value target = store.negate(rest);
  const auto wins = [&](const Integer& n) {
    store.guard().poll();
    return store.is_as_good(player, store.nimber(n), target);
  };
  const std::vector<Integer> stars = near_stars(store, rest);
  contains_almost_all_ = wins(stars.back() + 1);
  for (const Integer& n : stars) {
    if (wins(n) != contains_almost_all_) exceptions_.push_back(n);
  }
}

bool WinningValues::contains(const Integer& value) const {
  return std::ranges::binary_search(exceptions_, value) != contains_almost_all_;
}

bool WinningValues::depends_only_on_zero() const {
  return exceptions_.empty() || exceptions_.back().is_zero();
}

WinningValues WinningValues::beside(const Integer& others) const {
  WinningValues shifted = *this;
  for (Integer& value : shifted.exceptions_) value ^= others;
  std::ranges::sort(shifted.exceptions_);
  return shifted;
}

}  // namespace upstar::heaps
