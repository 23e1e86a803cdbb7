#include "games/loopy/terms.hpp"

#include <map>
#include <utility>

#include "games/compose.hpp"
#include "games/loopy.hpp"

namespace upstar {

std::vector<loopy::SignedTerm> loopy::signed_terms_of(Engine& engine, const Position& g) {
  std::vector<SignedTerm> terms;
  for (std::vector<SignedTerm> waiting = {{g.shared_from_this()}}; !waiting.empty();) {
    engine.guard().poll();
    SignedTerm term = std::move(waiting.back());
    waiting.pop_back();
    const Position& next = *term.position;
    if (next.shape() == Shape::sum) {
      const std::span<const PositionPtr> members = members_of(next);
      for (std::size_t index = members.size(); index-- > 0;) {
        waiting.push_back({members[index], term.is_negated, term.copies});
      }
    } else if (next.shape() == Shape::negative) {
      waiting.push_back({inner_of(next), !term.is_negated, term.copies});
    } else if (next.shape() == Shape::multiple) {
      waiting.push_back({inner_of(next), term.is_negated, term.copies * copies_in(next)});
    } else if (next.shape() != Shape::value || !plain_value_of(next).is_zero()) {
      terms.push_back(std::move(term));
      require_listable(terms.size());
    }
  }
  return terms;
}

loopy::SortedTerms loopy::sorted_terms_of(Engine& engine, const Position& g) {
  SortedTerms sorted;
  for (SignedTerm& term : signed_terms_of(engine, g)) {
    (term.position->is_short() ? sorted.short_terms : sorted.loopy_terms)
        .push_back(std::move(term));
  }
  return sorted;
}

PositionPtr loopy::sum_of(const std::vector<SignedTerm>& terms) {
  Positions all;
  all.reserve(terms.size());
  for (const auto& [position, is_negated, copies] : terms) {
    all.push_back(multiple_position(is_negated ? -copies : copies, position));
  }
  return sum_position(std::move(all));
}

std::string repetition_key(Engine& engine, const Position& g) {
  std::map<std::pair<Identity, bool>, Integer> counts;
  for (const loopy::SignedTerm& term : loopy::signed_terms_of(engine, g)) {
    counts[{term.position->identity(engine), term.is_negated}] += term.copies;
  }
  std::string key;
  for (const auto& [term, copies] : counts) {
    term.first.append_to(key);
    key += copies.to_string() + (term.second ? '-' : '+');
  }
  return key;
}

}  // namespace upstar
