#pragma once

#include <optional>
#include <vector>

#include "values/forms/draft.hpp"
#include "values/forms/order.hpp"

namespace upstar::forms {

// Finds the canonical form of {lefts | rights}, for options that are canonical already.
class Simplifier {
 public:
  Simplifier(Guard& guard, Nodes& nodes, Order& order, TellingOptions& telling)
      : guard_(guard),
        nodes_(nodes),
        order_(order),
        draft_(guard, nodes, order, telling),
        simplest_numbers_(guard) {}

  Value make(Values lefts, Values rights);
  // Leaves `kept` sorted.
  void keep_undominated(Player player, Values options, std::vector<Value>& kept);

 private:
  Value simplest_number(const Reach& reach);
  std::optional<Value> number_by_stops(Values lefts, Values rights);
  bool are_nimbers(Values options) const;
  std::optional<Value> by_mex_rule(Values lefts, Values rights);
  void rank(Player player, Values options);
  bool bypass_reversible(Player player);
  std::optional<Leaf> as_leaf(Values lefts, Values rights) const;

  Guard& guard_;
  Nodes& nodes_;
  Order& order_;
  Draft draft_;
  FlatTable<std::uint64_t, Value> simplest_numbers_;  // by Reach::interval_key

  // Working space, kept between calls so that they do not allocate.
  PerPlayer<std::vector<Value>> undominated_;
  PerPlayer<std::vector<Value>> simplest_;
  std::vector<Value> pending_;
  std::vector<Value> irreversible_;
  std::vector<std::uint64_t> ranked_;
};

}  // namespace upstar::forms
