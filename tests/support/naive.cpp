#include "tests/support/naive.hpp"

#include <algorithm>

namespace upstar::test {

Naive::Game Naive::form(const Games& lefts, const Games& rights) {
  const auto [entry, is_new] = numbers_.try_emplace({lefts, rights}, forms_.size());
  if (is_new) forms_.push_back(entry->first);
  return entry->second;
}

Naive::Games Naive::options(Game g, Player player) const {
  return player == Player::left ? forms_[g].first : forms_[g].second;
}

bool Naive::leq(Game g, Game h) {
  if (const auto known = order_.find({g, h}); known != order_.end()) return known->second;
  const bool holds = std::ranges::none_of(forms_[g].first, [&](Game gl) { return leq(h, gl); }) &&
                     std::ranges::none_of(forms_[h].second, [&](Game hr) { return leq(hr, g); });
  return order_[{g, h}] = holds;
}

Naive::Game Naive::negative(Game g) {
  if (const auto known = negatives_.find(g); known != negatives_.end()) return known->second;
  PerPlayer<Games> swapped;
  for (const Player player : players) {
    for (const Game option : options(g, player)) swapped[opponent(player)].insert(negative(option));
  }
  return negatives_[g] = form(swapped.left, swapped.right);
}

Naive::Game Naive::add(Game g, Game h) {
  if (const auto known = sums_.find({g, h}); known != sums_.end()) return known->second;
  PerPlayer<Games> sums;
  for (const Player player : players) {
    for (const Game option : options(g, player)) sums[player].insert(add(option, h));
    for (const Game option : options(h, player)) sums[player].insert(add(g, option));
  }
  return sums_[{g, h}] = form(sums.left, sums.right);
}

Naive::Game Naive::ordinal_sum(Game base, Game branch) {
  PerPlayer<Games> all{options(base, Player::left), options(base, Player::right)};
  for (const Player player : players) {
    for (const Game option : options(branch, player)) all[player].insert(ordinal_sum(base, option));
  }
  return form(all.left, all.right);
}

Naive::Games Naive::simplest_left_options(Game g) {
  Games pending;
  for (const Game option : options(g, Player::left)) pending.insert(canonical(option));
  Games kept;
  while (!pending.empty()) {
    const Game option = pending.extract(pending.begin()).value();
    const Games replies = options(option, Player::right);
    const auto reversing = std::ranges::find_if(replies, [&](Game reply) { return leq(reply, g); });
    if (reversing == replies.end()) {
      kept.insert(option);
    } else {
      pending.merge(options(*reversing, Player::left));
    }
  }
  Games best;
  for (const Game a : kept) {
    if (std::ranges::none_of(kept, [&](Game b) { return a != b && leq(a, b); })) best.insert(a);
  }
  return best;
}

Naive::Game Naive::canonical(Game g) {
  if (const auto known = canonicals_.find(g); known != canonicals_.end()) return known->second;
  Games rights;
  for (const Game option : simplest_left_options(negative(g))) rights.insert(negative(option));
  return canonicals_[g] = form(simplest_left_options(g), rights);
}

std::size_t Naive::depth(Game g) {
  if (const auto known = depths_.find(g); known != depths_.end()) return known->second;
  std::size_t deepest = 0;
  for (const Player player : players) {
    for (const Game option : options(g, player)) deepest = std::max(deepest, depth(option) + 1);
  }
  return depths_[g] = deepest;
}

bool Naive::wins_misere_moving_first(Game g, Player player) {
  if (const auto known = misere_wins_.find({g, player}); known != misere_wins_.end()) {
    return known->second;
  }
  const Games moves = options(g, player);
  return misere_wins_[{g, player}] = moves.empty() || std::ranges::any_of(moves, [&](Game option) {
                                       return !wins_misere_moving_first(option, opponent(player));
                                     });
}

Naive::Game Naive::from_store(Store& store, Value g) {
  if (const auto known = trees_.find(g); known != trees_.end()) return known->second;
  PerPlayer<Games> trees;
  for (const Player player : players) {
    for (const Value option : store.options(g, player)) {
      trees[player].insert(from_store(store, option));
    }
  }
  return trees_[g] = form(trees.left, trees.right);
}

Value Naive::to_store(Store& store, Game g) {
  if (const auto known = values_.find(g); known != values_.end()) return known->second;
  PerPlayer<std::vector<Value>> values;
  for (const Player player : players) {
    for (const Game option : options(g, player)) values[player].push_back(to_store(store, option));
  }
  return values_[g] = store.make(values.left, values.right);
}

}  // namespace upstar::test
