#pragma once

#include <span>
#include <string>

#include "games/explain/step.hpp"
#include "values/notation.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

// Paragraphs, lists and tables for LaTeX's text mode, with no final newline. The steps are in that
// notation. Their figures are drawn only if the document loads TikZ.
std::string steps_in_tex(Guard& guard, std::span<const Step> steps, Notation notation);

}  // namespace upstar::pictures
