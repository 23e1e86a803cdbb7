#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "games/explain/working.hpp"

// Lists of moves, each under the name of a player who can make it.
namespace upstar {

using MovesOfPlayer = std::function<Moves(Player)>;

// Whether one list can stand for both. It is not enough that a game is impartial: in Domineering
// the players can reach the same game trees by moves that are not the same.
bool are_same_moves(Engine& engine, const Moves& lefts, const Moves& rights);

// A move in a form has no better action than "choose option 2". For such an action, this gives what
// stands before that, such as "in the base".
std::optional<std::string_view> place_of_bare_choice(std::string_view action);

// The moves of a kind such as "winning": of one player, or else of both.
void list_chosen_moves(Working& working, std::string_view kind, const Position& g,
                       std::optional<Player> asked, const MovesOfPlayer& moves_of);

// Working::by_moves for a part g of `whole`, whose moves are worded as moves in the whole.
void explain_by_moves(Working& working, const Position& g, const Position& whole,
                      const MovesOfPlayer& moves_of);

}  // namespace upstar
