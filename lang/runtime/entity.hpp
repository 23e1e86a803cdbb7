#pragma once

#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"

namespace upstar {

class Call;

// The open kind of object, for whatever else built-ins make: a thermograph, a game tree. Make one
// with Object::make<Class>(...), and find it again with object.as<Class>(). It may outlive
// Engine::forget(), so it keeps no reference into a memo.
class Entity : public Box {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::entity;

  // For messages: "a thermograph".
  virtual std::string_view noun() const = 0;

  // What is printed.
  virtual std::string text(Engine& engine, Notation notation) const = 0;

  // What is printed inside a list, on one line.
  virtual std::string item_text(Engine& engine, Notation notation) const {
    return text(engine, notation);
  }

  // `other` is of the same class. By default, whether the two print alike.
  virtual bool equals(Engine& engine, const Entity& other) const {
    return text(engine, Notation::ascii) == other.text(engine, Notation::ascii);
  }
};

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
};

}  // namespace upstar
