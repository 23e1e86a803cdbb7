#pragma once

#include "values/surreal/number.hpp"

// The ordinals among the numbers. Their own sum is not commutative: 1 + ω is ω.
namespace upstar::surreal {

bool is_ordinal(const Surreal& x);

// All the arguments below are ordinals.

// a, and then b.
Surreal followed_by(Guard& guard, const Surreal& a, const Surreal& b);
// What is left of `whole` after its `start`, which is no longer than it.
Surreal left_after(Guard& guard, const Surreal& whole, const Surreal& start);
// a, ω times over.
Surreal repeated_for_ever(Guard& guard, const Surreal& a);
// ω^power, `times` times over.
Surreal blocks_of(Guard& guard, const Surreal& power, const Surreal& times);

// The terms whose exponent is at least that.
Surreal terms_from(Guard& guard, const Surreal& a, const Surreal& exponent);
// The n of λ + n, where λ is 0 or a limit.
Integer finite_part(const Surreal& a);

// The coefficients of each power of ω add in binary, without carrying.
Surreal nim_sum(Guard& guard, const Surreal& a, const Surreal& b);

}  // namespace upstar::surreal
