#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lang/runtime/object.hpp"
#include "lang/syntax/tree.hpp"

namespace upstar {

class Interpreter;
class Printer;

// When two objects count as the same. By value is what `==` asks. By form is finer, and is for the
// keys of remembered calls: no function can tell such objects apart.
enum class By : std::uint8_t { value, form };

// The rows and columns of the table in mixing.hpp.
enum class Sort : std::uint8_t { number, game, string, list, word, entity };

// All that the language can do with an object. A type overrides what it supports. For the rest it
// gives nothing, and the caller words the error. A new type derives from Entity.
class Type {
 public:
  virtual Sort sort() const = 0;

  // ---- Text

  // For messages: "a thermograph".
  virtual std::string_view noun() const = 0;
  // What a message calls this one. It computes no value. By default, the noun.
  virtual std::string description(Engine& engine, const Object& self, Notation notation) const;
  // Where it can be typed, this is text that reads back, in book notation and in ASCII.
  virtual void write(Printer& out, const Object& self) const = 0;
  // Whether write() gives TeX when the notation is LaTeX.
  virtual bool has_latex() const { return false; }
  // What is shown in place of a text that is too long. By default, the length and the start of an
  // object that has a length; anything else is shown whole.
  virtual std::optional<std::string> summary(Engine& engine, const Object& self,
                                             Notation notation) const;

  // ---- Two operands, as they were written. One is of this type, and the other may be of any.

  virtual bool equals(Engine& engine, const Object& a, const Object& b, By by) const = 0;
  virtual std::optional<Relation> compare(Interpreter& interpreter, const Object& a,
                                          const Object& b) const;
  // For the operations from Infix::add on. A type that adds and negates need not subtract.
  virtual std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation,
                                      const Object& a, const Object& b) const;

  // ---- One operand

  // The same for objects that are equal by that measure, even if their types differ.
  virtual std::uint64_t hash(Engine& engine, const Object& self, By by) const = 0;
  // For `-x` and `*x`.
  virtual std::optional<Object> apply_prefix(Interpreter& interpreter, syntax::Prefix operation,
                                             const Object& self) const;
  // What it stands for as an option, or where a built-in needs a game. By default, null.
  virtual PositionPtr position(Engine& engine, const Object& self) const;

  // ---- Collections

  // What `for` and the built-ins on lists visit, as a list or a string.
  virtual std::optional<Object> items(Engine& engine, const Object& self) const;
  // By default these two go by items().
  virtual std::optional<Integer> length(Engine& engine, const Object& self) const;
  virtual std::optional<bool> contains(Interpreter& interpreter, const Object& self,
                                       const Object& item) const;
  // For `self[index]`. The index of a slice is a range, or the empty list.
  virtual std::optional<Object> item(Interpreter& interpreter, const Object& self,
                                     const Object& index) const;
  // Makes `self` a copy with that item changed, or gives false. It may change the box itself if
  // self.is_sole_owner(). A throw changes nothing.
  virtual bool set_item(Interpreter& interpreter, Object& self, const Object& index,
                        const Object& item) const;
  // For `self[index][j] = part`: makes `self` a copy that nothing else holds, and gives the item in
  // it, into which `part` may be put. By default null, and the item is copied out and set again.
  virtual Object* own_item(Interpreter& interpreter, Object& self, const Object& index,
                           const Object& part) const;

 protected:
  ~Type() = default;
};

// Valid for as long as the object is.
const Type& type_of(const Object& object);

}  // namespace upstar
