#include "values/surreal/simplest.hpp"

#include <algorithm>
#include <utility>

#include "values/surreal.hpp"
#include "values/surreal/series.hpp"

namespace upstar::surreal {
namespace {

bool is_rational(const std::optional<End>& end) { return !end || end->at.as_rational() != nullptr; }

// The ends are rational, and differ.
Rational simplest_rational(const Interval& interval) {
  std::size_t places = 1;
  for (const auto& end : {interval.low, interval.high}) {
    if (end) places += end->at.as_rational()->denominator().bit_length();
  }
  // So many binary places leave a dyadic number inside, so the ends may move inward to such.
  const auto moved = [&](const std::optional<End>& end, bool is_low) -> std::optional<IntervalEnd> {
    if (!end) return std::nullopt;
    const Rational& x = *end->at.as_rational();
    if (x.is_dyadic()) return IntervalEnd{x, end->is_included};
    const Rational scaled = x * power_of_two(places);
    return IntervalEnd{Rational::dyadic(is_low ? scaled.ceil() : scaled.floor(), places), true};
  };
  return *simplest_between(moved(interval.low, true), moved(interval.high, false));
}

// Nothing for a missing end, and for 0, which is smaller than every power of ω.
std::optional<End> degree_at(const std::optional<End>& end) {
  if (!end || end->at.is_zero()) return std::nullopt;
  return End{end->at.degree(), true};
}

// Walks down the tree of numbers a term of the normal form at a time. What has been found so far is
// taken off the ends, so the interval is that of the rest.
class Descent {
 public:
  Descent(Guard& guard, Interval interval) : guard_(guard), rest_(std::move(interval)) {}

  Surreal simplest() && {
    while (!rest_.contains(0)) {
      guard_.poll();
      if (rest_.high && rest_.high->at.sign() <= 0) mirror();
      if (is_rational(rest_.low) && is_rational(rest_.high)) {
        take(simplest_rational(rest_));
      } else if (rest_.high && rest_.low->at.leading_term() == rest_.high->at.leading_term()) {
        take(terms_above(guard_, rest_.low->at, (rest_.high->at - rest_.low->at).degree()));
      } else {
        take_simplest_term();
      }
    }
    return std::move(found_);
  }

 private:
  void mirror() {
    std::swap(rest_.low, rest_.high);
    for (std::optional<End>* end : {&rest_.low, &rest_.high}) {
      if (*end) (*end)->at = -(*end)->at;
    }
    direction_ = -direction_;
  }

  void take(const Surreal& part) {
    found_ += part * direction_;
    for (std::optional<End>* end : {&rest_.low, &rest_.high}) {
      if (*end) (*end)->at -= part;
    }
  }

  // The interval is positive, and its ends start with different terms.
  void take_simplest_term() {
    const Surreal exponent = *simplest_in(guard_, {degree_at(rest_.low), degree_at(rest_.high)});
    const Surreal power = Surreal::omega_to(guard_, exponent);
    const auto coefficient_at = [&](const std::optional<End>& end) -> std::optional<End> {
      if (!degree_at(end) || end->at.degree() != exponent) return std::nullopt;
      return End{end->at.leading_term().coefficient, true};
    };
    Interval coefficients{coefficient_at(rest_.low).value_or(End{}), coefficient_at(rest_.high)};
    for (;;) {
      const Surreal term = power * simplest_rational(coefficients);
      if (rest_.contains(term)) return take(term);
      // An end starts with this term. On the way to the next coefficient lie the term plus or minus
      // each simpler power, as ω + 1 lies between ω and ω·2, and one of those may be inside.
      const bool is_at_low = term <= rest_.low->at;
      const End past = is_at_low ? *rest_.low : *rest_.high;
      const End excess{abs(past.at - term), past.is_included};
      if (simplest_in(guard_, {degree_at(excess), End{exponent, true}}) != exponent) {
        take(term);
        if (!is_at_low) mirror();
        rest_ = {excess, End{power}};
        return;
      }
      (is_at_low ? coefficients.low : coefficients.high)->is_included = false;
    }
  }

  Guard& guard_;
  Interval rest_;
  Surreal found_;
  int direction_ = 1;  // the sign with which the rest counts
};

}  // namespace

bool Interval::contains(const Surreal& x) const {
  return (!low || (low->is_included ? low->at <= x : low->at < x)) &&
         (!high || (high->is_included ? x <= high->at : x < high->at));
}

std::optional<Surreal> simplest_in(Guard& guard, Interval interval) {
  if (interval.low && interval.high && interval.low->at >= interval.high->at) {
    const Surreal& only = interval.low->at;
    return interval.contains(only) ? std::optional(only) : std::nullopt;
  }
  return Descent(guard, std::move(interval)).simplest();
}

Surreal common_ancestor(Guard& guard, const Surreal& a, const Surreal& b) {
  return *simplest_in(guard, {End{std::min(a, b), true}, End{std::max(a, b), true}});
}

}  // namespace upstar::surreal
