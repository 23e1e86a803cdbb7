#include "values/surreal/infinite_value.hpp"

#include <utility>

#include "values/surreal/ordinal.hpp"
#include "values/theory/atomic_weight.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar {
namespace {

bool is_hot(Store& store, Value g) {
  return store.stop(g, Player::left) != store.stop(g, Player::right);
}

// The part of a number that is written inside a hot game: ω + {2|1}, rather than ω + 1½ ± ½.
Rational dyadic_part(const Surreal& x) {
  for (const auto& [exponent, coefficient] : x.numerator()) {
    if (x.is_finite_sum() && exponent.is_zero() && coefficient.is_dyadic()) return coefficient;
  }
  return 0;
}

}  // namespace

InfiniteValue::InfiniteValue(Store& store, Surreal number, const Surreal& heap, Value rest)
    : number_(std::move(number)), rest_(rest) {
  if (!rest.is_zero()) {
    const Rational centre =
        is_hot(store, rest) ? mean(store, rest) : store.stop(rest, Player::left);
    number_ += centre;
    rest_ = store.subtract(rest, store.number(centre));
  }
  const Integer finite = surreal::finite_part(heap);
  heap_ = heap - finite;
  if (!finite.is_zero()) rest_ = store.add(rest_, store.nimber(finite));
}

std::optional<Value> InfiniteValue::as_short(Store& store) const {
  if (!is_short()) return std::nullopt;
  return store.add(store.number(*number_.as_rational()), rest_);
}

std::optional<Surreal> InfiniteValue::as_nimber(const Store& store) const {
  const Integer* finite = store.as_nimber(rest_);
  if (finite == nullptr || !number_.is_zero()) return std::nullopt;
  return heap_ + *finite;
}

bool InfiniteValue::is_won_by_first(Store& store, Player player) const {
  // A stop other than 0 settles it, as every nimber is smaller than every positive number.
  const int side = stop(store, player).sign();
  if (side != 0) return (side > 0) == (player == Player::left);
  // So the number is dyadic. Beside a short game, an infinite nimber acts as any remote star does.
  const Value g = store.add(store.number(*number_.as_rational()), rest_);
  return !store.is_as_good(opponent(player), g, heap_.is_zero() ? Value{} : remote_star(store, g));
}

InfiniteValue add(Store& store, const InfiniteValue& g, const InfiniteValue& h) {
  return {store, g.number() + h.number(), surreal::nim_sum(store.guard(), g.heap(), h.heap()),
          store.add(g.rest(), h.rest())};
}

InfiniteValue multiply(Store& store, const Integer& times, const InfiniteValue& g) {
  return {store, g.number() * times, times.is_odd() ? g.heap() : 0,
          store.multiply(times, g.rest())};
}

Outcome outcome(Store& store, const InfiniteValue& g) {
  return outcome_of(g.is_won_by_first(store, Player::left),
                    g.is_won_by_first(store, Player::right));
}

std::string nimber_text(const Surreal& heap, Notation notation) {
  if (heap.is_zero()) return "0";
  std::string star = notation == Notation::latex ? R"({\ast})" : "*";
  if (heap == 1) return star;
  const std::string size = to_text(heap, notation);
  const bool is_bare = heap.as_rational() != nullptr || heap.numerator() == Surreal::Terms{{1, 1}};
  return star + (is_bare ? size : "(" + size + ")");
}

std::string to_text(Store& store, const InfiniteValue& g, Notation notation, std::size_t most) {
  const auto short_text = [&](Value part) {
    return most == SIZE_MAX ? to_text(store, part, notation)
                            : brief_text(store, part, notation, most);
  };
  if (const std::optional<Value> plain = g.as_short(store)) return short_text(*plain);
  const Rational inside = is_hot(store, g.rest()) ? dyadic_part(g.number()) : 0;
  Value rest = store.add(g.rest(), store.number(inside));
  Surreal heap = g.heap();
  if (const Integer* finite = store.as_nimber(rest)) {
    heap += *finite;
    rest = {};
  }
  std::string text;
  const auto add_term = [&](const std::string& term) {
    for (const std::string_view sign : {"±", "+-", R"(\pm )"}) {
      if (text.empty() || !term.starts_with(sign)) continue;
      text.append(" ").append(sign).append(sign.ends_with(' ') ? "" : " ");
      text += term.substr(sign.size());
      return;
    }
    text += (text.empty() ? "" : " + ") + term;
  };
  if (g.number() != inside) add_term(to_text(g.number() - inside, notation));
  if (!heap.is_zero()) add_term(nimber_text(heap, notation));
  if (!rest.is_zero()) add_term(short_text(rest));
  return text;
}

}  // namespace upstar
