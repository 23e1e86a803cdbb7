#include "games/positions/part_table.hpp"

#include <utility>

#include "games/shortcuts.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::positions {

PartTable::Sum PartTable::sum_of(const Position& g) {
  g.require_short(engine_);
  Sum sum;
  for (const PositionPtr& part : parts_or_whole(engine_, g)) {
    if (const char32_t number = number_of(part); parts_[number].has_moves) sum += number;
  }
  std::ranges::sort(sum);
  return sum;
}

const std::vector<PartTable::Sum>& PartTable::options_of(char32_t part, Player player) {
  std::optional<std::vector<Sum>>& known = parts_[part].options[player];
  if (known) return *known;
  std::vector<Sum> sums;
  for (const PositionPtr& option : parts_[part].position->options(engine_, player)) {
    sums.push_back(sum_of(*option));
  }
  sort_unique(sums);
  option_count_ += sums.size();
  return known.emplace(std::move(sums));
}

char32_t PartTable::number_of(const PositionPtr& part) {
  std::optional<Integer> heap = as_nim_heap(engine_, *part);
  const Identity identity =
      heap ? Identity(engine_.store().nimber(*heap)) : part->identity(engine_);
  if (const auto known = numbers_.find(identity); known != numbers_.end()) return known->second;
  const bool has_moves = heap ? !heap->is_zero() : std::ranges::any_of(players, [&](Player player) {
    return !part->options(engine_, player).empty();
  });
  Part& added = parts_.emplace_back();
  added.position = part;
  added.nim_heap = std::move(heap);
  added.has_moves = has_moves;
  return numbers_[identity] = static_cast<char32_t>(parts_.size() - 1);
}

}  // namespace upstar::positions
