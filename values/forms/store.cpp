#include "values/store.hpp"

#include <fmt/format.h>

#include "values/forms/arithmetic.hpp"
#include "values/forms/tiny_multiples.hpp"
#include "values/lasting.hpp"
#include "values/notation.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {

struct Store::Parts {
  Parts(Guard& guard, CacheSize cache_size)
      : nodes(guard),
        telling(guard, nodes),
        order(guard, nodes, telling, cache_size),
        simplifier(guard, nodes, order, telling),
        arithmetic(guard, nodes, order, simplifier) {}

  forms::Nodes nodes;
  forms::TellingOptions telling;
  forms::Order order;
  forms::Simplifier simplifier;
  forms::Arithmetic arithmetic;
};

Store::Store(Guard& guard, CacheSize cache_size)
    : guard_(guard), cache_size_(cache_size), parts_(std::make_unique<Parts>(guard, cache_size)) {}

Store::~Store() = default;

Value Store::number(const Rational& x) { return leaf({.number = x}); }

Value Store::integer(std::int64_t n) { return parts_->nodes.intern({.number = n}); }

Value Store::nimber(const Integer& n) { return leaf({.nimber = n}); }

Value Store::leaf(const Leaf& leaf) {
  const auto brief = [](const Rational& x) {
    return shortened(x.to_string(), 60, Notation::ascii);
  };
  if (!leaf.number.is_dyadic()) {
    throw Error(fmt::format(
        "{} is not a short game: it is not dyadic, as its denominator is not a power of 2",
        brief(leaf.number)));
  }
  if (leaf.nimber.sign() < 0) {
    throw Error(fmt::format("a nimber needs a whole number from 0 up, not {}", brief(leaf.nimber)));
  }
  return parts_->nodes.intern(leaf);
}

Value Store::make(Values lefts, Values rights) { return parts_->simplifier.make(lefts, rights); }

Values Store::options(Value g, Player player) { return parts_->nodes.options(g, player); }

const Leaf* Store::as_leaf(Value g) const { return parts_->nodes.as_leaf(g); }

const Rational* Store::as_number(Value g) const {
  return parts_->nodes[g].is_number ? &as_leaf(g)->number : nullptr;
}

const Integer* Store::as_integer(Value g) const {
  const Rational* x = as_number(g);
  return x != nullptr && x->is_integer() ? &x->numerator() : nullptr;
}

const Integer* Store::as_nimber(Value g) const {
  const Leaf* leaf = as_leaf(g);
  return leaf != nullptr && leaf->is_nimber() ? &leaf->nimber : nullptr;
}

bool Store::leq(Value g, Value h) { return parts_->order.leq(g, h); }

std::vector<Value> Store::undominated(Values options, Player player) {
  std::vector<Value> kept;
  parts_->simplifier.keep_undominated(player, options, kept);
  return kept;
}

const Rational& Store::stop(Value g, Player player) {
  const Leaf* leaf = as_leaf(g);
  return leaf != nullptr ? leaf->number : *as_number(number(parts_->nodes.stop(g, player)));
}

Value Store::add(Value g, Value h) { return parts_->arithmetic.add(g, h); }

Value Store::negate(Value g) { return parts_->arithmetic.negate(g); }

Value Store::multiply(const Integer& times, Value g) {
  if (times.sign() < 0) return multiply(-times, negate(g));
  if (const auto count = times.as_size(limits::repetitions)) {
    if (const auto tinies = forms::multiple_of_tiny(*this, *count, g)) return *tinies;
  }
  // A game such as {2|1} becomes a leaf when doubled. One that has not by now keeps growing.
  constexpr std::size_t most_doublings_to_cancel = 6;
  Value total;
  for (Integer left_to_add = times; !left_to_add.is_zero(); left_to_add = left_to_add >> 1) {
    guard_.poll();
    if (const Leaf* unit = as_leaf(g)) {
      const Integer nimber = left_to_add.is_odd() ? unit->nimber : 0;
      return add(total, leaf({unit->number * left_to_add, unit->ups * left_to_add, nimber}));
    }
    if (times > limits::repetitions && left_to_add == times >> most_doublings_to_cancel) {
      throw LimitReached(fmt::format(
          "the copies of this game do not cancel, and there are more than the limit of {}",
          limits::repetitions));
    }
    if (left_to_add.is_odd()) total = add(total, g);
    if (left_to_add > 1) g = add(g, g);
  }
  return total;
}

void Store::forget() {
  Memos kept;
  kept.get<LastingMemos>(*this) = memo<LastingMemos>();
  memos_ = std::move(kept);
  parts_->arithmetic.forget();
  parts_->order.forget();
  parts_->telling.forget();
}

StoreStatistics Store::statistics() const {
  return {parts_->nodes.size(), parts_->order.counts(), parts_->arithmetic.counts()};
}

}  // namespace upstar
