#pragma once

#include <cstdint>

#include "lang/runtime/type.hpp"

// Comparing objects of any types.
namespace upstar {

// Objects that do not mix are unequal.
bool are_equal(Engine& engine, const Object& a, const Object& b, By by = By::value);

// The same for equal objects. By form, that holds only while one of them is alive.
std::uint64_t hash_of(Engine& engine, const Object& object, By by = By::value);

// For the keys of remembered calls. Games go by how they were written, and functions by identity.
inline bool have_same_form(Engine& engine, const Object& a, const Object& b) {
  return are_equal(engine, a, b, By::form);
}
inline std::uint64_t hash_by_form(Engine& engine, const Object& object) {
  return hash_of(engine, object, By::form);
}

// Throws Error unless the two have an order.
Relation relation_between(Interpreter& interpreter, const Object& a, const Object& b);

// For the operations from Infix::equal to Infix::member_of.
bool holds(Interpreter& interpreter, syntax::Infix comparison, const Object& a, const Object& b);

// For the same operations, short of Infix::member_of.
[[gnu::always_inline]] constexpr bool satisfies(Relation relation, syntax::Infix comparison) {
  using enum syntax::Infix;
  switch (relation) {
    case Relation::equal:
      return comparison == equal || comparison == less_or_equal || comparison == greater_or_equal;
    case Relation::less:
      return comparison == not_equal || comparison == less || comparison == less_or_equal ||
             comparison == less_or_confused;
    case Relation::greater:
      return comparison == not_equal || comparison == greater || comparison == greater_or_equal ||
             comparison == greater_or_confused;
    default:
      return comparison == not_equal || comparison == confused || comparison == less_or_confused ||
             comparison == greater_or_confused;
  }
}

template <class Ordering>
constexpr Relation relation_from(Ordering ordering) {
  return ordering == 0 ? Relation::equal : ordering < 0 ? Relation::less : Relation::greater;
}

}  // namespace upstar
