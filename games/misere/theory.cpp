#include <algorithm>

#include "games/misere.hpp"
#include "games/misere/strategy.hpp"
#include "games/shortcuts.hpp"

namespace upstar::misere {
namespace {

// Beside g, only the Nim heap of its misère nim-value loses, and a mex is at most the count of
// moves.
bool has_overwhelming_heap(Engine& engine, Positions parts) {
  const auto size_of = [&](const PositionPtr& part) {
    return as_nim_heap(engine, *part).value_or(0);
  };
  const auto largest = std::ranges::max_element(parts, {}, size_of);
  if (largest == parts.end() || size_of(*largest) <= largest_nim_heap) return false;
  const Integer size = size_of(*largest);
  parts.erase(largest);
  if (has_large_heap(engine, parts)) return false;
  std::size_t moves = 0;
  for (const PositionPtr& part : parts) moves += part->options(engine, Player::left).size();
  return size > moves;
}

}  // namespace

bool prefers_theory(Engine& engine, const Position& g) {
  if (!g.is_short()) return false;
  const Positions parts = unsigned_parts(engine, g);
  const auto is_nim_heap = [&](const PositionPtr& part) {
    return as_nim_heap(engine, *part).has_value();
  };
  return !std::ranges::all_of(parts, is_nim_heap) &&
         (has_large_heap(engine, parts) || Strategy::is_at_hand(engine, parts));
}

std::optional<Outcome> outcome_by_theory(Engine& engine, const Position& g) {
  if (!is_plainly_impartial(engine, g)) return std::nullopt;
  const Positions parts = unsigned_parts(engine, g);
  if (has_overwhelming_heap(engine, parts)) return Outcome::next;
  const std::optional<bool> is_p = Strategy::of(engine, parts)->is_p_position(parts);
  if (!is_p) return std::nullopt;
  return *is_p ? Outcome::previous : Outcome::next;
}

std::optional<Moves> winning_moves_by_theory(Engine& engine, const Position& g, Player player) {
  if (!is_plainly_impartial(engine, g)) return std::nullopt;
  return winning_moves_by(engine, *Strategy::of(engine, unsigned_parts(engine, g)), g, player);
}

}  // namespace upstar::misere
