#include "games/boards/colouring/rules.hpp"

namespace upstar::boards {

std::optional<Value> col_chain_value(Store& store, const TintedGraph& part) {
  int ends = 0;
  int halves = 0;
  for (std::size_t vertex = 0; vertex < part.graph.size(); ++vertex) {
    const std::size_t degree = part.graph.neighbours(vertex).size();
    if (degree == 1) {
      ++ends;
      halves += static_cast<int>(part.tints[vertex]);
    } else if (degree != 2 || part.tints[vertex] != Tint::either) {
      return std::nullopt;
    }
  }
  if (ends != 2) return std::nullopt;
  return store.number(Rational::dyadic(halves, 1));
}

}  // namespace upstar::boards
