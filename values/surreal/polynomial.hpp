#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "values/numbers/integer.hpp"
#include "values/support/guard.hpp"

// Polynomials in several variables, for putting quotients in lowest terms.
namespace upstar::surreal {

// One for each variable.
using Degrees = std::vector<std::int64_t>;
// No coefficient is 0.
using Polynomial = std::map<Degrees, Integer, std::greater<>>;

// Up to its sign. Neither is 0.
Polynomial greatest_common_factor(Guard& guard, const Polynomial& a, const Polynomial& b);

// Nothing if there is a remainder.
std::optional<Polynomial> exact_quotient(Guard& guard, Polynomial a, const Polynomial& divisor);

// Throws the LimitReached for polynomials whose degrees are too high.
[[noreturn]] void reject_degrees();

}  // namespace upstar::surreal
