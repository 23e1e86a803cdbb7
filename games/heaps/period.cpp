#include "games/heaps/period.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace upstar::heaps {
namespace {

// How many heaps, from heap 0, must fit a period for it to hold for ever. From there on, a heap has
// options of the same values as the heap one period before it.
class Proof {
 public:
  // The rules have no take as large as the table.
  explicit Proof(const Rules& rules)
      : largest_take_(std::max<std::size_t>(
            rules.first_repeating, rules.takes.empty() ? 0 : *rules.takes.back().count.as_size())),
        repeating_(rules.repeating.size()),
        can_split_(rules.can_split()),
        splits_unequally_(rules.splits_unequally),
        is_subtraction_(std::ranges::all_of(rules.takes, [](const Rules::Take& take) {
          return take.digit == (leaves_nothing | leaves_one_heap);
        })) {}

  std::uint64_t heaps_needed(std::uint64_t start, std::uint64_t length) const {
    // A repeated window: the last few values decide the next.
    if (is_subtraction_ && repeating_ == 0) return start + length + largest_take_;
    // Leaving nothing has a bit of its own, so heap 0 cannot stand in for a larger heap.
    start = std::max<std::uint64_t>(start, 1);
    // With repeating digits, each new option must copy one a whole number of repeats earlier.
    if (repeating_ != 0) return 2 * start + 3 * std::lcm(length, repeating_) + largest_take_;
    if (!can_split_) return start + length + largest_take_;
    // Guy and Smith: the larger part of any split can lose a period. If that would make the parts
    // equal, and they may not be, the smaller part must lose it instead.
    return 2 * start + (splits_unequally_ ? 3 : 2) * length + largest_take_;
  }

 private:
  std::size_t largest_take_;
  std::size_t repeating_;
  bool can_split_;
  bool splits_unequally_;
  bool is_subtraction_;
};

}  // namespace

std::size_t Period::first_like(const Integer& heap) const {
  return *(heap < start ? heap : start + floor_mod(heap - start, length)).as_size();
}

std::optional<Period> prove_period(Guard& guard, const Rules& rules, NimValues values) {
  const std::size_t count = values.size();
  if (!rules.takes.empty() && rules.takes.back().count >= count) return std::nullopt;
  const Proof proof(rules);
  const auto from_end = [&](std::size_t index) { return values[count - 1 - index]; };

  // The Z algorithm, from the last value backwards: how many values equal the one `length` earlier.
  guard.require_memory(count, sizeof(std::uint32_t));
  std::vector<std::uint32_t> matched(count);
  std::size_t furthest = 0;  // the length whose match reaches furthest back
  for (std::size_t length = 1; length < count; ++length) {
    guard.poll();
    const std::size_t reach = furthest + matched[furthest];
    std::size_t run =
        length < reach ? std::min<std::size_t>(matched[length - furthest], reach - length) : 0;
    while (length + run < count && from_end(run) == from_end(length + run)) ++run;
    matched[length] = static_cast<std::uint32_t>(run);
    if (length + run > reach) furthest = length;

    const std::size_t start = count - length - run;
    if (const std::uint64_t needed = proof.heaps_needed(start, length); needed <= count) {
      return Period{
          .length = length, .start = start, .proved_at = static_cast<std::size_t>(needed - 1)};
    }
  }
  return std::nullopt;
}

}  // namespace upstar::heaps
