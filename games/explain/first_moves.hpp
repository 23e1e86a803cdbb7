#pragma once

#include "games/explain/working.hpp"

// The working behind a winner that is known without a value.
namespace upstar {

// For a position whose winner can follow from a theorem that does not give its value.
class HasTheoryOfWinner {
 public:
  // Writes the steps, if the theorem applies.
  virtual void explain_winner(Working& working) const = 0;

 protected:
  ~HasTheoryOfWinner() = default;
};

// Why there is no value to show, and how each player fares going first.
Outcome explain_first_moves(Working& working, const Position& g);

// Just how each player fares, in a game with that outcome.
void explain_each_start(Working& working, const Position& g, Outcome result);

// A move that wins, for a player who has one.
void explain_winning_start(Working& working, const Position& g, Player player);

Explanation conclude_with_winner(Working& working, Outcome result);

}  // namespace upstar
