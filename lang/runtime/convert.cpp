#include "lang/runtime/convert.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "games/compose.hpp"
#include "games/infinite.hpp"
#include "lang/runtime/boxes.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/type.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

const PositionPtr& kept_position(const Object& game) {
  return game.is(Object::Kind::move) ? game.box<MoveBox>().content.result
                                     : game.box<PositionBox>().content;
}

bool keeps_position(const Object& game) {
  return game.is(Object::Kind::position) || game.is(Object::Kind::move);
}

// Spares a script that adds values by the million a new position for each term.
class RecentValuePositions {
 public:
  explicit RecentValuePositions(Engine& /*engine*/) {}

  const PositionPtr& of(Value g) {
    auto& [value, position] = recent_[g.index() % recent_.size()];
    if (position == nullptr || value != g) position = value_position(g);
    value = g;
    return position;
  }

 private:
  std::array<std::pair<Value, PositionPtr>, 1024> recent_;
};

// For the user who wrote 2*3 and meant 6.
std::string product_advice(Store& store, const Object& object) {
  const std::optional<Value> g = known_value_of(object);
  const Leaf* leaf = g ? store.as_leaf(*g) : nullptr;
  if (leaf == nullptr || !leaf->ups.is_zero() || leaf->nimber.is_zero()) return "";
  if (leaf->number.is_zero()) return "; nim_value gives the number of a nimber";
  const auto brief = [](const std::string& text) {
    return shortened(text, sample_characters, Notation::ascii);
  };
  return fmt::format("; {0}*{1} is the game {0} + *{1}, so for a product write {0} * {1}",
                     brief(leaf->number.to_string()), brief(leaf->nimber.to_string()));
}

}  // namespace

PositionPtr position_of(Engine& engine, const Object& game) {
  if (is_non_dyadic(game)) return infinite::number_position(engine, game.number());
  if (keeps_position(game)) return kept_position(game);
  return engine.memo<RecentValuePositions>().of(value_of(engine, game));
}

Value value_of(Engine& engine, const Object& game) {
  if (game.is(Object::Kind::value)) return game.value();
  if (game.is(Object::Kind::integer)) return engine.store().integer(game.word());
  if (is_non_dyadic(game)) return position_of(engine, game)->value(engine);
  if (game.is(Object::Kind::number)) return engine.store().number(game.number());
  return kept_position(game)->value(engine);
}

std::optional<Value> known_value_of(const Object& object) {
  if (object.is(Object::Kind::value)) return object.value();
  return keeps_position(object) ? kept_position(object)->known_value() : std::nullopt;
}

Object as_written(Engine& engine, const Object& object) {
  const Surreal* x =
      keeps_position(object) ? infinite::plain_number_of(*kept_position(object)) : nullptr;
  if (x != nullptr && x->as_rational() != nullptr) return *x->as_rational();
  const bool is_named = keeps_position(object) && is_bare_value(*kept_position(object));
  return is_named ? Object(engine.store(), value_of(engine, object)) : object;
}

std::optional<Rational> number_of(Engine& engine, const Object& object) {
  if (object.is_number()) return object.number();
  if (is_infinite_position(object)) {
    const std::optional<Surreal> x = surreal_of(engine, object);
    return x && x->as_rational() != nullptr ? std::optional(*x->as_rational()) : std::nullopt;
  }
  if (!keeps_position(object) || value_with_loop(engine, object)) return std::nullopt;
  const Rational* x = engine.store().as_number(value_of(engine, object));
  return x != nullptr ? std::optional(*x) : std::nullopt;
}

std::optional<Integer> integer_of(Engine& engine, const Object& object) {
  if (object.is(Object::Kind::integer)) return object.word();
  const std::optional<Rational> x = number_of(engine, object);
  return x && x->is_integer() ? std::optional(x->numerator()) : std::nullopt;
}

std::string described(Engine& engine, const Object& object, Notation notation) {
  return type_of(object).description(engine, object, notation);
}

void reject(Engine& engine, Notation notation, std::string_view subject, Need need,
            const Object& object) {
  if (!need.text_for_surreal.empty() && is_infinite_position(object) &&
      surreal_of(engine, object)) {
    need.text = need.text_for_surreal;
  }
  throw Error(fmt::format("{} must be {}, not {}{}", subject, need.text,
                          described(engine, object, notation),
                          need.is_number ? product_advice(engine.store(), object) : ""));
}

}  // namespace upstar
