#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

#include "values/numbers/integer.hpp"

namespace upstar {

// A fraction in lowest terms. The dyadic ones, whose denominator is a power of two, are the games
// that are numbers; arithmetic on them needs only shifts.
class Rational {
 public:
  Rational() = default;
  Rational(Integer whole) : numerator_(std::move(whole)) {}
  template <std::integral Word>
  Rational(Word whole) : numerator_(whole) {}
  // Throws Error on a zero denominator.
  Rational(const Integer& numerator, const Integer& denominator);

  // numerator / 2^exponent.
  static Rational dyadic(const Integer& numerator, std::size_t exponent);

  const Integer& numerator() const { return numerator_; }
  const Integer& denominator() const { return denominator_; }
  int sign() const { return numerator_.sign(); }
  bool is_zero() const { return numerator_.is_zero(); }
  bool is_integer() const { return denominator_ == 1; }
  bool is_dyadic() const { return denominator_.bit_length() == exponent() + 1; }
  // For a dyadic number, the k of its denominator 2^k.
  std::size_t exponent() const { return denominator_.trailing_zeros(); }

  Integer floor() const;
  Integer ceil() const;
  // Approximate, for drawing.
  double to_double() const;
  // "-19/2".
  std::string to_string() const;
  std::uint64_t hash() const;

  friend bool operator==(const Rational& a, const Rational& b) = default;
  friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);
  friend Rational operator+(const Rational& a, const Rational& b);
  friend Rational operator-(const Rational& a, const Rational& b) { return a + -b; }
  friend Rational operator*(const Rational& a, const Rational& b);
  // Throws Error on a zero divisor.
  friend Rational operator/(const Rational& a, const Rational& b);
  Rational operator-() const;
  Rational& operator+=(const Rational& other) { return *this = *this + other; }
  Rational& operator-=(const Rational& other) { return *this = *this - other; }

  friend Rational power(const Rational& base, const Integer& exponent);

 private:
  static Rational in_lowest_terms(Integer numerator, Integer denominator);

  Integer numerator_;
  Integer denominator_ = 1;
};

inline Rational abs(const Rational& x) { return x.sign() < 0 ? -x : x; }

}  // namespace upstar
