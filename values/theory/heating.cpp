#include "values/theory/heating.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "values/support/errors.hpp"
#include "values/support/limits.hpp"
#include "values/theory/incentives.hpp"
#include "values/theory/infinitesimals.hpp"
#include "values/theory/remembered.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar {
namespace {

enum class Operator : std::uint8_t { cool, heat, overheat, norton, star_cool, drop_stars };

// Rebuilds a game from the bottom up, so that each move also earns its player a bonus.
struct Rebuilding {
  // These three tell one rebuilding from another.
  Operator kind;
  Value first_argument{};
  Value second_argument{};

  std::vector<Value> bonuses;  // the mover takes any one
  // The result for a game that is not to be looked into.
  std::function<std::optional<Value>(Value)> base_case;
};

struct RebuildingKey {
  std::uint64_t arguments;
  std::uint64_t kind_and_game;

  bool operator==(const RebuildingKey&) const = default;
  std::uint64_t hash() const { return mix(arguments, kind_and_game); }
};

// n·↑ is n moves deep, and so is whatever is built from it move by move.
void require_expandable(Store& store, Value g) {
  const Leaf* leaf = store.as_leaf(g);
  if (leaf == nullptr || abs(leaf->ups) <= limits::repetitions) return;
  throw LimitReached(
      fmt::format("this takes a multiple of up apart move by move, and the limit "
                  "for that is {} ups",
                  limits::repetitions));
}

Value rebuild(Store& store, const Rebuilding& rule, Value g) {
  if (const auto result = rule.base_case(g)) return *result;
  const RebuildingKey key{pair_key(rule.first_argument, rule.second_argument),
                          (static_cast<std::uint64_t>(rule.kind) << 32U) | g.index()};
  return remembered<Rebuilding>(store, key, [&] {
    require_expandable(store, g);
    PerPlayer<std::vector<Value>> options;
    for (const Player player : players) {
      for (const Value option : store.options(g, player)) {
        const Value rebuilt = rebuild(store, rule, option);
        for (const Value bonus : rule.bonuses) {
          options[player].push_back(player == Player::left ? store.add(rebuilt, bonus)
                                                           : store.subtract(rebuilt, bonus));
        }
      }
    }
    return store.make(options.left, options.right);
  });
}

std::optional<Value> copies_if_integer(Store& store, Value g, Value unit) {
  const Integer* times = store.as_integer(g);
  if (times == nullptr) return std::nullopt;
  return store.multiply(*times, unit);
}

// unit + Δ for each incentive Δ that no other exceeds.
std::vector<Value> norton_bonuses(Store& store, Value unit) {
  std::vector<Value> bonuses;
  for (const Player player : players) {
    for (const Value gain : incentives(store, unit, player)) {
      const Value bonus = store.add(unit, gain);
      const auto is_as_large = [&](Value other) { return store.leq(bonus, other); };
      if (std::ranges::any_of(bonuses, is_as_large)) continue;
      std::erase_if(bonuses, [&](Value other) { return store.leq(other, bonus); });
      bonuses.push_back(bonus);
    }
  }
  return bonuses;
}

// With a unit of 1/2^k there is no bonus, so numbers scale and ups and stars stay as they are.
std::optional<Value> scaled_leaf(Store& store, Value g, Value unit) {
  const Leaf* leaf = store.as_leaf(g);
  const Rational* scale = store.as_number(unit);
  if (leaf == nullptr || scale == nullptr || scale->numerator() != 1) return std::nullopt;
  return store.leaf({.number = leaf->number * *scale, .ups = leaf->ups, .nimber = leaf->nimber});
}

}  // namespace

Value cool(Store& store, Value g, const Rational& t) {
  if (t <= -1) throw Error("cool needs a temperature above -1");
  if (!t.is_dyadic()) {
    throw Error(
        "cool needs a temperature whose denominator is a power of 2, since it becomes part "
        "of the game; left_wall and right_wall take any fraction");
  }
  if (t.is_zero()) return g;
  const auto mean_if_frozen = [&](Value h) -> std::optional<Value> {
    const Thermograph& graph = thermograph(store, h);
    if (graph.temperature >= t) return std::nullopt;
    return store.number(graph.mast);
  };
  const Value bonus = store.number(-t);
  return rebuild(store,
                 {.kind = Operator::cool,
                  .first_argument = bonus,
                  .bonuses = {bonus},
                  .base_case = mean_if_frozen},
                 g);
}

Value freeze(Store& store, Value g) {
  return is_numberish(store, g) ? g : cool(store, g, temperature(store, g));
}

Value heat(Store& store, Value g, Value t) {
  if (t.is_zero()) return g;
  const auto itself_if_number = [&](Value h) {
    return store.as_number(h) != nullptr ? std::optional(h) : std::nullopt;
  };
  return rebuild(
      store,
      {.kind = Operator::heat, .first_argument = t, .bonuses = {t}, .base_case = itself_if_number},
      g);
}

Value overheat(Store& store, Value g, Value s, Value t) {
  return rebuild(store,
                 {.kind = Operator::overheat,
                  .first_argument = s,
                  .second_argument = t,
                  .bonuses = {t},
                  .base_case = [&](Value h) { return copies_if_integer(store, h, s); }},
                 g);
}

Value norton_product(Store& store, Value g, Value unit) {
  const auto closed_form = [&](Value h) {
    const auto copies = copies_if_integer(store, h, unit);
    return copies ? copies : scaled_leaf(store, h, unit);
  };
  // The unit's incentives can be costly, or too many to list.
  if (const auto product = closed_form(g)) return *product;
  return rebuild(store,
                 {.kind = Operator::norton,
                  .first_argument = unit,
                  .bonuses = norton_bonuses(store, unit),
                  .base_case = closed_form},
                 g);
}

// Calistrate's construction, proved by Grossman and Siegel.
// Charging * for each move turns "at most infinitesimally worse" into plain "no better", so the
// store's own simplification does the work. The stars are then taken out again.
Value reduced_form(Store& store, Value g) {
  const auto stop_if_numberish = [&](Value h) -> std::optional<Value> {
    if (!is_numberish(store, h)) return std::nullopt;
    return store.number(store.stop(h, Player::left));
  };
  const Value starred = rebuild(
      store,
      {.kind = Operator::star_cool, .bonuses = {store.star()}, .base_case = stop_if_numberish}, g);
  return rebuild(
      store, {.kind = Operator::drop_stars, .bonuses = {Value{}}, .base_case = stop_if_numberish},
      starred);
}

}  // namespace upstar
