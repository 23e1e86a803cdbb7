#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "games/pictures/canvas.hpp"
#include "games/pictures/scene.hpp"
#include "values/store.hpp"

namespace upstar::pictures {

// The Hasse diagram of some values: each stands above those that are less, and is joined to those
// with nothing between.
class OrderDiagram {
 public:
  // Equal values appear once. Throws LimitReached if they are too many to be legible.
  OrderDiagram(Store& store, std::span<const Value> values);

  const std::vector<Value>& values() const { return values_; }

  // From the top down, each value with those just below it.
  Canvas canvas(Store& store, Notation notation) const;
  Scene scene(Store& store) const;

 private:
  std::vector<Value> values_;                    // each after all that are less
  std::vector<std::vector<std::size_t>> below_;  // by value: those just below it
  std::vector<std::size_t> levels_;              // by value, from the bottom
};

}  // namespace upstar::pictures
