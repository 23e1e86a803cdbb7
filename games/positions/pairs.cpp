#include <algorithm>
#include <utility>
#include <vector>

#include "games/positions/composite.hpp"

namespace upstar {
namespace {

struct Term {
  PositionPtr position;
  Integer copies;  // negative if it is subtracted
};

void gather_terms(const PositionPtr& g, const Integer& copies, std::vector<Term>& terms) {
  switch (g->shape()) {
    case Shape::sum:
      for (const PositionPtr& member : members_of(*g)) gather_terms(member, copies, terms);
      return;
    case Shape::negative:
      return gather_terms(inner_of(*g), -copies, terms);
    case Shape::multiple:
      return gather_terms(inner_of(*g), copies * copies_in(*g), terms);
    default:
      terms.push_back({g, copies});
  }
}

bool is_worth_pairing(const Term& term) {
  return !is_bare_value(*term.position) && !term.position->known_value();
}

}  // namespace

std::optional<CancelledPairs> cancel_pairs(Engine& engine, const Position& g) {
  if (g.shape() != Shape::sum && g.shape() != Shape::multiple) return std::nullopt;
  if (!g.is_short() || !positions::as<positions::Composite>(g).is_small_sum()) return std::nullopt;
  if (std::ranges::all_of(members_of(g), [](const PositionPtr& m) { return is_bare_value(*m); })) {
    return std::nullopt;
  }
  std::vector<Term> terms;
  gather_terms(g.shared_from_this(), 1, terms);
  Positions paired;
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    if (term->copies.is_zero() || !is_worth_pairing(*term)) continue;
    const auto is_twin = [&](const Term& other) {
      return !other.copies.is_zero() && is_worth_pairing(other) &&
             other.position->identity(engine) == term->position->identity(engine);
    };
    const bool is_repeated = abs(term->copies) > 1 || std::any_of(term + 1, terms.end(), is_twin);
    if (!is_repeated || !is_plainly_impartial(engine, *term->position)) continue;
    for (auto other = term + 1; other != terms.end(); ++other) {
      if (is_twin(*other)) term->copies += std::exchange(other->copies, 0);
    }
    term->copies = floor_mod(term->copies, 2);
    paired.push_back(term->position);
  }
  if (paired.empty()) return std::nullopt;
  Positions others;
  for (const Term& term : terms) {
    if (!term.copies.is_zero()) others.push_back(multiple_position(term.copies, term.position));
  }
  return CancelledPairs{std::move(paired), sum_position(std::move(others))};
}

}  // namespace upstar
