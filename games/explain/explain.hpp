#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/explain/working.hpp"

// The working behind an answer. Each explanation ends with the answer and what it means for play.
namespace upstar {

// A program can follow a far longer simplification than fits on a person's screen.
enum class Audience : std::uint8_t { person, program };

Explanation explain_value(Engine& engine, const Position& g, Notation notation,
                          Audience audience = Audience::person);
// Without the value: a winning move for each player who has one.
Explanation explain_winner(Engine& engine, const Position& g, Notation notation);
Explanation explain_misere_winner(Engine& engine, const Position& g, Notation notation);
Explanation explain_nim_sum(Engine& engine, const std::vector<Integer>& terms, Notation notation);
Explanation explain_comparison(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                               Notation notation);
Explanation explain_temperature(Engine& engine, const Position& g, Notation notation);
Explanation explain_atomic_weight(Engine& engine, const Position& g, Notation notation);

// Ends the working with the moves that were asked for, of a kind such as "winning".
void add_chosen_moves(Explanation& explanation, Engine& engine, std::string_view kind,
                      const Moves& moves, Notation notation);

// For a failed check, a few lines: the true relation of g to h, who wins g - h and with which move,
// and the value of each part of a sum.
std::vector<Step> comparison_witness(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                                     Notation notation);

// For a failed check on a position that is not canonical: the option that is still dominated or
// reversible.
std::string why_not_canonical(Engine& engine, const Position& g, Notation notation);

}  // namespace upstar
