#include "lang/runtime/comparison.hpp"

#include <fmt/format.h>

#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/mixing.hpp"

namespace upstar {

bool are_equal(Engine& engine, const Object& a, const Object& b, By by) {
  if (a.kind() == b.kind() && !a.is_boxed()) return a.is_same(b);
  if (a.is_string() && b.is_string()) return a.text() == b.text();
  engine.guard().poll();
  return ask_types(a, b, [&](const Type& type) { return type.equals(engine, a, b, by); });
}

std::uint64_t hash_of(Engine& engine, const Object& object, By by) {
  engine.guard().poll();
  if (object.is(Object::Kind::value) && by == By::value) return object.value().hash();
  return type_of(object).hash(engine, object, by);
}

Relation relation_between(Interpreter& interpreter, const Object& a, const Object& b) {
  if (a.is(Object::Kind::integer) && b.is(Object::Kind::integer)) {
    return relation_from(a.word() <=> b.word());
  }
  const std::optional<Relation> relation =
      ask_types(a, b, [&](const Type& type) { return type.compare(interpreter, a, b); });
  if (relation) return *relation;
  const bool is_logic = a.is(Object::Kind::boolean) && b.is(Object::Kind::boolean);
  throw Error(fmt::format("cannot compare {} with {}{}", interpreter.describe(a),
                          interpreter.describe(b),
                          is_logic ? "; to join conditions write `or` or `and`" : ""));
}

bool holds(Interpreter& interpreter, syntax::Infix comparison, const Object& a, const Object& b) {
  using enum syntax::Infix;
  if (comparison == equal || comparison == not_equal) {
    return are_equal(interpreter.engine(), a, b) == (comparison == equal);
  }
  if (comparison != member_of) return satisfies(relation_between(interpreter, a, b), comparison);
  const std::optional<bool> is_member = type_of(b).contains(interpreter, b, a);
  if (!is_member) interpreter.reject("what follows `in`", "a list, a string, a set or a map", b);
  return *is_member;
}

}  // namespace upstar
