#include "lang/runtime/workings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "lang/runtime/has_working.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/printing.hpp"
#include "values/support/limits.hpp"

namespace upstar {

Audience audience_of(Interpreter& interpreter) {
  return interpreter.options().is_read_by_program ? Audience::program : Audience::person;
}

PositionPtr explained_position(const Interpreter& interpreter, const Object& object) {
  return interpreter.position(object, "what is explained");
}

Explanation explain_object(Interpreter& interpreter, const Object& object) {
  if (const auto* own = object.as<HasWorking>()) {
    Explanation explanation = own->working(interpreter.engine(), interpreter.prose_notation());
    if (explanation.result.empty()) explanation.result = result_text(interpreter, object);
    return explanation;
  }
  return explain_value(interpreter.engine(), *explained_position(interpreter, object),
                       interpreter.prose_notation(), audience_of(interpreter));
}

Explanation explain_pair(const Interpreter& interpreter, const Object& a, const Object& b) {
  const PositionPtr g = explained_position(interpreter, a);
  return explain_comparison(interpreter.engine(), g, explained_position(interpreter, b),
                            interpreter.prose_notation());
}

std::string result_text(const Interpreter& interpreter, const Object& answer) {
  return answer.is_string() ? std::string(answer.text())
                            : brief_text(interpreter.engine(), answer, interpreter.prose_notation(),
                                         limits::printed_characters);
}

Explanation without_working(const Interpreter& interpreter, std::string_view source,
                            const Object& answer) {
  constexpr std::size_t most_characters = 200;
  const std::string text =
      brief_text(interpreter.engine(), answer, interpreter.prose_notation(), most_characters);
  Explanation explanation{
      result_text(interpreter, answer),
      {{"no working", fmt::format("There is no working for this: {} gives {}.", source,
                                  answer.is(Object::Kind::nothing) ? "nothing" : text)}}};
  // An integer is more likely a count.
  const bool may_be_game = answer.is(Object::Kind::value) ||
                           (answer.is(Object::Kind::number) && answer.number().is_dyadic() &&
                            !answer.number().is_integer());
  if (may_be_game && character_count(text) <= most_characters) {
    explanation.steps.push_back(
        {"pointer", fmt::format("(To see it as a game: explain {})", text)});
  }
  return explanation;
}

Explanation without_working(Call& call, const Object& answer) {
  return without_working(call.interpreter(), call.name(), answer);
}

Explanation by_answer(Call& call, const Object& answer) {
  return explain_object(call.interpreter(), answer);
}

Explanation by_value(Call& call, const Object& /*answer*/) {
  return explain_object(call.interpreter(), call[0].position());
}

Explanation by_winner(Call& call, const Object& /*answer*/) {
  return explain_outcome(call.engine(), *call[0].position(), call.notation(),
                         audience_of(call.interpreter()));
}

// A number that was written or named is a game. One that was computed, as in 2^3 or xs[1], may be
// anything.
Explanation Node::explain(Frame& frame) const {
  constexpr std::size_t most_characters = 100;
  Interpreter& interpreter = frame.interpreter;
  const Object object = get(frame);
  interpreter.at(site_);
  const auto is_of_computation = [](unsigned char each) {
    return each == '^' || each == '[' || std::isalpha(each) != 0;
  };
  const std::string_view text = site_.text();
  const bool is_computed = text.find_first_of("^[(") != std::string_view::npos &&
                           std::ranges::any_of(text, is_of_computation);
  if (!object.is_number() || !is_computed) return explain_object(interpreter, object);
  return without_working(
      interpreter, shortened(site_.text(), most_characters, interpreter.prose_notation()), object);
}

}  // namespace upstar
