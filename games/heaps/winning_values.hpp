#pragma once

#include <vector>

#include "values/store.hpp"

namespace upstar::heaps {

// The nim-values n for which a player wins by moving to *n + rest. All large n behave alike,
// whatever the rest is, so this is a short list or all but a short list.
class WinningValues {
 public:
  WinningValues(Store& store, Player player, Value rest);

  bool contains(const Integer& value) const;
  bool contains_almost_all() const { return contains_almost_all_; }
  // Those that differ from the large values, in rising order.
  const std::vector<Integer>& exceptions() const { return exceptions_; }

  // Whether it is enough to know if a value is 0.
  bool depends_only_on_zero() const;

  // For a move in one part, when the other parts have this nim-sum.
  WinningValues beside(const Integer& others) const;

 private:
  bool contains_almost_all_ = false;
  std::vector<Integer> exceptions_;
};

}  // namespace upstar::heaps
