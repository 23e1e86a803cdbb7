#pragma once

#include <unordered_map>
#include <vector>

#include "values/forms/nodes.hpp"

namespace upstar::forms {

// A huge nimber has too many options to try against another game G. But how *k compares with G can
// change only at the nimbers that occur in G and their neighbours, so those few tell all.
class TellingOptions {
 public:
  TellingOptions(Guard& guard, Nodes& nodes) : guard_(guard), nodes_(nodes) {}

  // Whether g is a number plus a nimber so large that trying each option would be slower than a
  // pass over the other game, which has that many options.
  bool applies_to(Value g, std::size_t option_count) const {
    return nodes_[g].is_number_plus_nimber && nodes_.as_leaf(g)->nimber > 64 + 2 * option_count;
  }

  // The options of such a g that matter against a form with these options, least nimber first.
  std::vector<Value> against(Value g, Values lefts, Values rights);

  void forget() { nimbers_inside_ = {}; }

 private:
  std::vector<Integer> nimbers_among(Values lefts, Values rights);

  Guard& guard_;
  Nodes& nodes_;
  std::unordered_map<Value, std::vector<Integer>, Hash> nimbers_inside_;
};

}  // namespace upstar::forms
