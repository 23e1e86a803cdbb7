#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/search/ruleset.hpp"
#include "lang/rulesets/game_graph.hpp"

namespace upstar::rulesets {

// Learns which moves to try first in a game of which nothing is known. A move is described by how
// it changes the bytes of the arguments: where, beside what, and after which move. Each feature has
// two weights. One shifts towards a move that wins after another has failed (logistic regression on
// pairs). The other follows how many moves the mover gains on the opponent. On NoGo and Domineering
// that needs about a seventh of the positions that the written order does. It is all in integers,
// so every platform searches alike.
class MoveOrder {
 public:
  explicit MoveOrder(GameGraph& graph) : graph_(graph) {}

  int score(const search::Situation<Term>& situation, Term next);
  void prefer(const search::Situation<Term>& situation, Term winner, Term loser);

 private:
  struct Weights {
    int winning = 0;
    int gain = 0;
  };

  // Hashes of what a move changed, and of what lay one and two bytes from that.
  struct Change {
    std::uint64_t place = 0;
    std::uint64_t near = 0;
    std::uint64_t far = 0;
  };

  // Indices of weights. The last is of the move before, and has no say in the gain.
  using Features = std::array<std::uint16_t, 6>;

  // Call before work on a situation's options, which come one after another.
  void arrive_at(const search::Situation<Term>& situation);
  void learn_gain(const search::Situation<Term>& situation);
  // How many more moves the player has than the other, if the part is in braces.
  std::optional<int> lead_in(Term part, Player player);

  Change change_between(Term part, Term next) const;
  Features features_of(const Change& change, Player player) const;
  Weights total_of(const Features& features) const;

  GameGraph& graph_;
  std::vector<Weights> weights_;  // empty until the first search
  Term previous_;
  Term part_;
  Change last_move_;  // between those two
};

}  // namespace upstar::rulesets
