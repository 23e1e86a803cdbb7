#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "values/misere/sum_sets.hpp"

namespace upstar::misere {

// Finds all the P-positions among the sums of a family's first parts, as one set.
//
// With the copies of the later parts fixed, the P-positions among sums of the earlier ones depend
// only on the exits: those sums from which a move in a later part wins. So each slice follows from
// the slice before it, and once that state comes round again the set is known for ever. This ends
// just when the quotient is finite.
class PPositions {
 public:
  using Set = SumSets::Set;

  PPositions(Effort& effort, const Family& family);

  Set among_first(std::size_t parts);
  SumSets& sets() { return sets_; }

 private:
  // The exits are the union of these sets, which is never made, as there are far more such unions
  // than there are answers.
  using Exits = std::u32string;

  Set solve(std::uint32_t level, const Exits& exits);
  Set solve_by_slices(std::uint32_t level, const Exits& exits, Set first);
  Exits slices_of(const Exits& exits, std::size_t copies, Set more) const;
  bool is_solution(std::uint32_t level, Set candidate, const Exits& exits);
  // The sums that the part's options take into the set, whose level is the part.
  Set reaching(Set set, Part part);
  // The sums outside the set with no move into it.
  Set stranded(std::uint32_t level, Set set);

  Effort& effort_;
  const Family& family_;
  SumSets sets_;
  std::unordered_map<Exits, Set> solved_;
  std::unordered_map<std::uint64_t, std::vector<Set>> by_first_slice_;
  FlatTable<std::uint64_t, Set> reaching_;
  FlatTable<std::uint64_t, Set> stranded_;
};

}  // namespace upstar::misere
