#pragma once

#include "games/compounds/compound.hpp"

// A move in a compound is made of moves in its components.
namespace upstar::compounds {

Moves joint_moves(Engine& engine, const Compound& compound, Player player);
Positions joint_options(Engine& engine, const Compound& compound, Player player);

// In the selective sum of these impartial games: a winning move in each one that has any.
Moves winning_selections(Engine& engine, std::span<const PositionPtr> games, Player player);

}  // namespace upstar::compounds
