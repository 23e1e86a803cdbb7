#include "games/boards/colouring/listed_values.hpp"

#include <optional>
#include <string>
#include <unordered_map>

#include "games/search/ruleset.hpp"

namespace upstar::boards {
namespace {

struct ListedValues {
  explicit ListedValues(Engine& /*engine*/) {}
  std::unordered_map<std::u32string, Value> of_col;
  std::unordered_map<std::u32string, Value> of_snort;
};

// A Col path of two or more with no tint but at its ends is worth ½ for each end that is Left's,
// and -½ for each that is Right's (Conway, On Numbers and Games).
std::optional<Value> col_chain_value(Store& store, const TintedGraph& part) {
  int ends = 0;
  int halves = 0;
  for (std::size_t vertex = 0; vertex < part.graph.size(); ++vertex) {
    const std::size_t degree = part.graph.neighbours(vertex).size();
    if (degree == 1) {
      ++ends;
      halves += static_cast<int>(part.tints[vertex]);
    } else if (degree != 2 || part.tints[vertex] != Tint::either) {
      return std::nullopt;
    }
  }
  if (ends != 2) return std::nullopt;
  return store.number(Rational::dyadic(halves, 1));
}

}  // namespace

Value listed_value(Engine& engine, Colouring game, const TintedGraph& part,
                   const std::function<Value()>& search) {
  if (game == Colouring::col) {
    if (const auto chain = col_chain_value(engine.store(), part)) return *chain;
  }
  auto& tables = engine.memo<ListedValues>();
  auto& listed = game == Colouring::col ? tables.of_col : tables.of_snort;
  search::Least<std::u32string> least;
  for (const bool is_negated : {false, true}) least.offer(listing_of(part, is_negated), is_negated);
  const auto with_sign = [&](Value g) {
    return least.get().is_negated ? engine.store().negate(g) : g;
  };
  if (const auto known = listed.find(least.get().state); known != listed.end()) {
    return with_sign(known->second);
  }
  const Value found = search();
  listed.emplace(least.get().state, with_sign(found));
  return found;
}

}  // namespace upstar::boards
