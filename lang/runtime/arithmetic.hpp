#pragma once

#include "lang/runtime/object.hpp"
#include "lang/syntax/tree.hpp"

// What the operators do to objects, apart from comparing them.
namespace upstar {

class Interpreter;

// Adds terms from the left, as apply() would; but games become the parts of one flat sum, and a
// string or a list grows in place.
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
Object apply(Interpreter& interpreter, syntax::Infix operation, const Object& a, const Object& b);

// For `-x` and `*x`.
Object apply_prefix(Interpreter& interpreter, syntax::Prefix operation, const Object& object);

}  // namespace upstar
