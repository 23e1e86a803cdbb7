#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "values/misere/nim_values.hpp"
#include "values/support/guard.hpp"

namespace upstar::misere {

using Part = char32_t;
// Parts in rising order, with at most one star. A string, as a short one does not allocate.
using Sum = std::u32string;

// The first two parts of any family, as no other game can be made before them.
inline constexpr Part star_part = 0;
inline constexpr Part star_two = 1;

Sum plus(const Sum& a, const Sum& b);
// The sum of these parts, in any order.
Sum tidied(Sum parts);

// Impartial games as sums of numbered parts, whose options are sums of earlier parts. Unlike a
// canonical form, a sum is never multiplied out, so a heap of 100 is still small. Sums that differ
// here may yet be equal.
class Family {
 public:
  explicit Family(Guard& guard) : guard_(guard) {}

  // The game with these options. It is a new part unless it plainly equals a sum of old ones.
  Sum add(std::vector<Sum> options);
  Sum nim_heap(const Integer& heap);
  // From 0 to the largest that has been asked for.
  const std::vector<Sum>& nim_heaps() const { return nim_heaps_; }

  std::size_t size() const { return parts_.size(); }
  std::size_t option_count() const { return option_count_; }

  // Both in rising order, without repeats.
  const std::vector<Sum>& options(Part part) const { return parts_[part].options; }
  std::vector<Sum> options_of(const Sum& sum) const;

  // Whether `test` holds for some option of the sum. The last part's are tried first.
  bool any_option(const Sum& sum, auto test) const {
    for (std::size_t index = sum.size(); index-- > 0;) {
      if (index > 0 && sum[index] == sum[index - 1]) continue;
      const Sum others = Sum(sum).erase(index, 1);
      for (const Sum& option : options(sum[index])) {
        if (test(plus(others, option))) return true;
      }
    }
    return false;
  }

  std::uint32_t nim_value(const Sum& sum) const;
  // Nothing unless every part is tame.
  std::optional<NimValues> tame_values(const Sum& sum) const;
  // The parts before this one are all tame.
  std::size_t first_wild_part() const { return first_wild_part_; }

 private:
  struct Entry {
    std::vector<Sum> options;
    std::uint64_t longest_play = 0;
    NimValues values{};  // the misère one only if it is tame
    bool is_tame = true;
  };

  std::uint64_t longest_play(const Sum& sum) const;
  std::optional<Sum> reduced(const std::vector<Sum>& options) const;
  bool reverses_to(const std::vector<Sum>& options, const Sum& simpler) const;
  Sum intern(std::vector<Sum> options);

  Guard& guard_;
  std::deque<Entry> parts_;
  std::unordered_multimap<std::uint64_t, Part> by_hash_;
  std::vector<Sum> nim_heaps_;
  std::size_t option_count_ = 0;
  std::size_t first_wild_part_ = 0;
};

}  // namespace upstar::misere
