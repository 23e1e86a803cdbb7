#pragma once

#include <span>
#include <string>

#include "games/heaps/period.hpp"
#include "values/notation.hpp"
#include "values/numbers/integer.hpp"

namespace upstar::heaps {

// "3, 4, 5".
std::string comma_separated(std::span<const Integer> numbers);

// Short enough for a sentence.
std::string brief(const Integer& number);

// "0, 1, 2, 4", or "0 to 17, 19, 24 to 31". The values rise.
std::string runs_text(std::span<const Integer> values, Notation notation);

// What the period is, and why it holds for ever.
std::string period_text(const Rules& rules, const Period& period, Notation notation);

}  // namespace upstar::heaps
