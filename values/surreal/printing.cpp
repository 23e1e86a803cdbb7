#include <fmt/format.h>

#include <algorithm>

#include "values/surreal/number.hpp"
#include "values/surreal/terms.hpp"

namespace upstar {
namespace {

using surreal::Term;
using surreal::Terms;

// The exponent is positive.
std::string power_text(const Surreal& exponent, Notation notation) {
  const char* omega = notation == Notation::book    ? "ω"
                      : notation == Notation::ascii ? "omega"
                                                    : R"(\omega)";
  if (exponent == 1) return omega;
  const Rational* x = exponent.as_rational();
  const std::string text = x != nullptr ? x->to_string() : to_text(exponent, notation);
  if (notation == Notation::latex) return fmt::format("{}^{{{}}}", omega, text);
  const bool is_bare = text == omega || (x != nullptr && x->is_integer());
  return fmt::format("{}^{}", omega, is_bare ? text : "(" + text + ")");
}

// Each part is in parentheses if it would otherwise not hold together.
std::string fraction_text(const std::string& above, bool is_sum, const std::string& below,
                          bool is_compound, Notation notation) {
  if (notation == Notation::latex) return fmt::format(R"(\frac{{{}}}{{{}}})", above, below);
  return (is_sum ? "(" + above + ")" : above) + "/" + (is_compound ? "(" + below + ")" : below);
}

// Without its sign.
std::string term_text(const Term& term, Notation notation) {
  const Rational size = abs(term.coefficient);
  if (term.exponent.is_zero()) return to_text(size, notation);
  const std::string power = power_text(abs(term.exponent), notation);
  const std::string above = size.numerator().to_string();
  const std::string below = size.denominator().to_string();
  const bool is_tex = notation == Notation::latex;
  if (term.exponent.sign() < 0) {
    const std::string factor = size.is_integer() ? "" : below + (is_tex ? "" : " * ");
    return fraction_text(above, false, factor + power, !size.is_integer(), notation);
  }
  const std::string many = above == "1" ? power : power + (is_tex ? R"(\cdot )" : " * ") + above;
  return size.is_integer() ? many : fraction_text(many, false, below, false, notation);
}

std::string sum_text(const Terms& terms, Notation notation) {
  std::string text;
  for (const Term& term : terms) {
    const bool is_negative = term.coefficient.sign() < 0;
    if (text.empty()) {
      text = is_negative ? "-" : "";
    } else {
      text += is_negative ? " - " : " + ";
    }
    text += term_text(term, notation);
  }
  return text;
}

}  // namespace

std::string to_text(const Surreal& x, Notation notation) {
  if (const Rational* plain = x.as_rational()) return to_text(*plain, notation);
  if (x.is_finite_sum()) return sum_text(x.numerator(), notation);
  // Both parts are written with whole coefficients, and with no negative exponent.
  const Terms above = x.numerator();
  const Terms below = x.denominator();
  Term factor{-std::min(above.back().exponent, below.back().exponent), 1};
  for (const Terms* side : {&above, &below}) {
    for (const Term& term : *side) {
      factor.coefficient =
          factor.coefficient * (term.coefficient * factor.coefficient).denominator();
    }
  }
  return fraction_text(sum_text(surreal::scaled(above, factor), notation), above.size() > 1,
                       sum_text(surreal::scaled(below, factor), notation), true, notation);
}

}  // namespace upstar
