#include "lang/runtime/comparison.hpp"

#include <fmt/format.h>

#include <functional>
#include <typeinfo>

#include "games/analysis.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

bool is_named(const Object& game) { return game.is_number() || game.is(Object::Kind::value); }

Relation relation_of_games(Engine& engine, const Object& a, const Object& b) {
  if ((a.is_number() && b.is_number()) || is_only_a_number(a) || is_only_a_number(b)) {
    const std::optional<Rational> x = number_of(engine, a);
    const std::optional<Rational> y = number_of(engine, b);
    if (x && y) return relation_from(*x <=> *y);
  }
  if (is_named(a) && is_named(b)) {
    return engine.store().compare(value_of(engine, a), value_of(engine, b));
  }
  return compare(engine, *position_of(engine, a), *position_of(engine, b));
}

bool are_equal_lists(Engine& engine, const Object& a, const Object& b) {
  if (length_of(a) != length_of(b)) return false;
  if (a.is(Object::Kind::range) && b.is(Object::Kind::range)) {
    return a.box<RangeBox>().content.first == b.box<RangeBox>().content.first;
  }
  for (Cursor ours(a), theirs(b); ours.has_next();) {
    engine.guard().poll();
    if (!are_equal(engine, ours.next(), theirs.next())) return false;
  }
  return true;
}

Relation relation_of_lists(Interpreter& interpreter, const Object& a, const Object& b) {
  for (Cursor ours(a), theirs(b); ours.has_next() && theirs.has_next();) {
    interpreter.guard().poll();
    const Relation relation = relation_between(interpreter, ours.next(), theirs.next());
    if (relation != Relation::equal) return relation;
    if (a.is(Object::Kind::range) && b.is(Object::Kind::range)) break;
  }
  return relation_from(length_of(a) <=> length_of(b));
}

bool is_member(Interpreter& interpreter, const Object& item, const Object& sequence) {
  Engine& engine = interpreter.engine();
  if (sequence.is_string()) {
    if (!item.is_string()) interpreter.reject("what is looked for in a string", "a string", item);
    return find_text(sequence.text(), item.text()) != std::string_view::npos;
  }
  if (sequence.is(Object::Kind::range)) {
    const IntegerRange& range = sequence.box<RangeBox>().content;
    const std::optional<Integer> n = integer_of(engine, item);
    return n && range.first <= *n && *n <= range.last;
  }
  if (!sequence.is_list()) interpreter.reject("what follows `in`", "a list or a string", sequence);
  for (const Object& candidate : sequence.items()) {
    engine.guard().poll();
    if (are_equal(engine, item, candidate)) return true;
  }
  return false;
}

}  // namespace

bool are_equal(Engine& engine, const Object& a, const Object& b) {
  if (a.kind() == b.kind() && !a.is_boxed()) return a.is_same(b);
  if (a.is_string() && b.is_string()) return a.text() == b.text();
  if (a.is_game() && b.is_game()) {
    if (is_only_a_number(a) || is_only_a_number(b))
      return number_of(engine, a) == number_of(engine, b);
    return relation_of_games(engine, a, b) == Relation::equal;
  }
  if (a.is_same(b)) return true;
  if (a.is_list() && b.is_list()) return are_equal_lists(engine, a, b);
  if (!a.is_entity() || !b.is_entity()) return false;
  const auto& ours = a.box<Entity>();
  const auto& theirs = b.box<Entity>();
  return typeid(ours) == typeid(theirs) && ours.equals(engine, theirs);
}

std::uint64_t hash_by_value(Engine& engine, const Object& object) {
  engine.guard().poll();
  if (object.is_string()) return std::hash<std::string_view>()(object.text());
  if (object.is_game()) {
    const std::optional<Rational> x = number_of(engine, object);
    return x ? x->hash() : value_of(engine, object).hash();
  }
  if (!object.is_list()) return object.is_boxed() ? 0 : object.word();
  // Enough items to tell lists apart, without walking a huge range.
  constexpr int most_items = 1000;
  std::uint64_t hash = length_of(object).hash();
  Cursor cursor(object);
  for (int count = 0; count < most_items && cursor.has_next(); ++count) {
    hash = mix(hash, hash_by_value(engine, cursor.next()));
  }
  return hash;
}

Relation relation_between(Interpreter& interpreter, const Object& a, const Object& b) {
  if (a.is(Object::Kind::integer) && b.is(Object::Kind::integer)) {
    return relation_from(a.word() <=> b.word());
  }
  if (a.is_game() && b.is_game()) return relation_of_games(interpreter.engine(), a, b);
  if (a.is_string() && b.is_string()) return relation_from(a.text() <=> b.text());
  if (a.is_list() && b.is_list()) return relation_of_lists(interpreter, a, b);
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
  if (comparison == member_of) return is_member(interpreter, a, b);
  return satisfies(relation_between(interpreter, a, b), comparison);
}

}  // namespace upstar
