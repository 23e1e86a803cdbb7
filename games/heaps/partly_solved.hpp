#pragma once

#include <optional>

#include "games/short_position.hpp"

namespace upstar::heaps {

// An impartial position whose nim-value needs a table, though a theorem may name the winner.
class PartlySolvedPosition : public ShortPosition {
 public:
  std::optional<bool> impartiality(Engine& /*engine*/) const final { return true; }
  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const final;
  std::optional<Moves> find_winning_moves(Engine& engine, Player player, Value rest) const final;

 protected:
  // What the theorems say, where they apply.
  virtual std::optional<bool> is_zero_by_theory() const = 0;
  virtual std::optional<Moves> moves_to_zero_by_theory() const = 0;
};

}  // namespace upstar::heaps
