#pragma once

#include <span>

#include "games/misere/forms.hpp"
#include "games/misere/quotient.hpp"
#include "lang/runtime/object.hpp"

// The types of misère theory.
namespace upstar::misere {

// What `misere(g)` gives. It serves as a position, but is equal only to the same form.
Object form_object(Engine& engine, Form g);
bool is_form_object(const Object& object);

Object genus_object(Genus genus);

// The arguments are those that misere_quotient made it from.
Object quotient_object(Quotient quotient, std::span<const Object> arguments);
// Null for any other object.
const Quotient* quotient_in(const Object& object);
// A list of elements, for an object that is a quotient.
Object p_portion_of(const Object& quotient);

}  // namespace upstar::misere
