#pragma once

#include <optional>
#include <string>

#include "values/numbers/rational.hpp"
#include "values/player.hpp"
#include "values/support/guard.hpp"

// Dyadic numbers seen as games.
namespace upstar {

struct IntervalEnd {
  Rational at;
  bool is_included = false;
};

// The simplest number in an interval, if it holds any. A missing end is infinitely far away.
std::optional<Rational> simplest_between(const std::optional<IntervalEnd>& low,
                                         const std::optional<IntervalEnd>& high);

// The player's option in the canonical form of x.
std::optional<Rational> number_option(const Rational& x, Player player);

Integer number_birthday(const Rational& x);

// "+-+" for ¾.
std::string sign_expansion(const Guard& guard, const Rational& x);

// base : branch, with the base in canonical form: the two sign expansions joined.
Rational ordinal_sum(const Rational& base, const Rational& branch);

}  // namespace upstar
