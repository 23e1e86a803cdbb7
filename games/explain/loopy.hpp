#pragma once

#include <string>
#include <vector>

#include "games/explain/working.hpp"
#include "games/loopy.hpp"

// The working behind answers about loopy games. The functions of explain.hpp hand them on to these.
namespace upstar {

// Short enough for a sentence.
std::string show_loopy(const Working& working, loopy::Game g);

// For Working::by_position(): by sidling if the game is small, and otherwise by terms or by moves.
void explain_sides(Working& working, const Position& g);
Explanation explain_loopy_value(Engine& engine, const Position& g, Notation notation);

// How the player fares going first, with a move that wins or draws. `where` may name the game.
void explain_loopy_start(Working& working, const Position& g, Player player, Convention convention,
                         std::string_view where = {});
// By backward analysis.
Explanation explain_loopy_outcome(Engine& engine, const Position& g, Convention convention,
                                  Notation notation);

// Both sides of g must be stoppers.
Explanation explain_loopy_stop(Engine& engine, loopy::Game g, Player starter, Notation notation);

// One side at a time. At least one of the games is loopy.
Explanation explain_loopy_comparison(Engine& engine, const Position& g, const Position& h,
                                     Notation notation);
std::vector<Step> loopy_comparison_witness(Engine& engine, const Position& g, const Position& h,
                                           Notation notation);

}  // namespace upstar
