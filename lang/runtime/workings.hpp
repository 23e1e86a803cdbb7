#pragma once

#include <string>
#include <string_view>

#include "games/explain/explain.hpp"
#include "lang/runtime/call.hpp"

// Explanations of objects, for `explain` and for the records of built-ins.
namespace upstar {

Audience audience_of(Interpreter& interpreter);

// These throw Error unless the objects are games.
PositionPtr explained_position(const Interpreter& interpreter, const Object& object);
Explanation explain_object(Interpreter& interpreter, const Object& object);
Explanation explain_pair(const Interpreter& interpreter, const Object& a, const Object& b);

// For Explanation::result.
std::string result_text(const Interpreter& interpreter, const Object& answer);

// Says that there is none, and what `source`, the name of a function or an expression, gives.
Explanation without_working(const Interpreter& interpreter, std::string_view source,
                            const Object& answer);

// ---- For Builtin::explain. A working that leaves its result empty has the answer put there.

// For arguments that a working does not cover.
Explanation without_working(Call& call, const Object& answer);
// The answer is a game, and the call is just a way to write it.
Explanation by_answer(Call& call, const Object& answer);

// In the rest, the first argument is the game in question.

// The answer is its value.
Explanation by_value(Call& call, const Object& answer);
Explanation by_winner(Call& call, const Object& answer);

// From one of the functions in games/explain.
template <Explanation (*Explain)(Engine&, const Position&, Notation)>
Explanation by_theory(Call& call, const Object& /*answer*/) {
  return Explain(call.engine(), *call[0].position(), call.notation());
}

}  // namespace upstar
