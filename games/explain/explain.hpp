#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/explain/working.hpp"

// The working behind an answer. Each explanation ends with the answer and what it means for play.
// measures.hpp has more.
namespace upstar {

// A program can follow a far longer simplification than fits on a person's screen.
enum class Audience : std::uint8_t { person, program };

Explanation explain_value(Engine& engine, const Position& g, Notation notation,
                          Audience audience = Audience::person);
// By the weights of a flower garden, by the value, or else by a search for a winning move. The
// result is the value if that is within reach, and otherwise the outcome.
Explanation explain_outcome(Engine& engine, const Position& g, Notation notation,
                            Audience audience = Audience::person);
// A proof: how each player fares going first in g − h.
Explanation explain_comparison(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                               Notation notation);

// These end with the moves of the player who is asked about, or else with those of both.
Explanation explain_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                          Notation notation);
Explanation explain_winning_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                                  Notation notation, Audience audience = Audience::person);
Explanation explain_best_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                               Notation notation);
Explanation explain_misere_winner(Engine& engine, const Position& g, Notation notation);

// "↑ is confused with *".
std::string verdict_text(std::string_view g, Relation relation, std::string_view h);

// For a failed check, a few lines: the true relation of g to h, who wins g - h and with which move,
// and the value of each part of a sum.
std::vector<Step> comparison_witness(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                                     Notation notation);

// For a failed check on a position that is not canonical: the option that is still dominated or
// reversible.
std::string why_not_canonical(Engine& engine, const Position& g, Notation notation);

}  // namespace upstar
