#include <upstar/values.hpp>

#include <fmt/format.h>

#include "values/include/access.hpp"
#include "values/operations.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar::values {
namespace {

std::shared_ptr<Store> new_store() {
  struct Parts {
    Guard guard;
    Store store{guard};
  };
  const auto parts = std::make_shared<Parts>();
  return {parts, &parts->store};
}

Rational read_fraction(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto numerator = Integer::parse(text.substr(0, slash));
  const auto denominator =
      Integer::parse(slash == std::string::npos ? "1" : text.substr(slash + 1));
  if (!numerator || !denominator) {
    throw Error(fmt::format("\"{}\" is not an integer or a fraction such as -19/2", text));
  }
  return {*numerator, *denominator};
}

template <class Work>
Value computed(const std::shared_ptr<Store>& store, const Work& work) {
  return Access::outer(store, guarded(store->guard(), work));
}

std::vector<upstar::Value> inner_values(const Store& store, const std::vector<Value>& games) {
  std::vector<upstar::Value> inner;
  inner.reserve(games.size());
  for (const Value& g : games) inner.push_back(Access::inner(store, g));
  return inner;
}

}  // namespace

Value::Value(std::shared_ptr<Store> store, std::uint32_t index)
    : store_(std::move(store)), index_(index) {}

Value Value::operator+(const Value& other) const {
  return computed(
      store_, [&] { return store_->add(upstar::Value(index_), Access::inner(*store_, other)); });
}

Value Value::operator-(const Value& other) const { return *this + -other; }

Value Value::operator-() const {
  return computed(store_, [&] { return store_->negate(upstar::Value(index_)); });
}

Value Value::operator*(std::int64_t times) const {
  return computed(store_, [&] { return store_->multiply(times, upstar::Value(index_)); });
}

bool Value::operator==(const Value& other) const {
  return upstar::Value(index_) == Access::inner(*store_, other);
}

std::partial_ordering Value::operator<=>(const Value& other) const {
  const upstar::Value h = Access::inner(*store_, other);
  switch (guarded(store_->guard(), [&] { return store_->compare(upstar::Value(index_), h); })) {
    case Relation::greater:
      return std::partial_ordering::greater;
    case Relation::less:
      return std::partial_ordering::less;
    case Relation::equal:
      return std::partial_ordering::equivalent;
    default:
      return std::partial_ordering::unordered;
  }
}

Outcome Value::outcome() const {
  return Access::outer(
      guarded(store_->guard(), [&] { return store_->outcome(upstar::Value(index_)); }));
}

std::vector<Value> Value::options(Player player) const {
  const Values listed = guarded(store_->guard(), [&] {
    return listed_options(*store_, upstar::Value(index_), Access::inner(player));
  });
  std::vector<Value> result;
  for (const auto option : listed) {
    result.push_back(Access::outer(store_, option));
  }
  return result;
}

bool Value::is_number() const { return store_->as_number(upstar::Value(index_)) != nullptr; }

Value Value::mean() const {
  return computed(store_,
                  [&] { return store_->number(upstar::mean(*store_, upstar::Value(index_))); });
}

Value Value::temperature() const {
  return computed(
      store_, [&] { return store_->number(upstar::temperature(*store_, upstar::Value(index_))); });
}

std::string Value::text(Notation notation) const {
  return guarded(store_->guard(),
                 [&] { return to_text(*store_, upstar::Value(index_), Access::inner(notation)); });
}

Context::Context() : store_(new_store()) {}

Context::Context(std::shared_ptr<Store> store) : store_(std::move(store)) {}

Value Context::number(std::int64_t numerator, std::int64_t denominator) const {
  return computed(store_, [&] { return store_->number(Rational(numerator, denominator)); });
}

Value Context::number(std::string_view text) const {
  return computed(store_, [&] { return store_->number(read_fraction(text)); });
}

Value Context::nimber(std::uint64_t n) const {
  return computed(store_, [&] { return store_->nimber(n); });
}

Value Context::up() const {
  return computed(store_, [&] { return store_->up(); });
}

Value Context::form(const std::vector<Value>& lefts, const std::vector<Value>& rights) const {
  return computed(store_, [&] {
    return store_->make(inner_values(*store_, lefts), inner_values(*store_, rights));
  });
}

}  // namespace upstar::values
