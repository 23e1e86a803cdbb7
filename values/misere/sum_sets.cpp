#include "values/misere/sum_sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>

namespace upstar::misere {

void SumSets::require_few_slices(std::size_t count) {
  if (count <= most_slices) return;
  throw TooLarge(fmt::format(
      "outcomes have not begun to repeat by the limit of {} copies of one game", most_slices));
}

SumSets::Shape SumSets::Shape::with(Shape other) const {
  const Shape both{std::max(start, other.start),
                   period == other.period ? period : std::lcm(period, other.period)};
  require_few_slices(both.start + both.period);
  return both;
}

SumSets::SumSets(Effort& effort)
    : effort_(effort),
      nodes_{Node{}, Node{.has_zero = true}},
      slices_{nothing},
      by_hash_(effort.guard()),
      unions_(effort.guard()),
      differences_(effort.guard()),
      shifts_(effort.guard()),
      meetings_(effort.guard()) {}

SumSets::Set SumSets::make(std::vector<Set> slices, std::size_t start) {
  scratch_ = std::move(slices);
  return intern(0, start);
}

SumSets::Shape SumSets::shape(Set set) const {
  const Node& node = nodes_[set];
  return {node.start, static_cast<std::size_t>(node.count - node.start)};
}

SumSets::Set SumSets::slice(Set set, std::size_t copies) const {
  const Node& node = nodes_[set];
  while (copies >= node.count) copies -= static_cast<std::size_t>(node.count - node.start);
  return slices_[node.first + copies];
}

SumSets::Set SumSets::intern(std::size_t base, std::size_t start) {
  std::span<const Set> slices = std::span(scratch_).subspan(base);
  const std::size_t whole = slices.size() - start;
  const auto repeats = [&](std::size_t period) {
    const auto loop = slices.subspan(start);
    return whole % period == 0 &&
           std::ranges::equal(loop.first(whole - period), loop.subspan(period));
  };
  std::size_t period = 1;
  while (!repeats(period)) ++period;
  while (start > 0 && slices[start - 1] == slices[start - 1 + period]) --start;
  slices = slices.first(start + period);

  const Set some = std::ranges::max(slices);
  Set set = nothing;
  std::uint64_t hash = start;
  for (const Set each : slices) hash = mix(hash + 1, each);
  // Two sets with one hash take neighbouring keys.
  for (; some != nothing && set == nothing; ++hash) {
    if (const std::optional<Set> known = by_hash_.find(hash)) {
      const Node& node = nodes_[*known];
      const auto kept = std::span(slices_).subspan(node.first, node.count);
      if (node.start == start && std::ranges::equal(kept, slices)) set = *known;
      continue;
    }
    const auto first = static_cast<std::uint32_t>(slices_.size());
    slices_.insert(slices_.end(), slices.begin(), slices.end());
    nodes_.push_back({.first = first,
                      .level = nodes_[some].level + 1,
                      .start = static_cast<std::uint8_t>(start),
                      .count = static_cast<std::uint8_t>(slices.size()),
                      .has_zero = has_zero(slices.front())});
    set = by_hash_.insert(hash, static_cast<Set>(nodes_.size() - 1));
  }
  scratch_.resize(base);
  return set;
}

SumSets::Set SumSets::slice_by_slice(Set a, Set b, Set (SumSets::*operation)(Set, Set),
                                     ByPair<Set>& known) {
  if (const std::optional<Set> found = known.find(pair_key(a, b))) return *found;
  const auto [start, period] = shape(a).with(shape(b));
  effort_.spend(start + period);
  const std::size_t base = scratch_.size();
  for (std::size_t copies = 0; copies < start + period; ++copies) {
    const Set made = (this->*operation)(slice(a, copies), slice(b, copies));
    scratch_.push_back(made);
  }
  return known.insert(pair_key(a, b), intern(base, start));
}

SumSets::Set SumSets::unite(Set a, Set b) {
  if (a > b) std::swap(a, b);
  return a == nothing || a == b ? b : slice_by_slice(a, b, &SumSets::unite, unions_);
}

SumSets::Set SumSets::subtract(Set a, Set b) {
  if (a == nothing || a == b) return nothing;
  return b == nothing ? a : slice_by_slice(a, b, &SumSets::subtract, differences_);
}

bool SumSets::meet(Set a, Set b) {
  if (a == nothing || b == nothing) return false;
  if (a == b || (has_zero(a) && has_zero(b))) return true;
  if (const std::optional<bool> known = meetings_.find(pair_key(a, b))) return *known;
  const auto [start, period] = shape(a).with(shape(b));
  effort_.spend(start + period);
  bool is_met = false;
  for (std::size_t copies = 0; copies < start + period && !is_met; ++copies) {
    is_met = meet(slice(a, copies), slice(b, copies));
  }
  return meetings_.insert(pair_key(a, b), is_met);
}

SumSets::Set SumSets::before_adding(Set set, Part part) {
  if (set == nothing) return nothing;
  if (const std::optional<Set> known = shifts_.find(pair_key(set, part))) return *known;
  const Node node = nodes_[set];
  effort_.spend(node.count);
  const std::size_t base = scratch_.size();
  for (std::size_t copies = 0; copies < node.count; ++copies) {
    const Set made =
        part + 1 == node.level ? slice(set, copies + 1) : before_adding(slice(set, copies), part);
    scratch_.push_back(made);
  }
  return shifts_.insert(pair_key(set, part), intern(base, node.start));
}

}  // namespace upstar::misere
