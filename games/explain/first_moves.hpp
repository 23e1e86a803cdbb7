#pragma once

#include "games/explain/working.hpp"

// The working behind a winner that is known without a value.
namespace upstar {

// How each player fares going first.
Outcome explain_first_moves(Working& working, const Position& g);

// A move that wins, for a player who has one.
void explain_winning_start(Working& working, const Position& g, Player player);

}  // namespace upstar
