#pragma once

#include <optional>
#include <vector>

#include "games/position.hpp"
#include "values/surreal/infinite_value.hpp"

// Positions in which play always ends, but a player may have infinitely many moves. Asked for such
// a list, Position::moves() throws Error. The questions here may be asked of short positions too,
// and throw an Error that says what is supported if a position lies outside it.
namespace upstar {
struct Explanation;
}

namespace upstar::infinite {

// It may be loopy as well, which is always an error.
inline bool is_infinite(const Position& g) {
  return g.theory() == Theory::infinite || g.theory() == Theory::loopy_and_infinite;
}

inline bool has_infinite(const Position& g, const Position& h) {
  return is_infinite(g) || is_infinite(h);
}

// ---- Making them. The first three give a value_position() for a short value.

PositionPtr number_position(Engine& engine, const Surreal& x);
PositionPtr nimber_position(Engine& engine, const Surreal& ordinal);
PositionPtr position_of(Engine& engine, const InfiniteValue& g);

// Heaps of these ordinal sizes.
PositionPtr nim_position(Engine& engine, std::vector<Surreal> heaps);

// Null unless number_position() made it.
const Surreal* plain_number_of(const Position& g);
// Whether it is such a number, or came from nimber_position().
bool is_named(const Position& g);

// ---- Values and play

InfiniteValue value_of(Engine& engine, const Position& g);
// For Position::value(). Throws Error unless the value is short.
Value short_value_of(Engine& engine, const Position& g);

Relation compare(Engine& engine, const Position& g, const Position& h);
bool wins_moving_first(Engine& engine, const Position& g, Player player, Value rest);
bool is_impartial(Engine& engine, const Position& g);

// The moves in g by which the player wins g + rest: all of them if the player has finitely many
// moves, or if only heaps are infinite and finitely many moves win. Otherwise, at least one.
Moves winning_moves(Engine& engine, const Position& g, Player player, Value rest);

// Those that no other move beats, for a player who has finitely many.
Moves best_moves(Engine& engine, const Position& g, Player player);

// Throws Error if g is infinite, as a match needs the list of moves at every turn.
void require_playable(Engine& engine, const Position& g);

// ---- The working

Explanation explain_value(Engine& engine, const Position& g, Notation notation);
Explanation explain_comparison(Engine& engine, const Position& g, const Position& h,
                               Notation notation);
// Of that player, or of both.
Explanation explain_winning_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                                  Notation notation);
Explanation explain_stop(Engine& engine, const Position& g, Player starter, Notation notation);
Explanation explain_mean(Engine& engine, const Position& g, Notation notation);
Explanation explain_temperature(Engine& engine, const Position& g, Notation notation);
Explanation explain_nim_sum(Engine& engine, const std::vector<Surreal>& heaps, Notation notation);
Explanation explain_birthday(Engine& engine, const Position& g, Notation notation);
Explanation explain_sign_expansion(Engine& engine, const Position& g, Notation notation);

// Of the value. Throws Error unless that is short, a number or a nimber.
Surreal birthday(Engine& engine, const Position& g);

}  // namespace upstar::infinite
