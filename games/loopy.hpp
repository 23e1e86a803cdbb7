#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include "games/position.hpp"
#include "values/loopy/analysis.hpp"

// Positions in which play may repeat, and then is a draw. Every question here may be asked of a
// short position too. One that goes through more than limits::loopy_positions throws TooCostly.
namespace upstar {

using loopy::Convention;

inline bool is_loopy(const Position& g) { return g.theory() == Theory::loopy; }
// Whether the pair needs this theory and no other.
inline bool has_loopy(const Position& g, const Position& h) {
  return combined(g.theory(), h.theory()) == Theory::loopy;
}

// ---- Making them

// The value itself, which is a value_position() if no loop is left in it.
PositionPtr loopy_position(loopy::Game g);
// That very graph.
PositionPtr loopy_form_position(loopy::Form g);

// One pair of braces in a form that has `pass` or labels. An option is the place of another pair
// in the same list, or any position.
using WrittenOption = std::variant<std::size_t, PositionPtr>;
using WrittenBraces = PerPlayer<std::vector<WrittenOption>>;

// The first of these, with nothing simplified.
PositionPtr written_position(const std::vector<WrittenBraces>& braces);

// Whether it came from loopy_position() or loopy_form_position(), and is not short.
bool is_loopy_value(const Position& g);

// ---- Values

loopy::Game loopy_value(Engine& engine, const Position& g);
Relation compare_loopy(Engine& engine, const Position& g, const Position& h);

// All that play can reach, with g as node 0. A short position is known by its value.
loopy::Graph graph_of(Engine& engine, const Position& g);

// ---- Play

loopy::Outcome loopy_outcome(Engine& engine, const Position& g,
                             Convention convention = Convention::normal);

// By backward analysis of g as it is written. Reaching a short position counts as the end.
PerPlayer<loopy::Verdict> verdicts_of(Engine& engine, const Position& g, Convention convention);

// The winning moves that make progress: each can never be undone, or wins as soon as any. So a
// player who keeps to them ends the game, whatever the replies.
Moves progressing_moves(Engine& engine, const Position& g, Player player, Convention convention);

// Those after which best play never ends.
Moves drawing_moves(Engine& engine, const Position& g, Player player, Convention convention);

// For best_moves().
Moves best_loopy_moves(Engine& engine, const Position& g, Player player);

// For Position::is_impartial().
bool has_impartial_graph(Engine& engine, const Position& g);

// Bytes that are equal when play has come back to a position, however its sum is bracketed or
// ordered by then. Like an Identity, they hold only while the position lives.
std::string repetition_key(Engine& engine, const Position& g);

}  // namespace upstar
