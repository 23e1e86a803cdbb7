#include "values/surreal/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "values/support/errors.hpp"
#include "values/surreal/limits.hpp"
#include "values/surreal/terms.hpp"

namespace upstar {

struct Surreal::Fraction {
  Guard* guard;
  Terms numerator;
  Terms denominator;
  std::size_t levels = 1;  // of exponents within exponents
  std::uint64_t hash = 0;
};

Surreal Surreal::of_fraction(Guard& guard, Terms numerator, Terms denominator) {
  guard.poll();
  if (numerator.empty()) return {};
  if (const Term one{0, 1}; denominator.front() != one) {
    const Term unit = surreal::ratio(one, denominator.front());
    numerator = surreal::scaled(std::move(numerator), unit);
    denominator = surreal::scaled(std::move(denominator), unit);
  }
  if (numerator.size() == 1 && denominator.size() == 1 && numerator.front().exponent.is_zero()) {
    return numerator.front().coefficient;
  }
  Fraction made{&guard, std::move(numerator), std::move(denominator)};
  for (const Terms* side : {&made.numerator, &made.denominator}) {
    if (side->size() > limits::surreal_terms) surreal::reject_term_count();
    for (const auto& [exponent, coefficient] : *side) {
      made.hash = mix(made.hash, mix(exponent.hash(), coefficient.hash()));
      if (exponent.fraction_) made.levels = std::max(made.levels, exponent.fraction_->levels + 1);
    }
  }
  if (made.levels > limits::surreal_levels) {
    throw LimitReached(fmt::format("this needs a tower of powers of ω higher than the limit of {}",
                                   limits::surreal_levels));
  }
  Surreal x;
  x.fraction_ = std::make_shared<const Fraction>(std::move(made));
  return x;
}

Surreal Surreal::omega_to(Guard& guard, Surreal exponent) {
  return sum_of(guard, {{std::move(exponent), 1}});
}

Surreal Surreal::sum_of(Guard& guard, Terms terms) {
  return of_fraction(guard, std::move(terms), {{0, 1}});
}

Guard& Surreal::guard_of(const Surreal& a, const Surreal& b) {
  Guard& guard = *(a.fraction_ ? a : b).fraction_->guard;
  guard.poll();
  return guard;
}

int Surreal::sign() const {
  return fraction_ ? fraction_->numerator.front().coefficient.sign() : rational_.sign();
}

Surreal::Terms Surreal::numerator() const {
  if (fraction_) return fraction_->numerator;
  return is_zero() ? Terms() : Terms{{0, rational_}};
}

Surreal::Terms Surreal::denominator() const {
  return fraction_ ? fraction_->denominator : Terms{{0, 1}};
}

bool Surreal::is_finite_sum() const { return !fraction_ || fraction_->denominator.size() == 1; }

Surreal::Term Surreal::leading_term() const {
  return fraction_ ? fraction_->numerator.front() : Term{0, rational_};
}

Surreal Surreal::degree() const { return leading_term().exponent; }

std::uint64_t Surreal::hash() const { return fraction_ ? fraction_->hash : rational_.hash(); }

bool operator==(const Surreal& a, const Surreal& b) {
  if (a.fraction_ == b.fraction_) return a.rational_ == b.rational_;
  if (!a.fraction_ || !b.fraction_ || a.fraction_->hash != b.fraction_->hash) return false;
  Surreal::guard_of(a, b);
  return a.fraction_->numerator == b.fraction_->numerator &&
         a.fraction_->denominator == b.fraction_->denominator;
}

std::strong_ordering operator<=>(const Surreal& a, const Surreal& b) {
  if (a.fraction_ == b.fraction_) return a.rational_ <=> b.rational_;
  if (a.sign() != b.sign()) return a.sign() <=> b.sign();
  Guard& guard = Surreal::guard_of(a, b);
  Surreal::Terms ours = a.numerator();
  Surreal::Terms theirs = b.numerator();
  // The denominators start with 1, so they matter only after the first term.
  if (ours.front() == theirs.front()) {
    ours = surreal::product(guard, ours, b.denominator());
    theirs = surreal::product(guard, theirs, a.denominator());
  }
  const auto [x, y] = std::ranges::mismatch(ours, theirs);
  if (y == theirs.end()) return (x == ours.end() ? 0 : x->coefficient.sign()) <=> 0;
  const auto order = x == ours.end() ? std::strong_ordering::less : x->exponent <=> y->exponent;
  if (order == 0) return x->coefficient <=> y->coefficient;
  return (order > 0 ? x->coefficient.sign() : -y->coefficient.sign()) <=> 0;
}

Surreal operator+(const Surreal& a, const Surreal& b) {
  if (a.is_zero() || b.is_zero()) return a.is_zero() ? b : a;
  if (!a.fraction_ && !b.fraction_) return a.rational_ + b.rational_;
  Guard& guard = Surreal::guard_of(a, b);
  Surreal::Terms ours = a.denominator();
  Surreal::Terms theirs = b.denominator();
  const Surreal::Terms uncancelled = ours;
  surreal::cancel_common_factor(guard, ours, theirs);
  Surreal::Terms numerator = surreal::sum(guard, surreal::product(guard, a.numerator(), theirs),
                                          surreal::product(guard, b.numerator(), ours));
  Surreal::Terms denominator = surreal::product(guard, uncancelled, theirs);
  // Only a factor of both denominators can divide the new numerator.
  if (ours != uncancelled && !numerator.empty()) {
    surreal::cancel_common_factor(guard, numerator, denominator);
  }
  return Surreal::of_fraction(guard, std::move(numerator), std::move(denominator));
}

Surreal operator*(const Surreal& a, const Surreal& b) {
  if (a.is_zero() || b.is_zero()) return {};
  if (!a.fraction_ && !b.fraction_) return a.rational_ * b.rational_;
  Guard& guard = Surreal::guard_of(a, b);
  std::array above = {a.numerator(), b.numerator()};
  std::array below = {a.denominator(), b.denominator()};
  surreal::cancel_common_factor(guard, above[0], below[1]);
  surreal::cancel_common_factor(guard, above[1], below[0]);
  return Surreal::of_fraction(guard, surreal::product(guard, above[0], above[1]),
                              surreal::product(guard, below[0], below[1]));
}

Surreal Surreal::operator-() const {
  if (!fraction_) return -rational_;
  return of_fraction(*fraction_->guard, surreal::scaled(numerator(), {0, -1}), denominator());
}

Surreal Surreal::inverse() const {
  if (!fraction_) return Rational(1) / rational_;
  return of_fraction(*fraction_->guard, denominator(), numerator());
}

Surreal power(const Surreal& base, const Integer& exponent) {
  if (!base.fraction_) return power(base.rational_, exponent);
  if (exponent.sign() < 0) return power(base.inverse(), -exponent);
  Guard& guard = *base.fraction_->guard;
  const auto raised = [&](const Surreal::Terms& terms) -> Surreal::Terms {
    const Surreal::Term& first = terms.front();
    if (terms.size() == 1) return {{first.exponent * exponent, power(first.coefficient, exponent)}};
    // A power of two terms has more terms than its exponent.
    if (exponent >= limits::surreal_terms) surreal::reject_term_count();
    Surreal::Terms all = {{0, 1}};
    for (std::int64_t factors = 0; factors < exponent.word(); ++factors) {
      all = surreal::product(guard, all, terms);
      if (all.size() > limits::surreal_terms) surreal::reject_term_count();
    }
    return all;
  };
  return Surreal::of_fraction(guard, raised(base.numerator()), raised(base.denominator()));
}

}  // namespace upstar
