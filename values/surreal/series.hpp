#pragma once

#include "values/surreal/number.hpp"

// Parts of a normal form, which for a quotient is an endless series. 1/((ω − 1)(ω^ω − 1)) has ω²
// terms, so a part is found as a quotient too, and never a term at a time.
namespace upstar::surreal {

// The terms whose exponents fall short of the first by infinitely less than `distance`, which is
// positive. x is not 0.
Surreal nearest_terms(Guard& guard, const Surreal& x, const Surreal& distance);

// The terms with a greater exponent than that.
Surreal terms_above(Guard& guard, Surreal x, const Surreal& exponent);

}  // namespace upstar::surreal
