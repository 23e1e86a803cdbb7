#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "games/compose.hpp"
#include "games/infinite/infinite_position.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/surreal/expansion.hpp"

namespace upstar::infinite {
namespace {

constexpr std::size_t longest_value_in_message = 60;

std::string brief_value(Store& store, const InfiniteValue& g) {
  return shortened(to_text(store, g, Notation::book, longest_value_in_message),
                   longest_value_in_message, Notation::book);
}

// Members can be shared, so each is valued once.
class Valuation {
 public:
  explicit Valuation(Engine& engine) : engine_(engine), store_(engine.store()) {}

  InfiniteValue of(const Position& g) {
    engine_.guard().poll();
    if (g.theory() == Theory::loopy_and_infinite) {
      throw Error(fmt::format(
          "{} is both loopy and infinite, which is not supported: an infinite game may be added "
          "only to short games and to other infinite games",
          brief_form_of(engine_, g)));
    }
    if (!is_infinite(g)) return {store_, 0, 0, g.value(engine_)};
    if (const auto* own = dynamic_cast<const InfinitePosition*>(&g)) return own->worth(engine_);
    if (const auto found = known_.find(&g); found != known_.end()) return found->second;
    return known_[&g] = of_members(g);
  }

 private:
  InfiniteValue of_members(const Position& g) {
    if (g.shape() == Shape::negative) return negate(store_, of(*inner_of(g)));
    if (g.shape() == Shape::multiple) return multiply(store_, copies_in(g), of(*inner_of(g)));
    if (g.shape() == Shape::braces) return of_braces(g);
    if (g.shape() != Shape::sum) {
      reject(g,
             "an infinite game may be added to others, negated, taken a whole number of times, "
             "or be an option in a form of numbers");
    }
    InfiniteValue total;
    for (const PositionPtr& term : members_of(g)) total = add(store_, total, of(*term));
    return total;
  }

  InfiniteValue of_braces(const Position& g) {
    PerPlayer<std::optional<surreal::End>> best;
    for (const Player player : players) {
      for (const PositionPtr& option : side_of(g, player)) {
        const InfiniteValue x = of(*option);
        if (!x.is_number()) reject_form(g, brief_value(store_, x) + " is not a number");
        std::optional<surreal::End>& end = best[player];
        if (!end || (x.number() > end->at) == (player == Player::left)) end = {x.number()};
      }
    }
    const std::optional<Surreal> x = surreal::simplest_in(engine_.guard(), {best.left, best.right});
    if (!x) {
      reject_form(g, fmt::format("{} is not below {}", brief_value(store_, {store_, best.left->at}),
                                 brief_value(store_, {store_, best.right->at})));
    }
    return {store_, *x};
  }

  [[noreturn]] void reject_form(const Position& g, std::string_view fault) const {
    reject(g, fmt::format("with an option that is infinite or not dyadic, all the options must be "
                          "numbers, and Left's below Right's, but {}",
                          fault));
  }

  [[noreturn]] void reject(const Position& g, std::string_view supported) const {
    throw Error(fmt::format("{} is not supported: {}", brief_form_of(engine_, g), supported));
  }

  Engine& engine_;
  Store& store_;
  std::unordered_map<const Position*, InfiniteValue> known_;
};

}  // namespace

InfiniteValue value_of(Engine& engine, const Position& g) { return Valuation(engine).of(g); }

Value short_value_of(Engine& engine, const Position& g) {
  const InfiniteValue worth = value_of(engine, g);
  if (const std::optional<Value> plain = worth.as_short(engine.store())) return *plain;
  throw Error(fmt::format(
      "this needs a short game, and {} is {}: such a game has sums, comparisons, an outcome, "
      "stops, a mean and winning moves",
      brief_value(engine.store(), worth),
      worth.heap().is_zero() && worth.number().as_rational() != nullptr
          ? "infinite, as it is not dyadic"
          : "infinite"));
}

PositionPtr position_of(Engine& engine, const InfiniteValue& g) {
  Store& store = engine.store();
  if (const std::optional<Value> plain = g.as_short(store)) return value_position(*plain);
  Positions terms;
  if (!g.number().is_zero()) terms.push_back(number_position(engine, g.number()));
  const Integer* finite = store.as_nimber(g.rest());
  const Surreal heap = g.heap() + (finite != nullptr ? *finite : 0);
  if (!heap.is_zero()) terms.push_back(nimber_position(engine, heap));
  if (finite == nullptr) terms.push_back(value_position(g.rest()));
  return sum_position(std::move(terms));
}

Relation compare(Engine& engine, const Position& g, const Position& h) {
  if (combined(g.theory(), h.theory()) == Theory::loopy_and_infinite) {
    throw Error(fmt::format(
        "cannot compare {} with {}: an infinite game may be compared only with short games and "
        "with other infinite games, and not with loopy ones",
        brief_form_of(engine, g), brief_form_of(engine, h)));
  }
  const InfiniteValue a = value_of(engine, g);
  const InfiniteValue b = value_of(engine, h);
  if (a.is_number() && b.is_number()) {
    return relation_of(outcome_of(a.number() > b.number(), a.number() < b.number()));
  }
  return relation_of(outcome(engine.store(), subtract(engine.store(), a, b)));
}

bool wins_moving_first(Engine& engine, const Position& g, Player player, Value rest) {
  Store& store = engine.store();
  return add(store, value_of(engine, g), {store, 0, 0, rest}).is_won_by_first(store, player);
}

bool is_impartial(Engine& engine, const Position& g) {
  if (const auto* own = dynamic_cast<const InfinitePosition*>(&g)) {
    return own->has_impartial_rules();
  }
  value_of(engine, g);  // so any braces hold numbers, of which one is not 0
  return g.shape() != Shape::braces &&
         std::ranges::all_of(members_of(g),
                             [&](const PositionPtr& term) { return term->is_impartial(engine); });
}

Surreal birthday(Engine& engine, const Position& g) {
  Store& store = engine.store();
  const InfiniteValue worth = value_of(engine, g);
  if (const std::optional<Value> plain = worth.as_short(store))
    return upstar::birthday(store, *plain);
  if (worth.is_number()) return surreal::birthday(engine.guard(), worth.number());
  if (std::optional<Surreal> heap = worth.as_nimber(store)) return *std::move(heap);
  throw Error(fmt::format(
      "cannot find the birthday of {}: an infinite game has one here if it is a number or a nimber",
      brief_value(store, worth)));
}

}  // namespace upstar::infinite
