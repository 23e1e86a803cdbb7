#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "values/misere/forms.hpp"
#include "values/notation.hpp"

// A form's text can be exponentially long, so these stop soon after `most` bytes.
namespace upstar::misere {

// `{{*2},0}`.
std::string braces_text(const FormStore& store, Form g, Notation notation,
                        std::size_t most = SIZE_MAX);

// `2₊0`, or `2#0`: the options side by side, with a mark for a game that has just one. A heap of
// 10 or more stands in square brackets.
std::string conway_name(const FormStore& store, Form g, Notation notation,
                        std::size_t most = SIZE_MAX);

// Digits and parentheses, raised: `¹⁴⁶`, `^146` or `^{146}`.
std::string raised(std::string_view digits, Notation notation);
// The text with each run of raised characters spelt in ASCII.
std::string lowered(std::string_view text);

}  // namespace upstar::misere
