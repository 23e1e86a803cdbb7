#pragma once

#include <string>

#include "games/misere/quotient.hpp"

namespace upstar::misere {

// `⟨a, b | a² = 1, b³ = b⟩`, on one line.
std::string presentation_text(const Quotient& quotient, Notation notation);

// The presentation, the P-portion and the images, on several lines or as TeX for math mode.
std::string quotient_text(Engine& engine, const Quotient& quotient, Notation notation);

}  // namespace upstar::misere
