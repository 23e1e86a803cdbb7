#pragma once

#include "games/compounds/lengths.hpp"
#include "games/explain/working.hpp"

namespace upstar::compounds {

// The steps to the value of a compound.
void explain_compound(Working& working, const Position& g);

// For a sum of impartial games. Says whether that settles the value, as it does if that is 0.
bool explain_winner_of_sum(Working& working, const Compound& sum);

// g is impartial.
Explanation explain_length(Engine& engine, const Position& g, Length length, Notation notation);

}  // namespace upstar::compounds
