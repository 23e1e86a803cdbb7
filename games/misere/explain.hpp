#pragma once

#include "games/explain/working.hpp"
#include "games/misere/forms.hpp"
#include "games/misere/quotient.hpp"

// The working behind the answers of misère theory. The games are impartial.
namespace upstar::misere {

// The options' forms, and Conway's reduction.
Explanation explain_form(Engine& engine, const Position& g, Notation notation);
Explanation explain_form_birthday(Engine& engine, const Position& g, Notation notation);
// How the forms of g and h are known to be equal, or a game that tells them apart.
Step equality_step(Engine& engine, Form g, Form h, Notation notation);

Explanation explain_misere_nim_value(Engine& engine, const Position& g, Notation notation);
Explanation explain_genus(Engine& engine, const Position& g, Notation notation);
Explanation explain_temper(Engine& engine, const Position& g, Temper temper, Notation notation);

// How it grew, and what was proved.
Explanation explain_quotient(Engine& engine, const Quotient& quotient, Notation notation);
Explanation explain_quotient_period(Engine& engine, const Quotient& quotient, Notation notation);

}  // namespace upstar::misere
