#include "games/heaps/sparse_space.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace upstar::heaps {
namespace {

// The Walsh–Hadamard transform: turns a count for each key into, for each mask, the number of keys
// that are even under it less the number that are odd.
void count_by_parity(Guard& guard, std::vector<std::int64_t>& counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    guard.poll();
    for (std::size_t low = 0; low < counts.size(); ++low) {
      if ((low & bit) != 0) continue;
      const std::int64_t high = counts[low | bit];
      counts[low | bit] = counts[low] - high;
      counts[low] += high;
    }
  }
}

}  // namespace

SparseSpace::SparseSpace(Guard& guard, std::span<const std::size_t> takes, NimValues values,
                         std::size_t bound)
    : shift_(takes.front() % 2) {
  guard.require_memory(2 * bound, sizeof(std::int64_t));
  std::vector<std::int64_t> counts(2 * bound);
  for (std::size_t heap = 1; heap < values.size(); ++heap) {
    guard.poll();
    ++counts[key(heap + shift_, values[heap])];
  }
  count_by_parity(guard, counts);

  // A heap's size says something about its splits only if they all leave the same parity.
  const bool size_tells =
      std::ranges::all_of(takes, [&](std::size_t take) { return take % 2 == shift_; });
  for (std::size_t mask = 0; mask < counts.size(); mask += size_tells ? 1 : 2) {
    if (counts[mask] < counts[mask_]) mask_ = mask;
  }
}

}  // namespace upstar::heaps
