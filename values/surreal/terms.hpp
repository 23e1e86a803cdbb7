#pragma once

#include <cstddef>

#include "values/surreal/number.hpp"

// Arithmetic on finite sums of powers of ω.
namespace upstar::surreal {

using Term = Surreal::Term;
using Terms = Surreal::Terms;

Terms sum(Guard& guard, const Terms& a, const Terms& b);
Terms product(Guard& guard, const Terms& a, const Terms& b);
// The factor is not 0.
Terms scaled(Terms terms, const Term& factor);
Term ratio(const Term& a, const Term& b);

// Divides both by their greatest common factor. Neither is 0.
void cancel_common_factor(Guard& guard, Terms& a, Terms& b);

// Throws the LimitReached for a sum with too many terms.
[[noreturn]] void reject_term_count();

}  // namespace upstar::surreal
