#pragma once

#include <memory>
#include <optional>

#include "games/position.hpp"
#include "values/misere/forms.hpp"
#include "values/misere/genus.hpp"

// Misère canonical forms and genera of impartial positions.
namespace upstar::misere {

// The engine's store. It outlasts forget() if a form's position does.
FormStore& store_of(Engine& engine);

// The form itself, whose moves lead to forms.
PositionPtr position_of_form(Engine& engine, Form g);
// Nothing unless position_of_form() made it.
std::optional<Form> as_form(const Position& g);

// Throws Error, which says what g is instead: partizan, loopy or infinite.
void require_impartial(Engine& engine, const Position& g);

// These call require_impartial().
Form canonical_form(Engine& engine, const Position& g);
Genus genus_of(Engine& engine, const Position& g);
// That of the canonical form, which it avoids where the genus is enough.
bool has_temper(Engine& engine, const Position& g, Temper temper);

// Whether a tame, a restive or a restless game could have this genus.
bool fits_temper(const Genus& genus, Temper temper);

}  // namespace upstar::misere
