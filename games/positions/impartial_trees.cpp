#include "games/positions/impartial_trees.hpp"

#include <algorithm>

#include "values/support/sort_unique.hpp"

namespace upstar::positions {

bool ImpartialTrees::are_same_sets(const Positions& ours, const Positions& theirs) {
  const auto sums_of = [&](const Positions& side) {
    std::vector<Sum> sums;
    for (const PositionPtr& g : side) sums.push_back(parts_.sum_of(*g));
    sort_unique(sums);
    return sums;
  };
  const std::vector<Sum> first = sums_of(ours);
  return are_same_sets(first, sums_of(theirs));
}

ImpartialTrees::Measures ImpartialTrees::measures_of(const Sum& sum) {
  guard_.poll();
  Measures total;
  for (const char32_t part : sum) {
    const Measures& one = measures_of(part);
    total.longest_play += one.longest_play;
    total.shortest_play += one.shortest_play;
    total.nim_value ^= one.nim_value;
  }
  return total;
}

const ImpartialTrees::Measures& ImpartialTrees::measures_of(char32_t part) {
  if (const auto found = measures_.find(part); found != measures_.end()) return found->second;
  if (const auto& heap = parts_.nim_heap(part)) return measures_[part] = {*heap, 1, *heap};
  Measures whole;
  std::vector<Integer> values;
  for (const Sum& option : parts_.options_of(part, Player::left)) {
    const Measures next = measures_of(option);
    whole.longest_play = std::max(whole.longest_play, next.longest_play + 1);
    if (values.empty() || next.shortest_play < whole.shortest_play) {
      whole.shortest_play = next.shortest_play + 1;
    }
    values.push_back(next.nim_value);
  }
  sort_unique(values);
  while (std::ranges::binary_search(values, whole.nim_value)) whole.nim_value += 1;
  return measures_[part] = whole;
}

std::vector<ImpartialTrees::Sum> ImpartialTrees::options_of(const Sum& sum) {
  std::vector<Sum> all;
  parts_.any_option(sum, Player::left, [&](const Sum& option) {
    guard_.poll();
    all.push_back(option);
    return false;
  });
  sort_unique(all);
  return all;
}

bool ImpartialTrees::are_same(const Sum& a, const Sum& b) {
  if (a == b) return true;
  if (measures_of(a) != measures_of(b)) return false;
  const std::pair<Sum, Sum> key = std::minmax(a, b);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const bool answer =
      (a.size() > 1 && are_same_part_by_part(a, b)) || are_same_sets(options_of(a), options_of(b));
  return known_[key] = answer;
}

bool ImpartialTrees::are_same_part_by_part(const Sum& a, Sum b) {
  if (a.size() != b.size()) return false;
  for (const char32_t part : a) {
    const auto twin = std::ranges::find_if(
        b, [&](char32_t other) { return are_same(Sum(1, part), Sum(1, other)); });
    if (twin == b.end()) return false;
    b.erase(twin);
  }
  return true;
}

bool ImpartialTrees::are_same_sets(const std::vector<Sum>& ours, const std::vector<Sum>& theirs) {
  return std::ranges::all_of(ours, [&](const Sum& sum) { return is_among(sum, theirs); }) &&
         std::ranges::all_of(theirs, [&](const Sum& sum) { return is_among(sum, ours); });
}

// The cheap ways to find a match come first, as ruling one out can take a search.
bool ImpartialTrees::is_among(const Sum& sum, const std::vector<Sum>& sorted) {
  return std::ranges::binary_search(sorted, sum) ||
         std::ranges::any_of(sorted,
                             [&](const Sum& other) { return are_same_part_by_part(sum, other); }) ||
         std::ranges::any_of(sorted, [&](const Sum& other) { return are_same(sum, other); });
}

}  // namespace upstar::positions
