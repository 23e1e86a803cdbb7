#include "values/theory/atomic_weight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "values/notation.hpp"
#include "values/support/errors.hpp"
#include "values/theory/heating.hpp"
#include "values/theory/infinitesimals.hpp"
#include "values/theory/remembered.hpp"

namespace upstar {
namespace {

struct RemoteStarTag {};
struct WeightTag {};

// The best integer for the player that is not as good for them as any of these games.
Integer best_integer_short_of(Store& store, Player player, Values games) {
  const int sign = player == Player::left ? 1 : -1;
  std::optional<Integer> best;  // as the player counts it
  for (const Value game : games) {
    Integer bound = (store.stop(game, player) * sign).floor();
    if (store.is_as_good(player, store.number(bound * sign), game)) bound -= 1;
    if (!best || bound < *best) best = bound;
  }
  return *best * sign;
}

// Whether no sum with a remote star in it can tell g from 0: that is so when ↓✶ < g < ↑✶.
bool is_weightless(Store& store, Value g) {
  const Value bound = store.add(store.up(), remote_star(store, g));
  return store.leq(g, bound) && store.leq(store.negate(bound), g);
}

std::string why_not_infinitesimal(Store& store, Value g) {
  const auto stop_text = [&](Player player) {
    return brief_text(store, store.number(store.stop(g, player)), Notation::ascii);
  };
  if (store.as_number(g) != nullptr) return "this is the number " + stop_text(Player::left);
  if (is_numberish(store, g)) {
    return fmt::format("both of this game's stops are {}; subtract that first",
                       stop_text(Player::left));
  }
  return fmt::format("this game is hot, with stops {} and {}", stop_text(Player::left),
                     stop_text(Player::right));
}

}  // namespace

bool is_atomic(Store& store, Value g) {
  if (!is_infinitesimal(store, g)) return false;
  if (is_all_small(store, g)) return true;
  const Value ups = norton_product(store, calculated_weight(store, g), store.up());
  return is_weightless(store, store.subtract(g, ups));
}

Value atomic_weight(Store& store, Value g) {
  if (!is_infinitesimal(store, g)) {
    throw Error("atomic_weight needs an infinitesimal, such as an all-small game, but " +
                why_not_infinitesimal(store, g));
  }
  if (is_atomic(store, g)) return calculated_weight(store, g);
  throw Error(
      "atomic_weight needs an all-small game, or an infinitesimal that plays like the multiple of "
      "up that the atomic weight calculus gives it; this one is neither");
}

Value remote_star(Store& store, Value g) {
  // The subpositions of n↑*m hold *m and *m + *.
  if (const Leaf* leaf = store.as_leaf(g)) {
    return store.nimber(leaf->nimber + (leaf->nimber.is_odd() ? 1 : 2));
  }
  return remembered<RemoteStarTag>(store, g, [&] {
    Integer largest;
    for (const Player player : players) {
      for (const Value option : store.options(g, player)) {
        largest = std::max(largest, *store.as_nimber(remote_star(store, option)));
      }
    }
    return store.nimber(largest);
  });
}

Value calculated_weight(Store& store, Value g) {
  if (const Leaf* leaf = store.as_leaf(g)) return store.number(leaf->ups);
  return remembered<WeightTag>(store, g, [&] { return weigh(store, g).weight; });
}

Value adjusted_weight(Store& store, Value option, Player player) {
  const Value adjustment = store.integer(player == Player::left ? -2 : 2);
  return store.add(calculated_weight(store, option), adjustment);
}

Weighing weigh(Store& store, Value g) {
  PerPlayer<std::vector<Value>> adjusted;
  for (const Player player : players) {
    for (const Value option : store.options(g, player)) {
      adjusted[player].push_back(adjusted_weight(store, option, player));
    }
  }
  Weighing weighing;
  weighing.form = store.make(adjusted.left, adjusted.right);
  weighing.weight = weighing.form;
  if (store.as_integer(weighing.form) == nullptr) return weighing;

  const Relation relation = store.compare(g, remote_star(store, g));
  weighing.to_remote_star = relation;
  if (relation == Relation::confused) return weighing;
  const Player ahead = relation == Relation::greater ? Player::left : Player::right;
  const Values limits = adjusted[opponent(ahead)];
  if (!limits.empty()) weighing.weight = store.number(best_integer_short_of(store, ahead, limits));
  return weighing;
}

}  // namespace upstar
