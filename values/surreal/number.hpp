#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "values/notation.hpp"
#include "values/numbers/rational.hpp"
#include "values/support/guard.hpp"

namespace upstar {

// A number in the field of quotients of finite sums of terms r·ω^x, where r is rational and x is
// such a number too. It is kept in lowest terms, so equal numbers are alike. One that involves ω
// polls the guard that it was made with, and throws LimitReached past values/surreal/limits.hpp.
class Surreal {
 public:
  struct Term;
  // Conway's normal form: the exponents fall, and no coefficient is 0.
  using Terms = std::vector<Term>;

  Surreal() = default;
  Surreal(Rational x) : rational_(std::move(x)) {}
  Surreal(Integer n) : rational_(std::move(n)) {}
  template <std::integral Word>
  Surreal(Word n) : rational_(n) {}

  static Surreal omega_to(Guard& guard, Surreal exponent);
  static Surreal sum_of(Guard& guard, Terms terms);

  // Null unless it is one.
  const Rational* as_rational() const { return fraction_ == nullptr ? &rational_ : nullptr; }
  bool is_dyadic() const { return fraction_ == nullptr && rational_.is_dyadic(); }
  bool is_zero() const { return fraction_ == nullptr && rational_.is_zero(); }
  int sign() const;

  Terms numerator() const;
  // Its first term is 1.
  Terms denominator() const;
  // Whether the denominator is 1. If not, the normal form is an endless series.
  bool is_finite_sum() const;
  // The largest term of the normal form. For 0 it is 0·ω^0.
  Term leading_term() const;
  // That term's exponent.
  Surreal degree() const;

  std::uint64_t hash() const;

  friend bool operator==(const Surreal& a, const Surreal& b);
  friend std::strong_ordering operator<=>(const Surreal& a, const Surreal& b);
  friend Surreal operator+(const Surreal& a, const Surreal& b);
  friend Surreal operator-(const Surreal& a, const Surreal& b) { return a + -b; }
  friend Surreal operator*(const Surreal& a, const Surreal& b);
  // Throws Error on a zero divisor.
  friend Surreal operator/(const Surreal& a, const Surreal& b) { return a * b.inverse(); }
  Surreal operator-() const;
  Surreal& operator+=(const Surreal& other) { return *this = *this + other; }
  Surreal& operator-=(const Surreal& other) { return *this = *this - other; }

  friend Surreal power(const Surreal& base, const Integer& exponent);

 private:
  struct Fraction;

  // The two have no common factor.
  static Surreal of_fraction(Guard& guard, Terms numerator, Terms denominator);
  // At least one of them is not rational.
  static Guard& guard_of(const Surreal& a, const Surreal& b);
  Surreal inverse() const;

  Rational rational_;  // 0 if there is a fraction
  std::shared_ptr<const Fraction> fraction_;
};

struct Surreal::Term {
  Surreal exponent;
  Rational coefficient;

  bool operator==(const Term&) const = default;
};

inline Surreal abs(const Surreal& x) { return x.sign() < 0 ? -x : x; }

// `ω^2 * 3 - ½ + 1/ω`. In book notation and in ASCII it reads back.
std::string to_text(const Surreal& x, Notation notation);

}  // namespace upstar
