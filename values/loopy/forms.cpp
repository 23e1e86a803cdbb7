#include <algorithm>
#include <array>
#include <unordered_set>

#include "values/loopy/explore.hpp"
#include "values/loopy/maker.hpp"
#include "values/operations.hpp"

// From values to graphs, and the games that have names.
namespace upstar::loopy {
namespace {

// The same for a form in every store, and seldom the same for two.
std::uint64_t fingerprint(Store& store, Form g, int depth) {
  const Leaf* leaf = g.is_short() ? store.as_leaf(g.value()) : nullptr;
  if (leaf != nullptr) return leaf->hash();
  const Table& table = table_of(store);
  std::uint64_t print = g.is_short() ? 1 : 2;
  for (const Player player : players) {
    store.guard().poll();
    const Stop stop = table.stop(g, player);
    std::uint64_t sum = stop.number == nullptr ? 0 : stop.number->hash();
    table.each_option(g, player, [&](Form option) {
      sum += depth == 0 ? 1 : mix(fingerprint(store, option, depth - 1));
    });
    print = mix(print, sum);
  }
  return print;
}

// s & t as one graph. Left has her options of t, which are no use to her in s. She has those of s
// too, but from each Right can escape to dud, which spoils it on the offside and only there.
Form spliced(Store& store, Game g) {
  Table& table = table_of(store);
  const Term whole = Term::of_unknown(0);
  const Term dud = Term::of_unknown(1);
  System system{{}, {{dud}, {dud}}};
  const auto options_of = [&](Form form, Player player) {
    Terms all;
    table.each_option(form, player, [&](Form option) { all.emplace_back(option); });
    return all;
  };
  for (const Player player : players) {
    Terms own = options_of(g.side(opponent(player)), player);
    const Terms sure = own;
    for (const Term option : options_of(g.side(player), player)) {
      if (std::ranges::count(sure, option) != 0) continue;
      own.push_back(Term::of_unknown(system.size()));
      system.push_back(
          {options_of(option.form(), Player::left), options_of(option.form(), Player::right)});
      system.back()[opponent(player)].push_back(dud);
    }
    system[whole.unknown()][player] = std::move(own);
  }
  return table.intern(system).front();
}

}  // namespace

Game value_of(Store& store, Form g) {
  const Table& table = table_of(store);
  const auto known = [&](Form form) {
    return table.is_stopper(form) ? std::optional(Game(form, form)) : std::nullopt;
  };
  if (const std::optional<Game> value = known(g)) return *value;
  const auto moves = [&](Form form, Player player, const auto& visit) {
    table.each_option(form, player, visit);
  };
  return explore(store, g, known, moves).values.front();
}

std::optional<Form> form_of(Store& store, Game g) {
  if (is_stopper(store, g)) return g.onside;
  if (g == named(store, Name::dud)) {
    return table_of(store).intern({{{Term::of_unknown(0)}, {Term::of_unknown(0)}}}).front();
  }
  const Form whole = spliced(store, g);
  if (is_stopper(store, g.onside) && is_stopper(store, g.offside)) return whole;
  for (const Form candidate : {g.onside, g.offside, whole}) {
    if (compare(store, value_of(store, candidate), g) == Relation::equal) return candidate;
  }
  return std::nullopt;
}

std::vector<Form> options(Store& store, Form g, Player player) {
  if (g.is_short()) {
    const Values values = listed_options(store, g.value(), player);
    return {values.begin(), values.end()};
  }
  std::vector<Form> all;
  table_of(store).each_option(g, player, [&](Form option) { all.push_back(option); });
  // Short games come first, and a pass comes last.
  constexpr int depth = 3;
  std::ranges::sort(all, [&](Form a, Form b) {
    if (a == g || b == g) return a != g;
    if (a.is_short() != b.is_short()) return a.is_short();
    if (a.is_short()) return is_listed_before(store, a.value(), b.value());
    return std::pair(fingerprint(store, a, depth), a) < std::pair(fingerprint(store, b, depth), b);
  });
  return all;
}

std::vector<Form> followers(Store& store, Form g) {
  std::vector<Form> all{g};
  std::unordered_set<Form, Hash> seen{g};
  for (std::size_t next = 0; next < all.size(); ++next) {
    store.guard().poll();
    if (all[next].is_short()) continue;
    for (const Player player : players) {
      for (const Form option : options(store, all[next], player)) {
        if (seen.insert(option).second) all.push_back(option);
      }
    }
  }
  return all;
}

Game named(Store& store, Name name) {
  auto& maker = store.memo<Maker>();
  const Form on = maker.best_for(Player::left);
  const Form off = maker.best_for(Player::right);
  const auto only = [&](Form option) { return maker.with(Player::left, {}, option); };
  const auto stopper = [&](Choices choices, PerPlayer<bool> passes) {
    const Form g = maker.make(Player::left, choices, passes);
    return Game(g, g);
  };
  const Choice zero = only({});
  switch (name) {
    case Name::on:
      return {on, on};
    case Name::off:
      return {off, off};
    case Name::dud:
      return {on, off};
    case Name::over:
      return stopper({.left = zero}, {.right = true});
    case Name::under:
      return stopper({.right = zero}, {.left = true});
    case Name::upon:
      return stopper({.right = only(store.star())}, {.left = true});
    case Name::uponth:
      break;
  }
  return stopper({zero, only(stopper({zero, zero}, {.right = true}).onside)}, {});
}

}  // namespace upstar::loopy
