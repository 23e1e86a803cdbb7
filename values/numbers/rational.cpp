#include "values/numbers/rational.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "values/support/errors.hpp"
#include "values/support/hash.hpp"

namespace upstar {
namespace {

// Sums of products of these fit a word.
bool is_small_dyadic(const Rational& x) {
  const auto is_small = [](const Integer& n) {
    return n.is_word() && n.word() > INT32_MIN && n.word() <= INT32_MAX;
  };
  return is_small(x.numerator()) && is_small(x.denominator()) &&
         (x.denominator().word() & (x.denominator().word() - 1)) == 0;
}

}  // namespace

Rational::Rational(const Integer& numerator, const Integer& denominator) {
  if (denominator.is_zero()) throw Error("division by zero");
  const Integer common = gcd(numerator, denominator) * denominator.sign();
  numerator_ = floor_div(numerator, common);
  denominator_ = floor_div(denominator, common);
}

Rational Rational::in_lowest_terms(Integer numerator, Integer denominator) {
  Rational result(std::move(numerator));
  result.denominator_ = std::move(denominator);
  return result;
}

Rational Rational::dyadic(const Integer& numerator, std::size_t exponent) {
  if (numerator.is_zero()) return {};
  const std::size_t common = std::min(exponent, numerator.trailing_zeros());
  return in_lowest_terms(numerator >> common, Integer(1) << (exponent - common));
}

Integer Rational::floor() const {
  return is_dyadic() ? numerator_ >> exponent() : floor_div(numerator_, denominator_);
}

Integer Rational::ceil() const { return is_integer() ? numerator_ : floor() + 1; }

double Rational::to_double() const {
  const auto excess = [](const Integer& n) {
    return std::max<std::size_t>(n.bit_length(), 62) - 62;
  };
  const std::size_t above = excess(numerator_);
  const std::size_t below = excess(denominator_);
  const double quotient = static_cast<double>((numerator_ >> above).word()) /
                          static_cast<double>((denominator_ >> below).word());
  return std::ldexp(quotient, static_cast<int>(above) - static_cast<int>(below));
}

std::string Rational::to_string() const {
  return is_integer() ? numerator_.to_string()
                      : numerator_.to_string() + "/" + denominator_.to_string();
}

std::uint64_t Rational::hash() const { return mix(numerator_.hash(), denominator_.hash()); }

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
  if (a.denominator_ == b.denominator_ || a.sign() != b.sign()) {
    return a.numerator_ <=> b.numerator_;
  }
  if (!a.is_dyadic() || !b.is_dyadic()) {
    return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
  }
  if (a.exponent() < b.exponent()) return 0 <=> (b <=> a);
  // a is the finer, so it is not a multiple of b's unit: rounding it down loses something.
  const bool is_less = (a.numerator_ >> (a.exponent() - b.exponent())) < b.numerator_;
  return is_less ? std::strong_ordering::less : std::strong_ordering::greater;
}

Rational operator+(const Rational& a, const Rational& b) {
  if (a.is_integer() && b.is_integer()) return a.numerator_ + b.numerator_;
  if (is_small_dyadic(a) && is_small_dyadic(b)) {
    // The product of the denominators is a power of 2 too.
    const std::int64_t above =
        a.numerator_.word() * b.denominator_.word() + b.numerator_.word() * a.denominator_.word();
    const std::int64_t below = a.denominator_.word() * b.denominator_.word();
    const int common = std::countr_zero(static_cast<std::uint64_t>(above | below));
    return Rational::in_lowest_terms(above >> common, below >> common);
  }
  if (!a.is_dyadic() || !b.is_dyadic()) {
    return {a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_,
            a.denominator_ * b.denominator_};
  }
  const std::size_t exponent = std::max(a.exponent(), b.exponent());
  return Rational::dyadic(
      (a.numerator_ << (exponent - a.exponent())) + (b.numerator_ << (exponent - b.exponent())),
      exponent);
}

Rational operator*(const Rational& a, const Rational& b) {
  const Integer numerator = a.numerator_ * b.numerator_;
  if (a.is_dyadic() && b.is_dyadic()) {
    return Rational::dyadic(numerator, a.exponent() + b.exponent());
  }
  return {numerator, a.denominator_ * b.denominator_};
}

Rational operator/(const Rational& a, const Rational& b) {
  if (b.is_zero()) throw Error("division by zero");
  return a * Rational::in_lowest_terms(b.denominator_ * b.sign(), abs(b.numerator_));
}

Rational Rational::operator-() const { return in_lowest_terms(-numerator_, denominator_); }

Rational power(const Rational& base, const Integer& exponent) {
  if (exponent.sign() < 0) return power(1 / base, -exponent);
  return Rational::in_lowest_terms(power(base.numerator_, exponent),
                                   power(base.denominator_, exponent));
}

}  // namespace upstar
