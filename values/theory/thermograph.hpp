#pragma once

#include <string>
#include <vector>

#include "values/notation.hpp"
#include "values/store.hpp"

namespace upstar {

// One side of a thermograph, from t = 0 up: a player's stop as each move is taxed by t.
// It runs straight from corner to corner, upright or at 45°, and upright above the last.
struct Wall {
  struct Corner {
    Rational t;
    Rational stop;

    bool operator==(const Corner&) const = default;
  };

  std::vector<Corner> corners;  // from the bottom; the first is at t = 0

  // For a t that is not negative.
  Rational at(const Rational& t) const;
  bool operator==(const Wall&) const = default;
};

// The last corner of each wall is the foot of the mast. If the game is not hot, that is its only
// corner.
struct Thermograph {
  Rational mast;
  Rational temperature;  // negative for a number
  PerPlayer<Wall> walls;

  bool operator==(const Thermograph&) const = default;
};

// The reference lasts until Store::forget().
const Thermograph& thermograph(Store& store, Value g);

inline Rational mean(Store& store, Value g) { return thermograph(store, g).mast; }

// −1/2^k for a number p/2^k in lowest terms.
inline Rational temperature(Store& store, Value g) { return thermograph(store, g).temperature; }

// The player's stop in g cooled by t, which may be any rational. Throws Error if t is below −1.
Rational wall_at(Store& store, Value g, Player player, const Rational& t);

// The stop that the player gets by the best move in g at each t, before that move is taxed: the
// outermost of the opponent's walls of the options. The game g is not a number.
Wall best_reply_wall(Store& store, Value g, Player player);

// "3 at t = 0, 1¼ at t = 1¾".
std::string to_text(const Wall& wall, Notation notation);

// The mast and the temperature, and then each wall, on three lines.
std::string to_text(const Thermograph& graph, Notation notation);

}  // namespace upstar
