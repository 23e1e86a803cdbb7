#include "games/weight.hpp"

#include <algorithm>
#include <utility>

#include "games/compose.hpp"
#include "games/shortcuts.hpp"
#include "values/operations.hpp"
#include "values/theory/atomic_weight.hpp"
#include "values/theory/infinitesimals.hpp"

namespace upstar {
namespace {

// A sum that shares its members may have far more terms than could be listed.
constexpr std::size_t most_visited = 1'000'000;

Value less_its_stop(Store& store, Value g) {
  return store.subtract(g, store.number(store.stop(g, Player::left)));
}

bool is_number_plus_all_small(Store& store, Value g) {
  return is_numberish(store, g) && is_all_small(store, less_its_stop(store, g));
}

const HasWeight* weigher_of(const Position& g) {
  return g.shape() == Shape::other ? dynamic_cast<const HasWeight*>(&g) : nullptr;
}

Weight weight_of_value(Store& store, Value g) {
  return {store.stop(g, Player::left), SmallSum::of(store, less_its_stop(store, g))};
}

}  // namespace

std::optional<WeighedSum> WeighedSum::of(Engine& engine, const Position& g, int least_weighed) {
  if (!g.is_short()) return std::nullopt;
  WeighedSum sum(engine);
  Integer weighed_count;
  std::vector<Term> pending{{g.shared_from_this(), 1}};
  for (std::size_t visited = 0; !pending.empty(); ++visited) {
    engine.guard().poll();
    if (visited == most_visited) return std::nullopt;
    Term term = std::move(pending.back());
    pending.pop_back();
    const Position& position = *term.position;
    if (position.shape() == Shape::negative) {
      pending.push_back({inner_of(position), -term.times});
    } else if (position.shape() == Shape::multiple) {
      pending.push_back({inner_of(position), term.times * copies_in(position)});
    } else if (position.shape() == Shape::sum) {
      for (const PositionPtr& member : members_of(position))
        pending.push_back({member, term.times});
    } else {
      const HasWeight* own = weigher_of(position);
      if (own != nullptr && own->is_weighed(engine)) {
        term.weighed = own;
        weighed_count += abs(term.times);
      }
      sum.terms_.push_back(std::move(term));
    }
  }
  const auto fits = [&](const Term& term) {
    return term.weighed != nullptr ||
           (!awaits_search(engine, *term.position) &&
            is_number_plus_all_small(engine.store(), term.position->value(engine)));
  };
  if (weighed_count < least_weighed || !std::ranges::all_of(sum.terms_, fits)) return std::nullopt;
  return sum;
}

Weight WeighedSum::weight() const {
  Store& store = engine_->store();
  Weight total;
  for (const Term& term : terms_) {
    engine_->guard().poll();
    const Weight one = term.weighed != nullptr
                           ? term.weighed->weight(*engine_)
                           : weight_of_value(store, term.position->value(*engine_));
    total.number += one.number * term.times;
    total.small.add(store, one.small, term.times);
  }
  return total;
}

std::vector<std::string> WeighedSum::rules_of_weight() const {
  std::vector<std::string> rules;
  for (const Term& term : terms_) {
    if (term.weighed == nullptr) continue;
    for (std::string& rule : term.weighed->rules_of_weight(*engine_)) {
      if (std::ranges::find(rules, rule) == rules.end()) rules.push_back(std::move(rule));
    }
  }
  return rules;
}

bool WeighedSum::has_few_moves() const {
  constexpr int latest_birthday = 1000;
  return std::ranges::all_of(terms_, [&](const Term& term) {
    const Position& g = *term.position;
    return weigher_of(g) != nullptr ||
           ((is_bare_value(g) || as_nim_heap(*engine_, g)) &&
            birthday(engine_->store(), g.value(*engine_)) <= latest_birthday);
  });
}

std::optional<bool> WeighedSum::is_won_by_first(Player player, Value rest) const {
  Store& store = engine_->store();
  Weight total = weight();
  // An infinitesimal cannot move a stop, whatever the rest is.
  const int sign = (total.number + store.stop(rest, player)).sign();
  if (sign != 0) return (sign > 0) == (player == Player::left);
  if (!is_number_plus_all_small(store, rest)) return std::nullopt;
  total.small.add(store, weight_of_value(store, rest).small);
  if (const auto wins = total.small.is_won_by_first(store, player)) return wins;

  constexpr std::size_t most_copies_searched = 64;
  std::vector<Value> smalls{less_its_stop(store, rest)};
  for (const Term& term : terms_) {
    const std::vector<Value> of_one =
        term.weighed != nullptr ? term.weighed->small_terms(*engine_)
                                : std::vector{less_its_stop(store, term.position->value(*engine_))};
    const auto copies = abs(term.times).as_size(most_copies_searched);
    if (!copies) return std::nullopt;
    for (const Value g : of_one) {
      smalls.insert(smalls.end(), *copies, term.times.sign() < 0 ? store.negate(g) : g);
    }
  }
  return wins_small_sum(store, player, smalls);
}

Value atomic_weight(Engine& engine, const Position& g) {
  Store& store = engine.store();
  if (const auto sum = g.known_value() ? std::nullopt : WeighedSum::of(engine, g)) {
    const Weight weight = sum->weight();
    if (weight.number.is_zero()) return weight.small.weight;
    // Any game with these stops has the same fault, unless g is a number.
    if (!weight.small.weight.is_zero()) return atomic_weight(store, store.leaf({weight.number, 1}));
  }
  return atomic_weight(store, g.value(engine));
}

}  // namespace upstar
