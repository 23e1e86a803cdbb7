#pragma once

#include <string_view>

#include "lang/runtime/object.hpp"
#include "lang/syntax/tree.hpp"

// What the operators do to objects, apart from comparing them.
namespace upstar {

class Interpreter;

// Adds terms from the left. Plain numbers add up, strings and lists join, and other games become
// the parts of one sum.
class Sum {
 public:
  Sum(Interpreter& interpreter, Object first)
      : interpreter_(interpreter), total_(std::move(first)) {}

  void add(const Object& term);
  void subtract(const Object& term);
  // Ends the sum.
  Object take();

 private:
  Interpreter& interpreter_;
  Object total_;
  Positions parts_;  // once there are any, they stand in for the total
};

// For the operations from Infix::add on.
Object apply(Interpreter& interpreter, syntax::Infix operation, Object a, const Object& b);

Object negative_of(Interpreter& interpreter, const Object& object);

Value tiny_or_miny(Store& store, Value g, bool is_miny);

}  // namespace upstar
