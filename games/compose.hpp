#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "games/position.hpp"

// Positions that come from values and from other positions. None of these computes a value,
// and each needs the theories that its members need.
namespace upstar {

// The canonical form itself.
PositionPtr value_position(Value g);

// {lefts | rights}, with nothing simplified.
PositionPtr form_position(Positions lefts, Positions rights);

// ±{options}: {options | their negatives}.
PositionPtr switch_position(Positions options);

// Keeps its terms, which may be sums themselves, so it costs no more than their number.
PositionPtr sum_position(Positions terms);

// The players swap roles.
PositionPtr negative_position(PositionPtr g);

// `times` copies of g, or of -g if `times` is negative.
PositionPtr multiple_position(const Integer& times, PositionPtr g);

// base : branch.
PositionPtr ordinal_sum_position(PositionPtr base, PositionPtr branch);

// Taking them apart. Position::shape() says which of these apply, and all but the last two are
// free.

// The options in braces, Left's first; the terms of a sum as it was made; the base and the branch;
// the one position in a negative or a multiple. Empty for any other shape.
std::span<const PositionPtr> members_of(const Position& g);

// Of Shape::value.
Value plain_value_of(const Position& g);

// Of Shape::braces.
std::span<const PositionPtr> side_of(const Position& g, Player player);

// Of Shape::negative, where it is no negative itself, and of Shape::multiple.
inline const PositionPtr& inner_of(const Position& g) { return members_of(g).front(); }

// Of Shape::multiple: at least 2.
const Integer& copies_in(const Position& g);

// The shape under a minus sign, if there is one.
inline Shape unsigned_shape_of(const Position& g) {
  return g.shape() == Shape::negative ? inner_of(g)->shape() : g.shape();
}

// With or without a minus sign: a short value; any value, or braces.
inline bool is_bare_value(const Position& g) { return unsigned_shape_of(g) == Shape::value; }
inline bool is_bare_form(const Position& g) {
  const Shape shape = unsigned_shape_of(g);
  return shape == Shape::value || shape == Shape::braces || shape == Shape::loopy_form;
}

// The action of a move in a member, as one in the whole. Terms count from 0.
std::string in_component(std::size_t index, std::string_view action);
std::string in_one_copy(std::string_view action);
std::string playing_as(Player player, std::string_view action);

// The terms of a sum, however it was bracketed. For any other position, that position.
Positions terms_of(Engine& engine, const Position& g);

// Two copies of an impartial game are worth 0, whatever their signs, so their value is not needed.
struct CancelledPairs {
  Positions paired;  // one of each form
  PositionPtr rest;  // with the value of the whole, though not its moves
};

// For a sum or a multiple of a few dozen terms at most. Nothing unless it has such a pair whose
// value is not known yet.
std::optional<CancelledPairs> cancel_pairs(Engine& engine, const Position& g);

}  // namespace upstar
