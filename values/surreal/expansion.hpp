#pragma once

#include "values/surreal/signs.hpp"

// Between a number's normal form and its signs, by Gonshor's rules. The signs of a sum are those of
// its terms, one after another. Those of r·ω^x are:
//
// - a plus;
// - for each sign of x that has p pluses before it, ω^(p+1) such signs;
// - for each sign of r after its first, ω^p such signs, where x has p pluses in all;
//
// all reversed if r is negative. But a minus of x is left out if an earlier exponent has the same
// signs up to and including it, or if it directly follows the whole of the last exponent, and the
// last coefficient was not dyadic.
namespace upstar::surreal {

// Throws Error if the signs never settle into a repeat.
Signs signs_of(Guard& guard, const Surreal& x);

// The length of its signs. Throws Error for the few numbers that docs/infinite.md names.
Surreal birthday(Guard& guard, const Surreal& x);

// Throws Error if the normal form is a series that is no quotient of finite sums.
Surreal number_of(Guard& guard, const Signs& signs);

}  // namespace upstar::surreal
