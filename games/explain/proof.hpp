#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/explain/working.hpp"

namespace upstar {

// G − H as a sum that a person can play: the terms that were written, with those of H turned round.
class DifferenceGame {
 public:
  // The values of both are known.
  DifferenceGame(Working& working, const Position& g, const Position& h);

  // "{0|↑*} + ↓ + ↓".
  std::string text() const { return working_.show_sum(terms_); }
  std::vector<Figure> figures() const;

  // These two are optional details, so they give nothing if they would cost too much.

  // For a player who wins going first: one move that does.
  std::optional<std::vector<Step::Item>> winning_start(Player player) const;
  // For one who loses: each move, and then a reply that wins.
  std::optional<std::vector<Step::Item>> losing_starts(Player player) const;

 private:
  // A move in one term of a sum.
  struct Turn {
    Player player;
    Positions before;
    std::size_t term;
    Move move;
    Positions after;
  };

  Turn turn_of(Player player, const Positions& terms, std::size_t term, Move move) const;
  Turn winning_turn(Player player, const Positions& terms) const;
  Step::Item item_of(const Turn& turn) const;
  // For each winning turn, how the game that it leaves stands to 0: " = ↓ < 0".
  std::vector<std::string> standings(const std::vector<Turn>& turns) const;

  Working& working_;
  Positions terms_;
};

}  // namespace upstar
