#pragma once

#include <span>
#include <string>
#include <string_view>

#include "games/explain/step.hpp"
#include "values/notation.hpp"

// The working for a screen that is `columns` characters wide. Nothing has a final newline.
namespace upstar::pictures {

// Each line keeps its indent. It breaks between words, and inside a form only if that is too long
// for a line of its own.
std::string wrapped(std::string_view text, int columns);

// Wrapped, and with the figures drawn small. Control characters must have been escaped.
std::string steps_on_screen(std::span<const Step> steps, Notation notation, int columns,
                            bool has_colour);

}  // namespace upstar::pictures
