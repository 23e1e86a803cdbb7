#pragma once

#include <cstddef>
#include <span>

#include "games/heaps/nim_value.hpp"
#include "values/support/guard.hpp"

namespace upstar::heaps {

// Divides heaps into common and rare ones by the parity of some bits of their nim-values, and
// perhaps of their sizes. Two common heaps add up to a rare value, so a split has a common value
// only if one of its parts is rare. That holds for any mask; a good one leaves few heaps rare.
class SparseSpace {
 public:
  SparseSpace() = default;
  // The best for these values, which all lie below `bound`, a power of two. `takes` are the amounts
  // that a split can remove.
  SparseSpace(Guard& guard, std::span<const std::size_t> takes, NimValues values,
              std::size_t bound);

  bool is_rare(std::size_t heap, NimValue value) const {
    return !is_odd(key(heap + shift_, value));
  }

  // Whether two heaps with `total` counters between them can have this value only if one is rare.
  bool needs_rare_part(std::size_t total, NimValue value) const {
    return is_odd(key(total, value));
  }

  // The bits of a nim-value that count. Flipping any one turns a common heap into a rare one.
  NimValue value_mask() const { return static_cast<NimValue>(mask_ >> 1U); }

 private:
  static std::size_t key(std::size_t size, NimValue value) {
    return (std::size_t{value} << 1U) | (size & 1U);
  }
  bool is_odd(std::size_t key) const { return __builtin_parityll(key & mask_) != 0; }

  std::size_t mask_ = 0;
  std::size_t shift_ = 0;  // the parity of what a split takes away
};

}  // namespace upstar::heaps
