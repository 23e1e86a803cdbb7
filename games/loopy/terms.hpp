#pragma once

#include <vector>

#include "games/position.hpp"

namespace upstar::loopy {

// Copies of a position that is no sum, negative or multiple.
struct SignedTerm {
  PositionPtr position;
  bool is_negated = false;
  Integer copies = 1;
};

// What g is the sum of, however it is bracketed. A plain 0 is left out, as it has no moves.
std::vector<SignedTerm> signed_terms_of(Engine& engine, const Position& g);

struct SortedTerms {
  std::vector<SignedTerm> loopy_terms;
  std::vector<SignedTerm> short_terms;
};
SortedTerms sorted_terms_of(Engine& engine, const Position& g);

PositionPtr sum_of(const std::vector<SignedTerm>& terms);

}  // namespace upstar::loopy
