#include "lang/runtime/arithmetic_of_games.hpp"

#include <fmt/format.h>

#include "games/compose.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "values/numbers/nim_product.hpp"

namespace upstar {
namespace {

using syntax::Infix;

Object multiple_of(Engine& engine, const Integer& times, const Object& game) {
  return multiple_position(times, position_of(engine, game));
}

bool is_plain_integer(const Object& object) {
  return object.is_number() && object.number().is_integer();
}

Object sum_of(Engine& engine, const Object& a, const Object& b) {
  if ((a.is_number() && b.is_number()) || is_non_dyadic(a) || is_non_dyadic(b)) {
    const std::optional<Rational> x = number_of(engine, a);
    const std::optional<Rational> y = number_of(engine, b);
    if (x && y) return *x + *y;
  }
  return sum_position({position_of(engine, a), position_of(engine, b)});
}

Object product_of(Interpreter& interpreter, const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  if (a.is_number() && b.is_number()) return a.number() * b.number();
  if (is_plain_integer(a)) return multiple_of(engine, a.number().numerator(), b);
  if (is_plain_integer(b)) return multiple_of(engine, b.number().numerator(), a);
  const std::optional<Rational> x = number_of(engine, a);
  const std::optional<Rational> y = number_of(engine, b);
  if (x && y) return *x * *y;
  if (x && x->is_integer()) return multiple_of(engine, x->numerator(), b);
  if (y && y->is_integer()) return multiple_of(engine, y->numerator(), a);
  Store& store = engine.store();
  const Integer* m = x ? nullptr : store.as_nimber(value_of(engine, a));
  const Integer* n = y ? nullptr : store.as_nimber(value_of(engine, b));
  if (m == nullptr || n == nullptr) {
    throw Error(
        fmt::format("cannot multiply {} by {}: a product needs two numbers, two nimbers, or an "
                    "integer and a game",
                    interpreter.describe(a), interpreter.describe(b)));
  }
  return {store, store.nimber(nim_product(engine.guard(), *m, *n))};
}

Object quotient_of(Interpreter& interpreter, Infix operation, const Object& a, const Object& b) {
  const Rational x = interpreter.number(a, "what is divided");
  const Rational y = interpreter.number(b, "a divisor");
  if (y.is_zero()) throw Error("division by zero");
  if (operation == Infix::divide) return x / y;
  const bool wants_remainder = operation == Infix::modulo;
  if (x.is_integer() && y.is_integer()) {
    return wants_remainder ? floor_mod(x.numerator(), y.numerator())
                           : floor_div(x.numerator(), y.numerator());
  }
  const Rational whole = (x / y).floor();
  return wants_remainder ? x - whole * y : whole;
}

Object nim_operation(Interpreter& interpreter, Infix operation, const Object& a, const Object& b) {
  const bool is_sum = operation == Infix::nim_add;
  const std::string_view role = is_sum ? "a term of a nim-sum" : "a factor of a nim-product";
  const Integer m = interpreter.natural(a, role);
  const Integer n = interpreter.natural(b, role);
  return is_sum ? m ^ n : nim_product(interpreter.guard(), m, n);
}

}  // namespace

Object apply_to_games(Interpreter& interpreter, Infix operation, const Object& a, const Object& b) {
  if (a.is_game() && b.is_game() && (is_infinite_position(a) || is_infinite_position(b))) {
    if (auto result = apply_to_infinite(interpreter, operation, a, b)) return *std::move(result);
  }
  switch (operation) {
    case Infix::with_sides:
      return with_sides(interpreter, a, b);
    case Infix::add:
      return sum_of(interpreter.engine(), a, b);
    case Infix::subtract:
      return apply_to_games(interpreter, Infix::add, a,
                            apply_to_game(interpreter, syntax::Prefix::negative, b));
    case Infix::nim_add:
    case Infix::nim_multiply:
      return nim_operation(interpreter, operation, a, b);
    case Infix::ordinal_sum: {
      PositionPtr base = interpreter.position(a, "the base of an ordinal sum");
      return ordinal_sum_position(std::move(base),
                                  interpreter.position(b, "the branch of an ordinal sum"));
    }
    case Infix::multiply:
      return product_of(interpreter, a, b);
    case Infix::power: {
      const Rational base = interpreter.number(a, "the base of a power");
      return power(base, interpreter.integer(b, "an exponent"));
    }
    default:
      return quotient_of(interpreter, operation, a, b);
  }
}

Object apply_to_game(Interpreter& interpreter, syntax::Prefix operation, const Object& object) {
  if (is_infinite_position(object)) {
    if (auto result = apply_to_infinite(interpreter, operation, object)) return *std::move(result);
  }
  Store& store = interpreter.store();
  if (operation == syntax::Prefix::nimber) {
    return {store, store.nimber(interpreter.natural(object, "the n of a nimber *n"))};
  }
  if (object.is_number()) return -object.number();
  if (object.is(Object::Kind::value)) return {store, store.negate(object.value())};
  return negative_position(interpreter.position(object, "what follows a minus sign"));
}

}  // namespace upstar
