#include "values/operations.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "values/support/errors.hpp"
#include "values/support/sort_unique.hpp"
#include "values/surreal.hpp"

namespace upstar {
namespace {

struct Birthdays {
  explicit Birthdays(Store& /*store*/) {}
  std::unordered_map<Value, Integer, Hash> known;
};

struct Listings {
  explicit Listings(Store& /*store*/) {}
  PerPlayer<std::unordered_map<Value, std::vector<Value>, Hash>> known;
};

Integer leaf_birthday(const Leaf& leaf) {
  if (leaf.ups.is_zero()) return number_birthday(leaf.number) + leaf.nimber;
  // Each move takes away one up and adds a star, down to a nimber; and ↑* has * as an option.
  const Integer last_nimber = leaf.ups.is_odd() ? leaf.nimber ^ 1 : leaf.nimber;
  return number_birthday(leaf.number) + abs(leaf.ups) + std::max(last_nimber, Integer(1));
}

void gather_subpositions(Store& store, Value g, std::unordered_set<Value, Hash>& seen,
                         std::vector<Value>& in_order) {
  store.guard().poll();
  if (!seen.insert(g).second) return;
  if (store.as_leaf(g) == nullptr) {
    for (const Player player : players) {
      for (const Value option : listed_options(store, g, player)) {
        gather_subpositions(store, option, seen, in_order);
      }
    }
  }
  in_order.push_back(g);
}

// The sets of mutually confused games: a canonical form has one on each side.
std::vector<std::vector<Value>> antichains(Store& store, Values games) {
  std::vector<std::vector<Value>> found(1);
  for (const Value g : games) {
    const auto is_confused = [&](Value h) { return store.compare(g, h) == Relation::confused; };
    for (std::size_t index = found.size(); index-- > 0;) {
      if (!std::ranges::all_of(found[index], is_confused)) continue;
      found.push_back(found[index]);
      found.back().push_back(g);
    }
  }
  return found;
}

void sort_for_listing(Store& store, std::vector<Value>& games) {
  std::ranges::sort(games, [&](Value g, Value h) { return is_listed_before(store, g, h); });
}

}  // namespace

Value tiny(Store& store, Value g) {
  return store.make({Value{}}, {store.make({Value{}}, {store.negate(g)})});
}

Integer birthday(Store& store, Value g) {
  if (const Leaf* leaf = store.as_leaf(g)) return leaf_birthday(*leaf);
  auto& known = store.memo<Birthdays>().known;
  if (const auto found = known.find(g); found != known.end()) return found->second;
  store.guard().poll();
  Integer latest;
  for (const Player player : players) {
    for (const Value option : store.options(g, player)) {
      latest = std::max(latest, birthday(store, option));
    }
  }
  return known[g] = latest + 1;
}

std::vector<Value> subpositions(Store& store, Value g) {
  std::unordered_set<Value, Hash> seen;
  std::vector<Value> in_order;
  gather_subpositions(store, g, seen, in_order);
  return in_order;
}

std::vector<Value> born_by(Store& store, const Integer& day) {
  if (day.sign() < 0) return {};
  if (day > 3) {
    throw LimitReached("the limit is day 3: more than 10^28 games are born by day 4");
  }
  const auto sides = antichains(store, born_by(store, day - 1));
  std::vector<Value> games;
  for (const auto& lefts : sides) {
    for (const auto& rights : sides) games.push_back(store.make(lefts, rights));
  }
  sort_unique(games);
  sort_for_listing(store, games);
  return games;
}

bool is_listed_before(Store& store, Value g, Value h) {
  if (g == h) return false;
  const Leaf* a = store.as_leaf(g);
  const Leaf* b = store.as_leaf(h);
  if (a != nullptr && b != nullptr) {
    const auto rank = [](const Leaf& leaf) {
      return std::tuple(leaf.number, abs(leaf.ups), -leaf.ups, leaf.nimber);
    };
    return rank(*a) < rank(*b);
  }
  if (a != nullptr || b != nullptr) return a != nullptr;
  if (const auto order = birthday(store, g) <=> birthday(store, h); order != 0) return order < 0;

  store.guard().poll();
  const bool lefts_differ =
      !std::ranges::equal(store.options(g, Player::left), store.options(h, Player::left));
  const Player player = lefts_differ ? Player::left : Player::right;
  const Values of_g = listed_options(store, g, player);
  const Values of_h = listed_options(store, h, player);
  const auto [in_g, in_h] = std::ranges::mismatch(of_g, of_h);
  if (in_g == of_g.end() || in_h == of_h.end()) return in_g == of_g.end();
  return is_listed_before(store, *in_g, *in_h);
}

Values listed_options(Store& store, Value g, Player player) {
  const Values options = store.options(g, player);
  const Leaf* leaf = store.as_leaf(g);
  if (options.size() <= 1 || (leaf != nullptr && leaf->ups.is_zero())) return options;
  auto& known = store.memo<Listings>().known[player];
  if (const auto found = known.find(g); found != known.end()) return found->second;
  std::vector<Value> listed(options.begin(), options.end());
  sort_for_listing(store, listed);
  return known[g] = std::move(listed);
}

}  // namespace upstar
