#pragma once

#include <optional>
#include <string>
#include <vector>

#include "values/notation.hpp"
#include "values/store.hpp"

// The powers of up, each infinitely smaller than the last, and the sums that they make.
namespace upstar {

// ↑ⁿ = {0 | ↓[n−1]*}. Throws Error unless n is at least 1.
Value up_power(Store& store, const Integer& n);

// ↑[n] = ↑ + ↑² + … + ↑ⁿ = {↑[n−1] | *}. Throws Error if n is negative.
Value up_sum(Store& store, const Integer& n);

// number + *nimber + digits[0]·↑ + digits[1]·↑² + …
struct Uptimal {
  Rational number{};
  Integer nimber{};
  std::vector<Integer> digits{};  // the last is not 0

  bool operator==(const Uptimal&) const = default;
};

// Nothing if g is no such sum.
std::optional<Uptimal> uptimal_expansion(Store& store, Value g);

// "0.11" for ↑ + ↑², "*.21-" for * + ⇑ − ↑².
std::string to_text(const Uptimal& uptimal, Notation notation);

}  // namespace upstar
