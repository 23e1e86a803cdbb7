#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/entity.hpp"
#include "lang/runtime/need.hpp"

// What the body of a built-in works with. It may throw Error; the interpreter adds the place.
namespace upstar {

class Call;
class Interpreter;
class ListArgument;

inline constexpr std::size_t any_number = SIZE_MAX;

// How many arguments: {1}, {1, 2}, {0, any_number}.
struct Arity {
  std::size_t least = 0;
  std::size_t most = least;

  bool operator==(const Arity&) const = default;
};

// Throws the Error for a call with the wrong number of arguments.
[[noreturn]] void reject_count(std::string_view name, Arity arity, std::size_t count,
                               std::string_view signatures = {});

// An argument, or an item inside one. Each checker gives what its name says, or throws an Error
// such as "item 2 of argument 1 of nim must be an integer, not ½".
class Argument {
 public:
  const Object& object() const { return object_; }
  bool is_game() const { return object_.is_game(); }
  bool is_string() const { return object_.is_string(); }
  bool is_list() const { return object_.is_list(); }
  // Null unless it is an entity of that class.
  template <class Class>
  const Class* as() const {
    return object_.as<Class>();
  }

  // A number, a value and a move are positions too.
  PositionPtr position() const;
  Value value() const;
  // These four accept any game with such a value.
  Rational number() const;
  Integer integer() const;
  // An integer that is not negative.
  Integer natural() const;
  // A natural number of things to be made. Past `most` it throws LimitReached.
  std::size_t size(std::size_t most = PTRDIFF_MAX) const;
  std::string string() const;
  // A string that spells a board. It notes a space that may have been meant as a square.
  Object board() const;
  Player player() const;
  // A range is written out, if memory allows. An entity that has items gives those.
  ListArgument list() const;
  // To pass to Call::invoke.
  Object function() const;

  // Throws "argument 1 of cool must be <need>, not <this>".
  [[noreturn]] void reject(Need need) const;
  // "item 2 of argument 1 of nim".
  std::string place() const;

 private:
  friend class Call;
  friend class ListArgument;
  // The argument's number and then the items' numbers, from 1. Zeros fill the rest.
  using Path = std::array<std::uint32_t, 4>;

  Argument(const Call& call, Object object, const Path& path)
      : call_(&call), object_(std::move(object)), path_(path) {}

  const Call* call_;
  Object object_;
  Path path_;
};

// The items of a list, as arguments. Visiting them polls the guard.
class ListArgument {
 public:
  struct Iterator {
    const ListArgument* list;
    std::size_t index;

    Argument operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };

  std::size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }
  Argument operator[](std::size_t index) const;
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }
  // Valid for as long as this is.
  std::span<const Object> objects() const { return items_; }

 private:
  friend class Argument;
  friend class Call;

  ListArgument(Argument owner, std::span<const Object> items)
      : owner_(std::move(owner)), items_(items) {}

  Argument owner_;
  std::span<const Object> items_;
};

// One call of a function. Arguments count from 0.
class Call {
 public:
  Call(Interpreter& interpreter, Engine& engine, std::string_view name,
       std::span<const Object> arguments)
      : interpreter_(interpreter), engine_(engine), name_(name), arguments_(arguments) {}

  std::string_view name() const { return name_; }
  std::size_t count() const { return arguments_.size(); }
  bool has(std::size_t index) const { return index < count(); }

  Argument operator[](std::size_t index) const {
    return {*this, arguments_[index], {static_cast<std::uint32_t>(index + 1)}};
  }
  std::span<const Object> objects() const { return arguments_; }
  // The items of the only argument if list() takes that, and otherwise the arguments themselves.
  ListArgument items() const;
  // Natural numbers, given either way: nim(3, 4) or nim([3, 4]).
  std::vector<Integer> heaps() const;

  Engine& engine() const { return engine_; }
  Store& store() const { return engine_.store(); }
  Guard& guard() const { return engine_.guard(); }
  Interpreter& interpreter() const { return interpreter_; }
  // Book or ASCII: the one for prose and for text that must read back.
  Notation notation() const;

  // A value, or a list of values, as the result.
  Object result(Value g) const { return {store(), g}; }
  Object result(Values values) const { return {store(), values}; }

  Object invoke(const Object& function, std::initializer_list<Object> arguments) const;

  // For messages: a short text of any object. It computes no value.
  std::string describe(const Object& object) const;
  // Shows text to the user, as `print` does. No final newline.
  void print(std::string text) const;

  // Where a file that the user names lies, for the host: a relative name starts from the working
  // directory.
  std::string file_path(std::string_view name) const;
  // The same, but a relative name starts from the running script's folder, as in `load`.
  std::string script_path(std::string_view name) const;

 private:
  Interpreter& interpreter_;
  Engine& engine_;
  std::string_view name_;
  std::span<const Object> arguments_;
};

}  // namespace upstar
