#pragma once

#include "games/position.hpp"
#include "games/presentation.hpp"
#include "games/shortcuts.hpp"

namespace upstar {

// The usual base of a ruleset's positions: a short game with both of the optional interfaces.
class ShortPosition : public Position, protected Shortcuts, protected Presentation {
 public:
  const Shortcuts* shortcuts() const final { return this; }
  const Presentation* presentation() const final { return this; }
};

}  // namespace upstar
