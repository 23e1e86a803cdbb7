#pragma once

#include <optional>
#include <vector>

#include "values/store.hpp"

// Who wins a sum of all-small games, without its canonical form, which may be vast.
namespace upstar {

// What can be known of such a sum from its terms, one at a time.
struct SmallSum {
  Value weight{};            // atomic
  Integer heap{};            // the nim-sum of the nimbers that stand by themselves
  Integer largest_inside{};  // no other term holds a larger nimber

  // The game is all-small.
  static SmallSum of(Store& store, Value g);
  void add(Store& store, const SmallSum& other, const Integer& times = 1);

  // Whether the heap is a remote star for the other terms.
  bool has_remote_star() const;
  // Whether the player wins by starting, if the two-ahead rule or a remote star tells.
  std::optional<bool> is_won_by_first(Store& store, Player player) const;
};

// The terms are all-small.
bool wins_small_sum(Store& store, Player player, const std::vector<Value>& terms);

}  // namespace upstar
