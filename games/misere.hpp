#pragma once

#include <optional>

#include "games/position.hpp"

namespace upstar {
class Working;
}  // namespace upstar

// What the search for a misère winner asks of the theory of impartial games. Each answer takes a
// bounded effort, and is nothing if the game is not impartial or the theory cannot reach it.
namespace upstar::misere {

// Whether to ask before any search: g has heaps, or is made of parts that have been studied.
bool prefers_theory(Engine& engine, const Position& g);

std::optional<Outcome> outcome_by_theory(Engine& engine, const Position& g);
// Two may lead to the same form.
std::optional<Moves> winning_moves_by_theory(Engine& engine, const Position& g, Player player);

// Writes the steps to the winner by tameness or by a quotient, and says whether it could.
bool explain_by_theory(Working& working, const Position& g);

}  // namespace upstar::misere
