#include "lang/rulesets/move_order.hpp"

#include <algorithm>
#include <bit>

namespace upstar::rulesets {

std::size_t MoveOrder::slot_of(Term part, Term next, Player player) const {
  auto change = static_cast<std::uint64_t>(player);
  if (part.is_call() && next.is_call()) {
    const std::string_view before = graph_.key_of(part);
    const std::string_view after = graph_.key_of(next);
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
      if (before[index] == after[index]) continue;
      change = mix(change, index << 8U | static_cast<std::uint8_t>(after[index]));
    }
  }
  return static_cast<std::size_t>(change % slot_count);
}

int MoveOrder::score(Term part, Term next, Player player) const {
  return scores_.empty() ? 0 : scores_[slot_of(part, next, player)];
}

void MoveOrder::reward(Term part, Term next, Player player, std::uint64_t positions) {
  scores_.resize(slot_count);
  const auto depth = static_cast<int>(std::bit_width(positions));
  int& score = scores_[slot_of(part, next, player)];
  score += depth * depth;
  if (score < INT32_MAX / 2) return;
  for (int& each : scores_) each /= 2;
}

}  // namespace upstar::rulesets
