#pragma once

#include <optional>

#include "games/position.hpp"

namespace upstar::heaps {

// An impartial position whose nim-value needs a table, though a theorem may name the winner.
class PartlySolvedPosition : public Position {
 public:
  bool is_impartial(Engine& /*engine*/) const final { return true; }
  bool has_outcome_search() const final { return true; }
  bool wins_moving_first(Engine& engine, Player player, Value rest) const final;
  Moves winning_moves(Engine& engine, Player player, Value rest) const final;

 protected:
  // What the theorems say, where they apply.
  virtual std::optional<bool> is_zero_by_theory() const = 0;
  virtual std::optional<Moves> moves_to_zero_by_theory() const = 0;
};

}  // namespace upstar::heaps
