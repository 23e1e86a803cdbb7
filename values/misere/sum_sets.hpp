#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "values/misere/effort.hpp"
#include "values/misere/family.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::misere {

// A quotient has passed a limit of size that more effort would not mend. It may be infinite.
class TooLarge : public TooCostly {
 public:
  using TooCostly::TooCostly;
};

// Infinite sets of sums, as decision diagrams. A set of level n is about parts 0 to n − 1. It has a
// slice of level n − 1 for each number of copies of its last part, and the slices repeat from some
// point on. Each set is kept once. The operations recurse on the level.
class SumSets {
 public:
  using Set = std::uint32_t;
  static constexpr Set nothing = 0;   // of every level
  static constexpr Set zero_sum = 1;  // of level 0
  static constexpr std::size_t most_slices = 64;

  // The slices from `start` on repeat, with that period.
  struct Shape {
    std::size_t start = 0;
    std::size_t period = 1;

    // One that serves for both.
    Shape with(Shape other) const;
  };

  explicit SumSets(Effort& effort);

  // From slices of one level, of which those from `start` on repeat.
  Set make(std::vector<Set> slices, std::size_t start);
  Shape shape(Set set) const;
  Set slice(Set set, std::size_t copies) const;

  // For sets of one level.
  Set unite(Set a, Set b);
  Set subtract(Set a, Set b);
  bool meet(Set a, Set b);

  // The sums that are in the set once the part is added. The part is within the set's level.
  Set before_adding(Set set, Part part);
  bool has_zero(Set set) const { return nodes_[set].has_zero; }

  // Throws TooLarge past most_slices.
  static void require_few_slices(std::size_t count);

 private:
  struct Node {
    std::uint32_t first = 0;  // in slices_
    std::uint32_t level = 0;
    std::uint8_t start = 0;
    std::uint8_t count = 1;
    bool has_zero = false;
  };
  template <class Answer>
  using ByPair = FlatTable<std::uint64_t, Answer>;

  Set slice_by_slice(Set a, Set b, Set (SumSets::*operation)(Set, Set), ByPair<Set>& known);
  // Makes a set of the top of scratch_, from `base` on, and takes that away.
  Set intern(std::size_t base, std::size_t start);

  Effort& effort_;
  std::vector<Node> nodes_;
  std::vector<Set> slices_;
  std::vector<Set> scratch_;
  FlatTable<std::uint64_t, Set> by_hash_;
  ByPair<Set> unions_;
  ByPair<Set> differences_;
  ByPair<Set> shifts_;
  ByPair<bool> meetings_;
};

constexpr std::uint64_t pair_key(std::uint32_t a, std::uint32_t b) {
  return std::uint64_t{a} << 32U | b;
}

}  // namespace upstar::misere
