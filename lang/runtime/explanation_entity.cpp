#include "lang/runtime/explanation_entity.hpp"

#include "games/pictures/step_tex.hpp"
#include "games/tex/prose.hpp"
#include "lang/runtime/interpreter.hpp"

namespace upstar {
namespace {

std::string text_of_explanation(Guard& guard, const Explanation& explanation, Notation wanted,
                                Notation written) {
  if (wanted != Notation::latex) return explanation.text();
  return pictures::steps_in_tex(guard, explanation.steps, written);
}

}  // namespace

void ExplanationEntity::write(Printer& out, const Object& /*self*/) const {
  if (!out.is_nested()) {
    return out.put(
        text_of_explanation(out.engine().guard(), explanation_, out.notation(), notation_));
  }
  const std::string text = "(an explanation of " + explanation_.result + ")";
  out.put(out.notation() == Notation::latex ? tex::formula(text, notation_) : text);
}

void show_explanation(Interpreter& interpreter, Explanation explanation) {
  Event event = interpreter.event(
      Event::Kind::explanation,
      text_of_explanation(interpreter.guard(), explanation, interpreter.options().notation,
                          interpreter.prose_notation()));
  event.explanation = std::move(explanation);
  interpreter.emit(event);
}

}  // namespace upstar
