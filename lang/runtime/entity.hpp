#pragma once

#include <cstdint>
#include <string_view>
#include <typeinfo>

#include "lang/runtime/printing.hpp"
#include "lang/runtime/type.hpp"

namespace upstar {

class Call;

// The open kind of object, which is its own type. A class needs noun() and write(), and parts() if
// it holds objects. Make one with Object::make<Class>(...), and find it again with
// object.as<Class>(). It may outlive Engine::forget(), so it keeps no reference into a memo.
class Entity : public Box, public Type {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::entity;

  Sort sort() const final { return Sort::entity; }
  // As Object::may_hold_function().
  virtual bool may_hold_function() { return !parts().empty(); }
  // By default, two of one class are equal if they print alike. Override both or neither.
  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override;
  std::uint64_t hash(Engine& engine, const Object& self, By by) const override;
};

// Object::as() for a final class, at a fraction of the cost.
template <class Class>
const Class* exactly(const Object& object) {
  if (!object.is(Object::Kind::entity)) return nullptr;
  const Entity& entity = object.box<Entity>();
  return typeid(entity) == typeid(Class) ? &object.box<Class>() : nullptr;
}

// An entity that can be called: a built-in, a user's function or `game`, or a ruleset such as
// octal("0.4").
class Function : public Entity {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::function;

  // For messages about its arguments. It must last as long as the function.
  virtual std::string_view name() const = 0;

  // Any number of arguments may come: see reject_count.
  virtual Object call(Call& call) const = 0;

  std::string_view noun() const override { return "a function"; }
  // By default, a function is equal only to itself.
  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override;
  std::uint64_t hash(Engine& engine, const Object& self, By by) const override;
};

}  // namespace upstar
