#include "values/surreal.hpp"

#include <algorithm>

namespace upstar {
namespace {

std::optional<IntervalEnd> mirrored(const std::optional<IntervalEnd>& end) {
  if (!end) return std::nullopt;
  return IntervalEnd{-end->at, end->is_included};
}

// Whether x is on the allowed side of a lower end.
bool is_above(const Rational& x, const std::optional<IntervalEnd>& low) {
  return !low || x > low->at || (low->is_included && x == low->at);
}

bool is_below(const Rational& x, const std::optional<IntervalEnd>& high) {
  return !high || x < high->at || (high->is_included && x == high->at);
}

// In a positive interval that holds no integer, the number with the least denominator.
std::optional<Rational> simplest_fraction(const IntervalEnd& low, const IntervalEnd& high) {
  // One more binary place than either end has leaves room between any two different ends.
  const std::size_t places = std::max(low.at.exponent(), high.at.exponent()) + 1;
  const auto scaled = [&](const Rational& x) { return x.numerator() << (places - x.exponent()); };
  const Integer before_first = scaled(low.at) - (low.is_included ? 1 : 0);
  const Integer last = scaled(high.at) - (high.is_included ? 0 : 1);
  if (last <= before_first) return std::nullopt;
  const std::size_t spare_places = (before_first ^ last).bit_length() - 1;
  return Rational::dyadic(last >> spare_places, places - spare_places);
}

}  // namespace

std::optional<Rational> simplest_between(const std::optional<IntervalEnd>& low,
                                         const std::optional<IntervalEnd>& high) {
  if (low && high && low->at > high->at) return std::nullopt;
  if (is_above(0, low)) {
    if (is_below(0, high)) return Rational();
    const auto negative = simplest_between(mirrored(high), mirrored(low));
    return negative ? std::optional(-*negative) : std::nullopt;
  }
  const Rational whole = low->is_included ? low->at.ceil() : low->at.floor() + 1;
  return is_below(whole, high) ? whole : simplest_fraction(*low, *high);
}

std::optional<Rational> number_option(const Rational& x, Player player) {
  const int direction = player == Player::left ? -1 : 1;
  if (x.is_integer() && x.sign() != -direction) return std::nullopt;
  return Rational::dyadic(x.numerator() + direction, x.exponent());
}

Integer number_birthday(const Rational& x) { return abs(x).ceil() + x.exponent(); }

std::string sign_expansion(const Guard& guard, const Rational& x) {
  guard.require_memory(number_birthday(x).as_size().value_or(SIZE_MAX));
  const char outward = x.sign() > 0 ? '+' : '-';
  const char inward = x.sign() > 0 ? '-' : '+';
  std::string signs(*abs(x).ceil().as_size(), outward);
  if (x.is_integer()) return signs;
  // Berlekamp's rule: the first change of sign is the binary point, and the last 1 is left out.
  signs += inward;
  for (std::size_t place = x.exponent() - 1; place > 0; --place) {
    signs += x.numerator().bit(place) ? outward : inward;
  }
  return signs;
}

Rational ordinal_sum(const Rational& base, const Rational& branch) {
  if (branch.sign() < 0) return -ordinal_sum(-base, -branch);
  if (branch.is_zero() || (base.is_integer() && base.sign() >= 0)) return base + branch;
  // From here on each sign is worth half the one before. The signs of m + f, for a whole m and a
  // fraction f, then come to 1 - (2 - f) / 2^(m+1) times the base's last step.
  const Integer whole = branch.floor();
  const Rational shortfall = (2 - (branch - whole)) / power_of_two(whole + 1);
  return base + (1 - shortfall) / base.denominator();
}

}  // namespace upstar
