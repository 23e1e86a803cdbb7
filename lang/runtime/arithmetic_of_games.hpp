#pragma once

#include "lang/runtime/object.hpp"
#include "lang/syntax/tree.hpp"

// What the operators do to numbers and games.
namespace upstar {

class Interpreter;

// For `&`, and the operations from Infix::add on. Those three that have no one wording for each
// operand (add, subtract and multiply) need two games; the rest throw an Error that names the
// operand at fault.
Object apply_to_games(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                      const Object& b);

// For `-x` and `*x`. It throws likewise.
Object apply_to_game(Interpreter& interpreter, syntax::Prefix operation, const Object& object);

}  // namespace upstar
