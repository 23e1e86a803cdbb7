#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "games/heaps/heap_moves.hpp"
#include "games/heaps/rules.hpp"
#include "games/position.hpp"

namespace upstar::heaps {

// These heaps, none negative, played under the rules. An emptied heap stays as 0, so that the
// others keep their numbers.
PositionPtr heaps_position(RulesPtr rules, std::vector<Integer> heaps);

// What heaps_position() was given. The sizes last as long as the position.
struct Heaps {
  RulesPtr rules;
  std::span<const Integer> sizes;

  Integer largest() const { return sizes.empty() ? Integer() : std::ranges::max(sizes); }
};
std::optional<Heaps> heaps_in(const Position& g);

// Some of the moves of a position that has heaps_in(): those that are given for each index.
Moves chosen_moves(Engine& engine, const Position& g,
                   const std::function<HeapMoves(std::size_t)>& moves_in_heap);

}  // namespace upstar::heaps
