#pragma once

#include <cstdint>
#include <vector>

#include "lang/rulesets/game_graph.hpp"

namespace upstar::rulesets {

// Guesses at good moves in a game of which nothing is known: a move that has won in other positions
// is tried early (Schaeffer's history heuristic). Two moves count as the same if they change the
// arguments in the same way, such as the same square of a board.
class MoveOrder {
 public:
  explicit MoveOrder(const GameGraph& graph) : graph_(graph) {}

  int score(Term part, Term next, Player player) const;
  // `positions` is how many it took to show that the move wins.
  void reward(Term part, Term next, Player player, std::uint64_t positions);

 private:
  static constexpr std::size_t slot_count = 4096;

  std::size_t slot_of(Term part, Term next, Player player) const;

  const GameGraph& graph_;
  std::vector<int> scores_;
};

}  // namespace upstar::rulesets
