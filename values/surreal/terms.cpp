#include "values/surreal/terms.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <utility>

#include "values/support/errors.hpp"
#include "values/surreal/limits.hpp"

namespace upstar::surreal {

Terms sum(Guard& guard, const Terms& a, const Terms& b) {
  Terms all;
  auto x = a.begin();
  auto y = b.begin();
  while (x != a.end() && y != b.end()) {
    guard.poll();
    const auto order = x->exponent <=> y->exponent;
    if (order != 0) {
      all.push_back(order > 0 ? *x++ : *y++);
      continue;
    }
    Rational both = x->coefficient + y->coefficient;
    if (!both.is_zero()) all.push_back({x->exponent, std::move(both)});
    ++x;
    ++y;
  }
  all.insert(all.end(), x, a.end());
  all.insert(all.end(), y, b.end());
  return all;
}

Terms product(Guard& guard, const Terms& a, const Terms& b) {
  if (a.size() == 1) return scaled(b, a.front());
  if (b.size() == 1) return scaled(a, b.front());
  std::map<Surreal, Rational, std::greater<>> gathered;
  for (const Term& x : a) {
    for (const Term& y : b) {
      guard.poll();
      gathered[x.exponent + y.exponent] += x.coefficient * y.coefficient;
    }
    if (gathered.size() > limits::surreal_terms_in_passing) reject_term_count();
  }
  Terms all;
  for (auto& [exponent, coefficient] : gathered) {
    if (!coefficient.is_zero()) all.push_back({exponent, std::move(coefficient)});
  }
  return all;
}

Terms scaled(Terms terms, const Term& factor) {
  for (Term& term : terms) {
    term = {term.exponent + factor.exponent, term.coefficient * factor.coefficient};
  }
  return terms;
}

Term ratio(const Term& a, const Term& b) {
  return {a.exponent - b.exponent, a.coefficient / b.coefficient};
}

void reject_term_count() {
  throw LimitReached(fmt::format("this needs a sum of more powers of ω than the limit of {}",
                                 limits::surreal_terms));
}

}  // namespace upstar::surreal
