#pragma once

#include <functional>

#include "games/boards/colouring/colouring.hpp"

namespace upstar::boards {

// Who loses the neighbours of a vertex that the player colours.
constexpr Player barred_by(Colouring game, Player player) {
  return game == Colouring::col ? player : opponent(player);
}

// Of a vertex that only this player may colour.
constexpr Tint tint_for(Player player) {
  return player == Player::left ? Tint::left_only : Tint::right_only;
}

// Of a vertex that at least one of them may colour.
constexpr Tint tint_of(bool is_open_to_left, bool is_open_to_right) {
  if (!is_open_to_left) return Tint::right_only;
  return is_open_to_right ? Tint::either : Tint::left_only;
}

// The value of a connected graph: by a theorem, or from a table that serves every graph of that
// shape, or else from `search`.
Value listed_value(Engine& engine, Colouring game, const TintedGraph& part,
                   const std::function<Value()>& search);

}  // namespace upstar::boards
