#pragma once

#include <cstddef>
#include <cstdint>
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

  // The least value from `from` on that is not reached. It is at most the bound.
  NimValue next_missing(NimValue from);

 private:
  struct Reached {
    std::vector<std::uint8_t> has;
    std::vector<NimValue> run_end;  // the set has every value from each up to before this
    std::size_t next_total = 1;     // the fewest counters whose leavings are not yet in the set
  };

  void add_leavings(NimValues values, std::size_t total, Digit digit);

  Guard& guard_;
  const Rules& rules_;
  std::vector<Reached> by_place_;
  Reached* current_ = nullptr;
};

}  // namespace upstar::heaps
