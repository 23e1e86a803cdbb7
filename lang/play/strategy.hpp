#pragma once

#include <optional>

#include "games/loopy.hpp"

namespace upstar {

std::optional<Move> winning_move(Engine& engine, const Position& g, Player player,
                                 Convention convention);

// A winning move if there is one, or else one that draws. Where there is a choice of moves that do
// not win, it leaves the opponent room to go wrong.
// Nothing if the player cannot move.
std::optional<Move> computer_move(Engine& engine, const Position& g, Player player,
                                  Convention convention);

}  // namespace upstar
