#include "values/surreal/series.hpp"

#include <utility>

#include "values/surreal/limits.hpp"
#include "values/surreal/terms.hpp"

namespace upstar::surreal {

Surreal nearest_terms(Guard& guard, const Surreal& x, const Surreal& distance) {
  const auto start_of = [&](Terms terms) {
    const Surreal first = terms.front().exponent;
    std::erase_if(terms, [&](const Term& term) {
      return term.exponent != first && (first - term.exponent).degree() >= distance.degree();
    });
    return Surreal::sum_of(guard, std::move(terms));
  };
  return start_of(x.numerator()) / start_of(x.denominator());
}

Surreal terms_above(Guard& guard, Surreal x, const Surreal& exponent) {
  Surreal taken;
  for (std::size_t parts = 0; !x.is_zero() && x.degree() > exponent; ++parts) {
    if (parts == limits::surreal_terms) reject_term_count();
    const Surreal part = nearest_terms(guard, x, x.degree() - exponent);
    taken += part;
    x -= part;
  }
  return taken;
}

}  // namespace upstar::surreal
