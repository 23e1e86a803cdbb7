#include "values/misere/p_positions.hpp"

#include <algorithm>

#include "values/support/sort_unique.hpp"

namespace upstar::misere {

PPositions::PPositions(Effort& effort, const Family& family)
    : effort_(effort),
      family_(family),
      sets_(effort),
      reaching_(effort.guard()),
      stranded_(effort.guard()) {}

PPositions::Set PPositions::among_first(std::size_t parts) {
  // The only exit is the sum with no moves, which the player to move has won.
  Set ended = SumSets::zero_sum;
  for (std::size_t part = 0; part < parts; ++part) ended = sets_.make({ended, SumSets::nothing}, 1);
  return solve(static_cast<std::uint32_t>(parts), Exits(1, ended));
}

PPositions::Set PPositions::solve(std::uint32_t level, const Exits& exits) {
  if (level == 0) return exits.empty() ? SumSets::zero_sum : SumSets::nothing;
  effort_.spend(exits.size() + 4);
  const Exits key = exits + static_cast<char32_t>(level);
  if (const auto known = solved_.find(key); known != solved_.end()) return known->second;
  const Set first = solve(level - 1, slices_of(exits, 0, SumSets::nothing));
  std::vector<Set>& candidates = by_first_slice_[pair_key(level, first)];
  for (const Set candidate : candidates) {
    if (is_solution(level, candidate, exits)) return solved_[key] = candidate;
  }
  return solved_[key] = candidates.emplace_back(solve_by_slices(level, exits, first));
}

PPositions::Set PPositions::solve_by_slices(std::uint32_t level, const Exits& exits, Set first) {
  SumSets::Shape shape;
  for (const Set exit : exits) shape = shape.with(sets_.shape(exit));
  std::vector<Set> slices = {first};
  for (;;) {
    const std::size_t copies = slices.size();
    SumSets::require_few_slices(copies);
    const Set next = solve(level - 1, slices_of(exits, copies, reaching(slices.back(), level - 1)));
    for (std::size_t earlier = copies; earlier >= shape.start + shape.period;) {
      earlier -= shape.period;
      if (slices[earlier] == next) return sets_.make(std::move(slices), earlier);
    }
    slices.push_back(next);
  }
}

PPositions::Exits PPositions::slices_of(const Exits& exits, std::size_t copies, Set more) const {
  Exits slices(1, more);
  for (const Set exit : exits) slices.push_back(sets_.slice(exit, copies));
  std::ranges::sort(slices);
  slices.erase(std::ranges::unique(slices).begin(), slices.end());
  if (slices.front() == SumSets::nothing) slices.erase(0, 1);
  return slices;
}

// The candidate has no move within itself, as it is the answer for some other exits.
bool PPositions::is_solution(std::uint32_t level, Set candidate, const Exits& exits) {
  effort_.spend(exits.size());
  if (std::ranges::any_of(exits, [&](Set exit) { return sets_.meet(candidate, exit); })) {
    return false;
  }
  Set left = stranded(level, candidate);
  for (const Set exit : exits) left = sets_.subtract(left, exit);
  return left == SumSets::nothing;
}

PPositions::Set PPositions::reaching(Set set, Part part) {
  if (const std::optional<Set> known = reaching_.find(pair_key(part, set))) return *known;
  std::vector<Set> by_option;
  effort_.spend(family_.options(part).size());
  for (const Sum& option : family_.options(part)) {
    Set before = set;
    for (const Part each : option) before = sets_.before_adding(before, each);
    by_option.push_back(before);
  }
  sort_unique(by_option);
  Set all = SumSets::nothing;
  for (const Set each : by_option) all = sets_.unite(all, each);
  return reaching_.insert(pair_key(part, set), all);
}

PPositions::Set PPositions::stranded(std::uint32_t level, Set set) {
  if (level == 0) return set == SumSets::nothing ? SumSets::zero_sum : SumSets::nothing;
  if (const std::optional<Set> known = stranded_.find(pair_key(level, set))) return *known;
  const auto [start, period] = sets_.shape(set);
  effort_.spend(start + period);
  std::vector<Set> slices = {stranded(level - 1, sets_.slice(set, 0))};
  for (std::size_t copies = 1; copies <= start + period; ++copies) {
    const Set within = stranded(level - 1, sets_.slice(set, copies));
    slices.push_back(sets_.subtract(within, reaching(sets_.slice(set, copies - 1), level - 1)));
  }
  return stranded_.insert(pair_key(level, set), sets_.make(std::move(slices), start + 1));
}

}  // namespace upstar::misere
