#include "values/forms/telling_options.hpp"

#include <algorithm>

#include "values/support/sort_unique.hpp"

namespace upstar::forms {

// The even member of each pair {2k, 2k+1} that occurs in a leaf, in order.
std::vector<Integer> TellingOptions::nimbers_among(Values lefts, Values rights) {
  guard_.poll();
  std::vector<Integer> nimbers{0};
  for (const Values options : {lefts, rights}) {
    for (const Value option : options) {
      if (const Leaf* leaf = nodes_.as_leaf(option)) {
        nimbers.push_back((leaf->nimber >> 1) << 1);
        continue;
      }
      if (!nimbers_inside_.contains(option)) {
        nimbers_inside_.emplace(option, nimbers_among(nodes_.options(option, Player::left),
                                                      nodes_.options(option, Player::right)));
      }
      const std::vector<Integer>& inside = nimbers_inside_.at(option);
      nimbers.insert(nimbers.end(), inside.begin(), inside.end());
    }
  }
  sort_unique(nimbers);
  return nimbers;
}

std::vector<Value> TellingOptions::against(Value g, Values lefts, Values rights) {
  const Leaf& leaf = *nodes_.as_leaf(g);
  std::vector<Value> options;
  Integer next = 0;
  for (const Integer& even : nimbers_among(lefts, rights)) {
    for (next = std::max(next, even); next <= even + 2 && next < leaf.nimber; next += 1) {
      options.push_back(nodes_.intern({.number = leaf.number, .nimber = next}));
    }
  }
  return options;
}

}  // namespace upstar::forms
