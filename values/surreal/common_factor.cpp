#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "values/surreal/limits.hpp"
#include "values/surreal/polynomial.hpp"
#include "values/surreal/terms.hpp"

// The exponents of two sums are whole multiples of a few independent numbers. With ω to each of
// those as a variable, the sums are polynomials.
namespace upstar::surreal {
namespace {

// The greatest rational of which both are whole multiples.
Rational common_unit(const Rational& a, const Rational& b) {
  return {abs(gcd(a.numerator() * b.denominator(), b.numerator() * a.denominator())),
          a.denominator() * b.denominator()};
}

class Variables {
 public:
  Variables(Guard& guard, const Terms& a, const Terms& b) : guard_(guard), sides_{&a, &b} {
    for (const Terms* side : sides_) {
      for (const Term& term : *side) {
        scale_ = scale_ * Surreal::sum_of(guard, (term.exponent * scale_).denominator());
      }
    }
    for (const auto& [power, amounts] : coordinates()) add_variable(power, amounts);
  }

  // Of the first sum or the second, up to a factor that is a single term.
  Polynomial polynomial(std::size_t side) const {
    Rational unit;
    for (const Term& term : *sides_[side]) unit = common_unit(unit, term.coefficient);
    Polynomial p;
    for (std::size_t index = 0; const Term& term : *sides_[side]) {
      p.emplace(degrees_[side][index++], (term.coefficient / unit).numerator());
    }
    return p;
  }

  // The multiple of p that starts with that term.
  Terms terms_of(const Polynomial& p, const Term& first) const {
    Terms terms;
    for (const auto& [degrees, coefficient] : p) {
      guard_.poll();
      Surreal exponent;
      for (std::size_t index = 0; index < units_.size(); ++index) {
        exponent += units_[index] * degrees[index];
      }
      terms.push_back({exponent / scale_, coefficient});
    }
    std::ranges::sort(terms, std::greater(), &Term::exponent);
    const Term factor = ratio(first, terms.front());
    return scaled(std::move(terms), factor);
  }

 private:
  // For each term of each sum.
  using Amounts = std::array<std::vector<Rational>, 2>;

  // How much of each power of ω the scaled exponents have.
  std::map<Surreal, Amounts> coordinates() {
    std::map<Surreal, Amounts> all;
    for (std::size_t side = 0; side < 2; ++side) {
      degrees_[side].resize(sides_[side]->size());
      for (std::size_t index = 0; index < sides_[side]->size(); ++index) {
        for (const Term& part : ((*sides_[side])[index].exponent * scale_).numerator()) {
          guard_.poll();
          Amounts& amounts = all[part.exponent];
          for (std::size_t each = 0; each < 2; ++each) amounts[each].resize(sides_[each]->size());
          amounts[side][index] = part.coefficient;
        }
      }
    }
    return all;
  }

  void add_variable(const Surreal& power, Amounts amounts) {
    Rational unit;
    for (std::vector<Rational>& side : amounts) {
      const Rational least = *std::ranges::min_element(side);
      for (Rational& amount : side) unit = common_unit(unit, amount -= least);
    }
    if (unit.is_zero()) return;
    // The search recurses on the variables, and each at least doubles its integer.
    constexpr std::size_t most_variables = 64;
    if (units_.size() == most_variables) reject_degrees();
    units_.push_back(Surreal::omega_to(guard_, power) * unit);
    for (std::size_t side = 0; side < 2; ++side) {
      for (std::size_t index = 0; index < amounts[side].size(); ++index) {
        guard_.poll();
        const Integer degree = (amounts[side][index] / unit).numerator();
        if (degree > limits::common_factor_bits) reject_degrees();
        degrees_[side][index].push_back(degree.word());
      }
    }
  }

  Guard& guard_;
  std::array<const Terms*, 2> sides_;
  Surreal scale_ = 1;           // makes every exponent a finite sum
  std::vector<Surreal> units_;  // the scaled exponent of each variable
  std::array<std::vector<Degrees>, 2> degrees_;
};

}  // namespace

void cancel_common_factor(Guard& guard, Terms& a, Terms& b) {
  if (a.size() == 1 || b.size() == 1) return;
  if (a.size() == b.size() && scaled(b, ratio(a.front(), b.front())) == a) {
    a.resize(1);
    b.resize(1);
    return;
  }
  const Variables variables(guard, a, b);
  const Polynomial ours = variables.polynomial(0);
  const Polynomial theirs = variables.polynomial(1);
  const Polynomial common = greatest_common_factor(guard, ours, theirs);
  if (common.size() == 1) return;
  a = variables.terms_of(*exact_quotient(guard, ours, common), a.front());
  b = variables.terms_of(*exact_quotient(guard, theirs, common), b.front());
}

}  // namespace upstar::surreal
