#include "lang/runtime/workings.hpp"

#include "games/analysis.hpp"
#include "lang/runtime/interpreter.hpp"

namespace upstar {

PositionPtr explained_position(const Interpreter& interpreter, const Object& object) {
  return interpreter.position(object, "what is explained");
}

Explanation explain_object(Interpreter& interpreter, const Object& object) {
  const Audience audience =
      interpreter.options().is_read_by_program ? Audience::program : Audience::person;
  return explain_value(interpreter.engine(), *explained_position(interpreter, object),
                       interpreter.prose_notation(), audience);
}

Explanation explain_pair(const Interpreter& interpreter, const Object& a, const Object& b) {
  const PositionPtr g = explained_position(interpreter, a);
  return explain_comparison(interpreter.engine(), g, explained_position(interpreter, b),
                            interpreter.prose_notation());
}

Explanation explain_nim_terms(Interpreter& interpreter, std::span<const Object> terms) {
  std::vector<Integer> heaps;
  for (const Object& term : terms) {
    heaps.push_back(interpreter.natural(term, "a term of a nim-sum"));
  }
  return explain_nim_sum(interpreter.engine(), heaps, interpreter.prose_notation());
}

Explanation by_value(Call& call, const Object& /*answer*/) {
  return explain_object(call.interpreter(), call.objects()[0]);
}

Explanation by_winner(Call& call, const Object& answer) {
  const PositionPtr g = call[0].position();
  return g->is_value_within_reach(call.engine())
             ? by_value(call, answer)
             : explain_winner(call.engine(), *g, call.notation());
}

Explanation Node::explain(Frame& frame) const {
  const Object object = get(frame);
  frame.interpreter.at(site_);
  return explain_object(frame.interpreter, object);
}

}  // namespace upstar
