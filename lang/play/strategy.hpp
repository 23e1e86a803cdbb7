#pragma once

#include <cstdint>
#include <optional>

#include "games/position.hpp"

namespace upstar {

// Whoever cannot move loses in normal play, and wins in misère play.
enum class Convention : std::uint8_t { normal, misere };

std::optional<Move> winning_move(Engine& engine, const Position& g, Player player,
                                 Convention convention);

// A winning move if there is one, and otherwise one that leaves the opponent room to go wrong.
// Nothing if the player cannot move.
std::optional<Move> computer_move(Engine& engine, const Position& g, Player player,
                                  Convention convention);

}  // namespace upstar
