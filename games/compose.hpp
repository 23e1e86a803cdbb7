#pragma once

#include "games/position.hpp"

// Positions that come from values and from other positions. None of these computes a value.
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

}  // namespace upstar
