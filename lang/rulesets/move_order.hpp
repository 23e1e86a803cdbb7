#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/search/ruleset.hpp"
#include "lang/rulesets/game_graph.hpp"

namespace upstar::rulesets {

// Learns which moves to try first in a game of which nothing is known. A move is described by how
// it changes the bytes of the arguments: where, beside what, and after which move. Each feature has
// a weight, and when one move wins after another has failed, the weights shift towards the winner
// (logistic regression on pairs). On NoGo and Domineering that needs a quarter to a seventh of the
// positions that the written order does. It is all in integers, so every platform searches alike.
class MoveOrder {
 public:
  explicit MoveOrder(const GameGraph& graph) : graph_(graph) {}

  int score(const search::Situation<Term>& situation, Term next) const;
  void prefer(const search::Situation<Term>& situation, Term winner, Term loser);

 private:
  static constexpr std::size_t weight_count = 1U << 16U;
  using Features = std::array<std::uint16_t, 6>;

  // Hashes of what a move changed, and of what lay one and two bytes from that.
  struct Change {
    std::uint64_t place = 0;
    std::uint64_t near = 0;
    std::uint64_t far = 0;
  };

  Change change_between(Term part, Term next) const;
  Features features_of(const search::Situation<Term>& situation, Term next) const;
  int score(const Features& features) const;

  const GameGraph& graph_;
  // That led to the latest situation, whose options come one after another.
  mutable struct {
    Term from;
    Term to;
    std::uint64_t place = 0;
  } last_move_;
  std::vector<int> weights_;  // empty until there is something to learn
};

}  // namespace upstar::rulesets
