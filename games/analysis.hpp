#pragma once

#include "games/position.hpp"

// Questions about any position.
namespace upstar {

// These two avoid canonical forms where a ruleset can search for the winner instead. A loopy game
// may be drawn, so its outcome is for loopy_outcome(), in games/loopy.hpp, in either convention.
Outcome outcome(Engine& engine, const Position& g);
Relation compare(Engine& engine, const Position& g, const Position& h);

// g - h, whose outcome is the relation of g to h. It is g alone if h is plainly 0. Both must
// be short, as only then is g - g a second-player win.
PositionPtr difference_position(Engine& engine, const Position& g, const Position& h);

// In the three lists of moves, moves that give the same form appear once.
Moves distinct_moves(Engine& engine, const Position& g, Player player);
// In a loopy game, the progressing_moves().
Moves winning_moves(Engine& engine, const Position& g, Player player);
// Those that no other move beats.
Moves best_moves(Engine& engine, const Position& g, Player player);

// g and all that play can reach from it, each form once, nearest first.
Positions followers(Engine& engine, const PositionPtr& g);

// Whether the position as written is its own canonical form, at every depth.
bool is_canonical(Engine& engine, const Position& g);

// Misère play: whoever cannot move wins.
Outcome misere_outcome(Engine& engine, const Position& g);
Moves misere_winning_moves(Engine& engine, const Position& g, Player player);

// The form, cut after `most` characters. A form that shares its parts can be exponentially long.
std::string brief_form(Engine& engine, const Position& g, Notation notation, std::size_t most);

// "take 8 from heap 1 → nim(9, 14, 7)".
std::string to_text(Engine& engine, const Move& move, Notation notation);

}  // namespace upstar
