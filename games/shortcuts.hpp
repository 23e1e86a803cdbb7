#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "games/position.hpp"

namespace upstar {

// What a position knows of its own normal play, by theory or by a search of its own. It is asked
// only if it is short, and only through the functions below and Position's. To answer nothing is to
// leave the question to the general method.
class Shortcuts {
 public:
  Shortcuts() = default;
  Shortcuts(const Shortcuts&) = delete;
  Shortcuts& operator=(const Shortcuts&) = delete;
  virtual ~Shortcuts() = default;

  virtual std::optional<Value> find_value(Engine& /*engine*/) const { return std::nullopt; }

  // Whether the player, starting, wins this + rest.
  virtual std::optional<bool> find_win(Engine& /*engine*/, Player /*player*/,
                                       Value /*rest*/) const {
    return std::nullopt;
  }

  virtual std::optional<Moves> find_winning_moves(Engine& /*engine*/, Player /*player*/,
                                                  Value /*rest*/) const {
    return std::nullopt;
  }

  // If find_value() is a search that find_win() can often avoid, its size in bits: it may visit
  // about 2^bits positions. For a board, that is the number of squares in play.
  virtual std::optional<std::size_t> search_bits(Engine& /*engine*/) const { return std::nullopt; }

  // These two are about the game tree, so they hold in misère play too.
  virtual std::optional<Integer> nim_heap(Engine& /*engine*/) const { return std::nullopt; }
  virtual std::optional<bool> impartiality(Engine& /*engine*/) const { return std::nullopt; }
};

// The next three throw Error unless g is short.

PerPlayer<std::vector<Value>> option_values(Engine& engine, const Position& g);

// Whether the player, starting, wins g + rest.
bool wins_moving_first(Engine& engine, const Position& g, Player player, Value rest);

// The moves in g by which the player wins g + rest. Two may lead to the same form.
Moves winning_moves_beside(Engine& engine, const Position& g, Player player, Value rest);

// The search_bits() of a position whose value is still to be found. In a sum, the term with the
// most is searched for a winner, and the others are valued.
std::optional<std::size_t> pending_search(Engine& engine, const Position& g);
inline bool awaits_search(Engine& engine, const Position& g) {
  return pending_search(engine, g).has_value();
}

// The size of the single Nim heap that has this game tree, if that is known without a search.
std::optional<Integer> as_nim_heap(Engine& engine, const Position& g);

}  // namespace upstar
