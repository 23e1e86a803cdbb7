#pragma once

#include <optional>
#include <vector>

#include "games/explain/working.hpp"

// The working behind what is measured of a game, or made from it, and behind Nim's arithmetic. The
// arguments are such that the answer exists. Each goes one level deep, on the canonical form.
namespace upstar {

Explanation explain_birthday(Engine& engine, const Position& g, Notation notation);
// The game is a number.
Explanation explain_sign_expansion(Engine& engine, const Position& g, Notation notation);

Explanation explain_stop(Engine& engine, const Position& g, Player starter, Notation notation);
Explanation explain_incentives(Engine& engine, const Position& g, Player mover, Notation notation);

Explanation explain_temperature(Engine& engine, const Position& g, Notation notation);
Explanation explain_mean(Engine& engine, const Position& g, Notation notation);
// The tax t is not negative.
Explanation explain_wall(Engine& engine, const Position& g, Player player, const Rational& t,
                         Notation notation);

Explanation explain_cooling(Engine& engine, const Position& g, const Rational& t,
                            Notation notation);
Explanation explain_freezing(Engine& engine, const Position& g, Notation notation);
Explanation explain_heating(Engine& engine, const Position& g, Value t, Notation notation);
Explanation explain_overheating(Engine& engine, const Position& g, Value s, Value t,
                                Notation notation);

Explanation explain_atomic_weight(Engine& engine, const Position& g, Notation notation);
// Who wins, by weights. Nothing unless g is a sum of all-small games with a flower among them, or
// its ruleset weighs it and its value is out of reach.
std::optional<Explanation> explain_flower_garden(Engine& engine, const Position& g,
                                                 Notation notation);

// `numbers` may be left empty if they are too many to show.
Explanation explain_mex(Engine& engine, std::vector<Integer> numbers, const Integer& mex,
                        Notation notation);
Explanation explain_nim_sum(Engine& engine, const std::vector<Integer>& terms, Notation notation);
Explanation explain_nim_product(Engine& engine, const std::vector<Integer>& factors,
                                Notation notation);

}  // namespace upstar
