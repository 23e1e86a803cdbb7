#include "lang/runtime/infinite_objects.hpp"

#include <fmt/format.h>

#include <utility>

#include "games/compose.hpp"
#include "games/infinite.hpp"
#include "lang/runtime/boxes.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/printing.hpp"
#include "values/surreal/ordinal.hpp"

namespace upstar {
namespace {

Surreal required_surreal(Interpreter& interpreter, const Object& object, std::string_view role) {
  std::optional<Surreal> x = surreal_of(interpreter.engine(), object);
  if (!x) interpreter.reject(role, Need::number("a number"), object);
  return *std::move(x);
}

std::optional<Object> surreal_product(Interpreter& interpreter, const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  const auto is_count_of = [](const Object& times, const Object& game) {
    return times.is_number() && times.number().is_integer() && !is_plain_surreal(game);
  };
  if (is_count_of(a, b) || is_count_of(b, a)) return std::nullopt;
  const std::optional<Surreal> x = surreal_of(engine, a);
  const std::optional<Surreal> y = surreal_of(engine, b);
  if (x && y) return object_of(engine, *x * *y);
  if (integer_of(engine, a) || integer_of(engine, b)) return std::nullopt;
  throw Error(fmt::format(
      "cannot multiply {} by {}: with an infinite game, a product needs two numbers, or an integer "
      "and a game",
      interpreter.describe(a), interpreter.describe(b)));
}

Object surreal_power(Interpreter& interpreter, const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  const Surreal base = required_surreal(interpreter, a, "the base of a power");
  const Surreal exponent = required_surreal(interpreter, b, "an exponent");
  if (const Rational* n = exponent.as_rational(); n != nullptr && n->is_integer()) {
    return object_of(engine, power(base, n->numerator()));
  }
  if (base != Surreal::omega_to(engine.guard(), base.degree())) {
    throw Error(fmt::format(
        "cannot raise {} to the power {}: ω and its powers may have any number as an exponent, but "
        "other numbers only an integer",
        interpreter.describe(a), interpreter.describe(b)));
  }
  return object_of(engine, Surreal::omega_to(engine.guard(), base.degree() * exponent));
}

}  // namespace

bool is_infinite_position(const Object& object) {
  if (object.is(Object::Kind::move)) {
    return infinite::is_infinite(*object.box<MoveBox>().content.result);
  }
  return object.is(Object::Kind::position) &&
         infinite::is_infinite(*object.box<PositionBox>().content);
}

bool is_infinite_game(const Object& object) {
  return is_non_dyadic(object) || is_infinite_position(object);
}

bool is_plain_surreal(const Object& object) {
  return object.is_number() ||
         (object.is(Object::Kind::position) &&
          infinite::plain_number_of(*object.box<PositionBox>().content) != nullptr);
}

InfiniteValue infinite_value_of(Engine& engine, const Object& game) {
  return infinite::value_of(engine, *position_of(engine, game));
}

std::optional<Surreal> surreal_of(Engine& engine, const Object& object) {
  if (!is_infinite_position(object)) return number_of(engine, object);
  const InfiniteValue g = infinite_value_of(engine, object);
  return g.is_number() ? std::optional(g.number()) : std::nullopt;
}

Object object_of(Engine& engine, const Surreal& x) {
  if (const Rational* plain = x.as_rational()) return *plain;
  return infinite::number_position(engine, x);
}

Object object_of(Engine& engine, const InfiniteValue& g) {
  return as_written(engine, infinite::position_of(engine, g));
}

void write_infinite(Printer& out, const Object& game) {
  Engine& engine = out.engine();
  if (out.style() == Printer::Style::preview && !infinite::is_named(*position_of(engine, game))) {
    return out.put(in_notation("…", out.notation()));
  }
  out.put(to_text(engine.store(), infinite_value_of(engine, game), out.notation(),
                  out.is_bounded() ? out.room() : SIZE_MAX));
}

std::uint64_t infinite_hash(Engine& engine, const Object& game) {
  const InfiniteValue g = infinite_value_of(engine, game);
  const Object plain = object_of(engine, g);
  return is_infinite_position(plain) ? g.hash() : hash_of(engine, plain);
}

bool infinite_equals(Engine& engine, const Object& game, const Object& other) {
  const InfiniteValue g = infinite_value_of(engine, game);
  if (is_infinite_game(other)) return g == infinite_value_of(engine, other);
  return g.is_short() && are_equal(engine, object_of(engine, g), other);
}

Surreal ordinal_of(Interpreter& interpreter, const Object& object, std::string_view role) {
  std::optional<Surreal> x = surreal_of(interpreter.engine(), object);
  if (!x || !surreal::is_ordinal(*x)) {
    interpreter.reject(role, "an ordinal, such as 5, ω + 3 or ω^2 * 2", object);
  }
  return *std::move(x);
}

std::optional<Object> apply_to_infinite(Interpreter& interpreter, syntax::Infix operation,
                                        const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  switch (operation) {
    case syntax::Infix::add:
      if (is_plain_surreal(a) && is_plain_surreal(b)) {
        return object_of(engine, *surreal_of(engine, a) + *surreal_of(engine, b));
      }
      return sum_position({position_of(engine, a), position_of(engine, b)});
    case syntax::Infix::multiply:
      return surreal_product(interpreter, a, b);
    case syntax::Infix::divide: {
      const Surreal x = required_surreal(interpreter, a, "what is divided");
      const Surreal y = required_surreal(interpreter, b, "a divisor");
      if (y.is_zero()) throw Error("division by zero");
      return object_of(engine, x / y);
    }
    case syntax::Infix::power:
      return surreal_power(interpreter, a, b);
    case syntax::Infix::nim_add: {
      const Surreal m = ordinal_of(interpreter, a, "a term of a nim-sum");
      const Surreal n = ordinal_of(interpreter, b, "a term of a nim-sum");
      return object_of(engine, surreal::nim_sum(engine.guard(), m, n));
    }
    default:
      return std::nullopt;
  }
}

std::optional<Object> apply_to_infinite(Interpreter& interpreter, syntax::Prefix operation,
                                        const Object& object) {
  Engine& engine = interpreter.engine();
  if (operation == syntax::Prefix::nimber) {
    const Surreal heap = ordinal_of(interpreter, object, "the n of a nimber *n");
    return as_written(engine, infinite::nimber_position(engine, heap));
  }
  if (is_plain_surreal(object)) return object_of(engine, -*surreal_of(engine, object));
  if (infinite::is_named(*position_of(engine, object)) && object.is(Object::Kind::position)) {
    return object;  // a nimber is its own negative
  }
  return std::nullopt;
}

}  // namespace upstar
