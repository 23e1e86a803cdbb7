#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "lang/compile/compiler.hpp"
#include "lang/compile/objections.hpp"
#include "lang/compile/readings.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/explanation_entity.hpp"
#include "lang/runtime/has_working.hpp"
#include "lang/runtime/workings.hpp"

// What `explain` makes of the nodes that have more to show than their result.
namespace upstar {
namespace {

// A difference game proves nothing about a measurement, a list, a word or where a move leads.
Explanation explain_by_sides(Interpreter& interpreter, const Trace& a, const Operation& link,
                             const Trace& b) {
  Explanation explanation{"", measurement_steps(interpreter, a)};
  std::ranges::move(measurement_steps(interpreter, b), std::back_inserter(explanation.steps));
  interpreter.at(link.site);
  const bool is_true = holds(interpreter, link.infix, a.answer, b.answer);
  explanation.result = is_true ? "true" : "false";
  const std::string verdict = fmt::format("the claim is {}.", explanation.result);
  std::ranges::move(steps_on_matching(interpreter, a.answer, link.infix, b.answer),
                    std::back_inserter(explanation.steps));
  if (auto step = step_on_equality(interpreter.engine(), a.answer, b.answer,
                                   interpreter.prose_notation())) {
    explanation.steps.push_back(*std::move(step));
  }
  if (explanation.steps.empty()) {
    explanation.steps.push_back({"no working", "There is no working for this."});
  }
  std::string conclusion = explanation.steps.back().rule == "no working"
                               ? fmt::format("The claim is {}.", explanation.result)
                               : "So " + verdict;
  if (!is_matching(interpreter.engine(), a.answer, link.infix, b.answer)) {
    if (const auto relation = true_relation(interpreter, a.answer, b.answer)) {
      explanation.result = symbol_of(relation_between(interpreter, a.answer, b.answer));
      conclusion = fmt::format("As {}, {}", *relation, verdict);
    }
  }
  explanation.steps.push_back({"conclusion", conclusion});
  if (!is_true && link.infix == syntax::Infix::equal) {
    if (auto hint = mistaken_kind(interpreter, a, b)) explanation.steps.push_back(*std::move(hint));
  }
  return explanation;
}

Explanation explain_link(Interpreter& interpreter, const Trace& a, const Operation& link,
                         const Trace& b) {
  const auto is_played = [](const Trace& side) {
    return side.answer.is_game() && !is_measurement(side);
  };
  if (!is_played(a) || !is_played(b) ||
      is_matching(interpreter.engine(), a.answer, link.infix, b.answer)) {
    return explain_by_sides(interpreter, a, link, b);
  }
  interpreter.at(link.site);
  const Object g = unsimplified(interpreter, a);
  return explain_pair(interpreter, g, unsimplified(interpreter, b));
}

}  // namespace

Explanation CallNode::explain(Frame& frame) const {
  return explain_trace(frame.interpreter, trace_of(frame, *this));
}

Explanation ChainNode::explain(Frame& frame) const {
  return explain_trace(frame.interpreter, trace_of(frame, *this));
}

Explanation ComparisonNode::explain(Frame& frame) const {
  Explanation whole;
  Trace a = trace_of(frame, *first_);
  for (const Operation& operation : links_) {
    Trace b = trace_of(frame, *operation.operand);
    Explanation link = explain_link(frame.interpreter, a, operation, b);
    whole.result += (whole.result.empty() ? "" : "; ") + link.result;
    std::ranges::move(link.steps, std::back_inserter(whole.steps));
    a = std::move(b);
  }
  return whole;
}

const Action* Compiler::lower(const syntax::Explain& explain, Site site) {
  return action([subject = expression(*explain.subject), site](Frame& frame) {
    Explanation explanation = subject->explain(frame);
    frame.interpreter.at(site);
    show_explanation(frame.interpreter, std::move(explanation));
    return Flow::onward;
  });
}

}  // namespace upstar
