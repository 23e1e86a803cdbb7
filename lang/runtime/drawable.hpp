#pragma once

#include "games/figure.hpp"

namespace upstar {

// For an entity that looks like a board or a graph. A `game` that has one as an argument is drawn
// as that.
class Drawable {
 public:
  virtual Figure figure() const = 0;

 protected:
  ~Drawable() = default;
};

}  // namespace upstar
