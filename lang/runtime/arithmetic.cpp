#include "lang/runtime/arithmetic.hpp"

#include <fmt/format.h>

#include "games/compose.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/numbers/nim_product.hpp"
#include "values/operations.hpp"

namespace upstar {
namespace {

using syntax::Infix;

[[noreturn]] void reject_pair(Interpreter& interpreter, std::string_view verb, const Object& a,
                              std::string_view link, const Object& b, std::string_view advice) {
  throw Error(fmt::format("cannot {} {} {} {}{}", verb, interpreter.describe(a), link,
                          interpreter.describe(b), advice));
}

Object multiple_of(Engine& engine, const Integer& times, const Object& game) {
  return multiple_position(times, position_of(engine, game));
}

bool is_plain_integer(const Object& object) {
  return object.is_number() && object.number().is_integer();
}

// One of the two is only a number, so the other must have a number for its value.
Object sum_of_numbers(Engine& engine, const Object& a, const Object& b) {
  const std::optional<Rational> x = number_of(engine, a);
  const std::optional<Rational> y = number_of(engine, b);
  if (x && y) return *x + *y;
  return sum_position({position_of(engine, a), position_of(engine, b)});  // throws, and says why
}

Object product_of(Interpreter& interpreter, const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  if (a.is_number() && b.is_number()) return a.number() * b.number();
  if (!a.is_game() || !b.is_game()) {
    const bool means_repeat = is_sequence(a) || is_sequence(b);
    reject_pair(interpreter, "multiply", a, "by", b,
                means_repeat ? "; repeat(x, n) repeats a string or a list" : "");
  }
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
    reject_pair(interpreter, "multiply", a, "by", b,
                ": a product needs two numbers, two nimbers, or an integer and a game");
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

void Sum::add(const Object& term) {
  if (parts_.empty() && total_.is_number() && term.is_number()) {
    total_ = total_.number() + term.number();
  } else if (total_.is_game() && term.is_game() &&
             (is_only_a_number(total_) || is_only_a_number(term))) {
    Engine& engine = interpreter_.engine();
    const Object so_far = take();
    parts_.clear();
    total_ = sum_of_numbers(engine, so_far, term);
  } else if (total_.is_game() && term.is_game()) {
    if (parts_.empty()) {
      parts_.reserve(2);
      parts_.push_back(position_of(interpreter_.engine(), total_));
    }
    parts_.push_back(position_of(interpreter_.engine(), term));
  } else if ((total_.is_string() && term.is_string()) || (total_.is_list() && term.is_list())) {
    extend(interpreter_.guard(), total_, term);
  } else {
    const char* advice = total_.is_list() || term.is_list()       ? "; [x] makes a list of x"
                         : total_.is_string() || term.is_string() ? "; str(x) makes a string of x"
                                                                  : "";
    reject_pair(interpreter_, "add", take(), "and", term, advice);
  }
}

void Sum::subtract(const Object& term) {
  if (!total_.is_game() || !term.is_game()) {
    reject_pair(interpreter_, "subtract", term, "from", take(), "");
  }
  add(negative_of(interpreter_, term));
}

Object Sum::take() {
  return parts_.empty() ? std::move(total_) : Object(sum_position(std::move(parts_)));
}

Object apply(Interpreter& interpreter, Infix operation, Object a, const Object& b) {
  switch (operation) {
    case Infix::add:
    case Infix::subtract: {
      Sum sum(interpreter, std::move(a));
      operation == Infix::add ? sum.add(b) : sum.subtract(b);
      return sum.take();
    }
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

Object negative_of(Interpreter& interpreter, const Object& object) {
  if (object.is_number()) return -object.number();
  Store& store = interpreter.store();
  if (object.is(Object::Kind::value)) return {store, store.negate(object.value())};
  return negative_position(interpreter.position(object, "what follows a minus sign"));
}

Value tiny_or_miny(Store& store, Value g, bool is_miny) {
  return is_miny ? store.negate(tiny(store, g)) : tiny(store, g);
}

}  // namespace upstar
