#include "values/surreal/polynomial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "values/support/errors.hpp"
#include "values/surreal/limits.hpp"
#include "values/surreal/terms.hpp"

namespace upstar::surreal {
namespace {

void add_to(Polynomial& p, const Degrees& degrees, const Integer& coefficient) {
  const auto entry = p.try_emplace(degrees).first;
  entry->second += coefficient;
  if (entry->second.is_zero()) p.erase(entry);
}

// Divides p by the common factor of its coefficients, and gives that factor.
Integer take_content(Polynomial& p) {
  Integer content;
  for (const auto& [degrees, coefficient] : p) content = abs(gcd(content, coefficient));
  for (auto& [degrees, coefficient] : p) coefficient = floor_div(coefficient, content);
  return content;
}

Integer largest_coefficient(const Polynomial& p) {
  Integer largest;
  for (const auto& [degrees, coefficient] : p) largest = std::max(largest, abs(coefficient));
  return largest;
}

// With the last variable set to `base`.
Polynomial evaluated(Guard& guard, const Polynomial& p, const Integer& base) {
  Polynomial image;
  for (const auto& [degrees, coefficient] : p) {
    guard.poll();
    if (Integer(degrees.back()) * base.bit_length() > limits::common_factor_bits) reject_degrees();
    add_to(image, {degrees.begin(), degrees.end() - 1}, coefficient * power(base, degrees.back()));
  }
  return image;
}

// The other way: the digits of each coefficient, which may be negative, go with a new variable.
Polynomial spread(Guard& guard, const Polynomial& image, const Integer& base) {
  const Integer half = base >> 1;
  Polynomial p;
  for (const auto& [others, coefficient] : image) {
    Degrees degrees = others;
    degrees.push_back(0);
    for (Integer rest = coefficient; !rest.is_zero(); ++degrees.back()) {
      guard.poll();
      const Integer digit = floor_mod(rest + half, base) - half;
      add_to(p, degrees, digit);
      rest = floor_div(rest - digit, base);
    }
  }
  return p;
}

}  // namespace

// The heuristic of Char, Geddes and Gonnet. For a base past twice the smaller polynomial's largest
// coefficient, a candidate that divides both is the answer, and a large enough base gives one.
Polynomial greatest_common_factor(Guard& guard, const Polynomial& a, const Polynomial& b) {
  Polynomial ours = a;
  Polynomial theirs = b;
  const Integer content = abs(gcd(take_content(ours), take_content(theirs)));
  if (a.begin()->first.empty()) return {{{}, content}};
  Integer base = 2 * std::min(largest_coefficient(ours), largest_coefficient(theirs)) + 29;
  for (;; base = 3 * base * square_root(square_root(base)) + 1) {
    const Polynomial x = evaluated(guard, ours, base);
    const Polynomial y = evaluated(guard, theirs, base);
    if (x.empty() || y.empty()) continue;
    Polynomial candidate = spread(guard, greatest_common_factor(guard, x, y), base);
    take_content(candidate);
    if (!exact_quotient(guard, ours, candidate) || !exact_quotient(guard, theirs, candidate)) {
      continue;
    }
    for (auto& [degrees, coefficient] : candidate) coefficient *= content;
    return candidate;
  }
}

std::optional<Polynomial> exact_quotient(Guard& guard, Polynomial a, const Polynomial& divisor) {
  const auto& [top, lead] = *divisor.begin();
  Polynomial quotient;
  while (!a.empty()) {
    Degrees shift = a.begin()->first;
    std::ranges::transform(shift, top, shift.begin(), std::minus());
    const Integer times = floor_div(a.begin()->second, lead);
    const bool is_negative = std::ranges::any_of(shift, [](std::int64_t n) { return n < 0; });
    if (is_negative || times * lead != a.begin()->second) return std::nullopt;
    for (const auto& [degrees, coefficient] : divisor) {
      guard.poll();
      Degrees shifted = shift;
      std::ranges::transform(shifted, degrees, shifted.begin(), std::plus());
      add_to(a, shifted, -times * coefficient);
    }
    quotient.emplace(std::move(shift), times);
    if (quotient.size() > limits::surreal_terms_in_passing) reject_term_count();
  }
  return quotient;
}

void reject_degrees() {
  throw LimitReached(fmt::format(
      "the powers of ω in this quotient are too many or too far apart: putting it in lowest terms "
      "needs an integer longer than the limit of {} bits",
      limits::common_factor_bits));
}

}  // namespace upstar::surreal
