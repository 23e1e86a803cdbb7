#include <array>
#include <functional>
#include <utility>

#include "games/compose.hpp"
#include "lang/rulesets/barless.hpp"
#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "python/binding/bindings.hpp"
#include "python/binding/conversion.hpp"
#include "python/binding/held.hpp"
#include "python/binding/kernel.hpp"

// Calls and operators, all through the protocol of types.
namespace upstar::python {
namespace {

using syntax::Infix;

constexpr auto operators = std::to_array<std::pair<const char*, Infix>>({
    {"add", Infix::add},
    {"subtract", Infix::subtract},
    {"multiply", Infix::multiply},
    {"divide", Infix::divide},
    {"floor_divide", Infix::floor_divide},
    {"modulo", Infix::modulo},
    {"power", Infix::power},
    {"ordinal_sum", Infix::ordinal_sum},
    {"equal", Infix::equal},
    {"less", Infix::less},
    {"less_or_equal", Infix::less_or_equal},
    {"member_of", Infix::member_of},
});

using Unary = std::function<Object(Interpreter&, const Object&)>;
using Binary = std::function<Object(Interpreter&, const Object&, const Object&)>;

// These two convert the operands and the result.
void bind_unary(nb::module_& module, const char* name, Unary body) {
  const auto bound = [body = std::move(body)](nb::handle given) {
    const Turn turn;
    const Object x = to_object(given);
    return to_python(ask([&](Interpreter& interpreter) { return body(interpreter, x); }));
  };
  module.def(name, bound, nb::arg().none());
}

void bind_binary(nb::module_& module, const char* name, Binary body) {
  const auto bound = [body = std::move(body)](nb::handle first, nb::handle second) {
    const Turn turn;
    const Object a = to_object(first);
    const Object b = to_object(second);
    return to_python(ask([&](Interpreter& interpreter) { return body(interpreter, a, b); }));
  };
  module.def(name, bound, nb::arg().none(), nb::arg().none());
}

// Not through ask(): a call that runs out of memory is tried again by the interpreter.
nb::object call_function(const Held& function, const nb::tuple& given) {
  const Turn turn;
  const Objects arguments = to_objects(given);
  Kernel& kernel = Kernel::get();
  Object result;
  const auto work = [&] {
    result = kernel.calculator().interpreter().invoke(function.object, arguments);
  };
  kernel.perform(std::cref(work));
  return to_python(result);
}

// An object whose hash in Python is the one that `object` must have. A game may equal an int or a
// Fraction, and an entity may equal its own text.
Object hash_key_of(Interpreter& interpreter, const Object& object) {
  constexpr std::size_t longest_equal_text = 1000;
  Engine& engine = interpreter.engine();
  if (const std::optional<Rational> x = number_of(engine, object)) return *x;
  const std::uint64_t hash = hash_of(engine, object);
  if (object.is(Object::Kind::entity)) {
    Object text = preview(engine, object, Notation::ascii, longest_equal_text);
    if (hash_of(engine, text) == hash && are_equal(engine, object, text)) return text;
  }
  return static_cast<std::int64_t>(hash);
}

Positions options_in(Interpreter& interpreter, const Object& list) {
  Positions options;
  for (Cursor cursor(list); cursor.has_next();) {
    interpreter.guard().poll();
    options.push_back(interpreter.position(cursor.next(), "an option"));
  }
  return options;
}

void bind_games(nb::module_& module) {
  bind_binary(module, "braces", [](Interpreter& in, const Object& a, const Object& b) {
    Positions lefts = options_in(in, a);
    return form_position(std::move(lefts), options_in(in, b));
  });
  bind_unary(module, "barless", [](Interpreter& in, const Object& options) {
    return rulesets::barless_position(in, options_in(in, options));
  });
  bind_unary(module, "nimber", [](Interpreter& in, const Object& n) {
    return apply_prefix(in, syntax::Prefix::nimber, n);
  });
  bind_unary(module, "position",
             [](Interpreter& in, const Object& game) { return in.position(game, "this"); });
  bind_unary(module, "action", [](Interpreter& in, const Object& move) {
    if (!move.is(Object::Kind::move)) in.reject("this", "a move", move);
    return move.box<MoveBox>().content.action;
  });
}

nb::object range_of(nb::handle first, nb::handle last) {
  const Turn turn;
  const Objects ends{to_object(first), to_object(last)};
  return wrapped(ask([&](Interpreter& in) {
    return Object::range(in.integer(ends[0], "a range's start"), in.integer(ends[1], "its end"));
  }));
}

void bind_collections(nb::module_& module) {
  module.def("range_of", range_of);
  bind_unary(module, "length", [](Interpreter& in, const Object& x) {
    return type_of(x).length(in.engine(), x).value_or(0);
  });
  bind_unary(module, "items", [](Interpreter& in, const Object& x) {
    return type_of(x).items(in.engine(), x).value_or(Object());
  });
  bind_binary(module, "item", [](Interpreter& in, const Object& x, const Object& index) {
    return type_of(x).item(in, x, index).value_or(Object());
  });
}

}  // namespace

void bind_operations(nb::module_& module) {
  module.def("call", call_function);
  for (const auto& entry : operators) {
    const Infix infix = entry.second;
    bind_binary(module, entry.first, [infix](Interpreter& in, const Object& a, const Object& b) {
      return infix < Infix::range ? Object(holds(in, infix, a, b)) : apply(in, infix, a, b);
    });
  }
  bind_unary(module, "negate", [](Interpreter& in, const Object& x) {
    return apply_prefix(in, syntax::Prefix::negative, x);
  });
  bind_unary(module, "hash_key", hash_key_of);
  bind_unary(module, "hash_by_form", [](Interpreter& in, const Object& x) {
    return static_cast<std::int64_t>(hash_by_form(in.engine(), x));
  });
  bind_binary(module, "same_form", [](Interpreter& in, const Object& a, const Object& b) {
    return have_same_form(in.engine(), a, b);
  });
  bind_games(module);
  bind_collections(module);
}

}  // namespace upstar::python
