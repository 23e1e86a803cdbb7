#pragma once

#include <span>

#include "games/explain/explain.hpp"
#include "lang/runtime/call.hpp"

// Explanations of objects, for `explain` and for the records of built-ins.
namespace upstar {

// These throw Error unless the objects are games.
PositionPtr explained_position(const Interpreter& interpreter, const Object& object);
Explanation explain_object(Interpreter& interpreter, const Object& object);
Explanation explain_pair(const Interpreter& interpreter, const Object& a, const Object& b);

Explanation explain_nim_terms(Interpreter& interpreter, std::span<const Object> terms);

// ---- For Builtin::explain, where the first argument is the game in question

// The answer is read off the working of its value.
Explanation by_value(Call& call, const Object& answer);
// The same, or just how it is won if the value is out of reach.
Explanation by_winner(Call& call, const Object& answer);

// From one of the functions in games/explain/explain.hpp.
template <Explanation (*Explain)(Engine&, const Position&, Notation)>
Explanation by_theory(Call& call, const Object& /*answer*/) {
  return Explain(call.engine(), *call[0].position(), call.notation());
}

}  // namespace upstar
