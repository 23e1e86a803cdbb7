#pragma once

#include "games/position.hpp"

namespace upstar {

// g, with every move open to both players, for the whole game.
PositionPtr impartial_position(PositionPtr g);

// For a ruleset that can do better there than a walk over its positions.
class HasImpartialTwin {
 public:
  // A position with the game tree of impartial_position(this), or null. Only its value and its
  // winner are asked for.
  virtual PositionPtr impartial_twin(Engine& engine) const = 0;

 protected:
  ~HasImpartialTwin() = default;
};

}  // namespace upstar
