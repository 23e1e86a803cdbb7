#pragma once

#include <cstddef>
#include <vector>

#include "games/heaps/nim_value.hpp"
#include "games/heaps/rules.hpp"
#include "values/support/guard.hpp"

namespace upstar::heaps {

// The nim-values that the next heap of a table reaches through a code's repeating digits, short of
// taking the whole heap. Whatever a heap can leave, so can the heap one repeat larger; so there is
// one growing set of values for each place in the repeat.
class RepeatingTakes {
 public:
  RepeatingTakes(Guard& guard, const Rules& rules);

  // Turns to the heap that follows `values`, which all lie below `bound`, a power of two.
  void start_heap(NimValues values, std::size_t bound);

  NimValue least_missing() const { return current_->least_missing; }
  bool reaches(NimValue value) const { return current_->has[value] != 0; }

 private:
  struct Reached {
    std::vector<std::uint8_t> has;
    NimValue least_missing = 0;
    std::size_t next_total = 1;  // the fewest counters whose leavings are not yet in the set
  };

  void add_leavings(NimValues values, std::size_t total, Digit digit);

  Guard& guard_;
  const Rules& rules_;
  std::vector<Reached> by_place_;
  Reached* current_ = nullptr;
};

}  // namespace upstar::heaps
