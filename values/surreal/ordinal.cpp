#include "values/surreal/ordinal.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "values/surreal/terms.hpp"

namespace upstar::surreal {

bool is_ordinal(const Surreal& x) {
  return x.is_finite_sum() && std::ranges::all_of(x.numerator(), [](const Term& term) {
           return term.coefficient.is_integer() && term.coefficient.sign() > 0 &&
                  is_ordinal(term.exponent);
         });
}

Surreal followed_by(Guard& guard, const Surreal& a, const Surreal& b) {
  return (b.as_rational() != nullptr ? a : terms_from(guard, a, b.degree())) + b;
}

Surreal left_after(Guard& guard, const Surreal& whole, const Surreal& start) {
  return whole - terms_from(guard, start, (whole - start).degree());
}

Surreal repeated_for_ever(Guard& guard, const Surreal& a) {
  return a.is_zero() ? a : Surreal::omega_to(guard, a.degree() + 1);
}

Surreal blocks_of(Guard& guard, const Surreal& power, const Surreal& times) {
  Terms terms = times.numerator();
  for (Term& term : terms) term.exponent = followed_by(guard, power, term.exponent);
  return Surreal::sum_of(guard, std::move(terms));
}

Surreal terms_from(Guard& guard, const Surreal& a, const Surreal& exponent) {
  Terms terms = a.numerator();
  std::erase_if(terms, [&](const Term& term) { return term.exponent < exponent; });
  return Surreal::sum_of(guard, std::move(terms));
}

Integer finite_part(const Surreal& a) {
  const Terms terms = a.numerator();
  if (terms.empty() || !terms.back().exponent.is_zero()) return 0;
  return terms.back().coefficient.numerator();
}

Surreal nim_sum(Guard& guard, const Surreal& a, const Surreal& b) {
  std::map<Surreal, Integer, std::greater<>> columns;
  for (const Surreal* heap : {&a, &b}) {
    for (const Term& term : heap->numerator()) {
      columns[term.exponent] ^= term.coefficient.numerator();
    }
  }
  Terms terms;
  for (const auto& [exponent, count] : columns) {
    if (!count.is_zero()) terms.push_back({exponent, count});
  }
  return Surreal::sum_of(guard, std::move(terms));
}

}  // namespace upstar::surreal
