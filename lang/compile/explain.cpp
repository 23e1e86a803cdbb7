#include <algorithm>

#include "games/compose.hpp"
#include "lang/compile/compiler.hpp"
#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/explanation_entity.hpp"
#include "lang/runtime/workings.hpp"

// What `explain` makes of the nodes that have more to show than their result.
namespace upstar {
namespace {

// `1/2 + 1/4` is a plain number, but whoever asks about it wants to see the two added.
Object unsimplified_sum(Frame& frame, const Site& site, const Node& first, const Operations& rest) {
  Interpreter& interpreter = frame.interpreter;
  const Object head = first.get(frame);
  interpreter.at(site);
  Positions terms = {explained_position(interpreter, head)};
  for (const Operation& operation : rest) {
    Object term = operation.operand->get(frame);
    interpreter.at(operation.site);
    if (operation.infix == syntax::Infix::subtract)
      term = apply_prefix(interpreter, syntax::Prefix::negative, term);
    terms.push_back(explained_position(interpreter, term));
  }
  return sum_position(std::move(terms));
}

bool is_nim_addition(syntax::Infix infix) { return infix == syntax::Infix::nim_add; }

}  // namespace

Explanation CallNode::explain(Frame& frame) const {
  // The call comes first, as it knows best what is wrong with its arguments.
  const Invocation made = invoke(frame);
  Interpreter& interpreter = frame.interpreter;
  interpreter.at(site());
  const Builtin* record = made.record();
  if (record == nullptr || record->explain == nullptr)
    return explain_object(interpreter, made.answer);
  Call call = made.call(interpreter);
  return record->explain(call, made.answer);
}

Explanation ChainNode::explain(Frame& frame) const {
  if (std::ranges::all_of(rest_, is_additive, &Operation::infix)) {
    const Object sum = unsimplified_sum(frame, site(), *first_, rest_);
    frame.interpreter.at(site());
    return explain_object(frame.interpreter, sum);
  }
  if (!std::ranges::all_of(rest_, is_nim_addition, &Operation::infix)) return Node::explain(frame);
  Objects terms(1, first_->get(frame));
  for (const Operation& operation : rest_) terms.push_back(operation.operand->get(frame));
  frame.interpreter.at(site());
  return explain_nim_terms(frame.interpreter, terms);
}

Explanation ComparisonNode::explain(Frame& frame) const {
  Explanation whole;
  all_links(frame, [&](const Operation& operation, const Object& a, const Object& b) {
    frame.interpreter.at(operation.site);
    const Explanation link = explain_pair(frame.interpreter, a, b);
    whole.result += (whole.result.empty() ? "" : "; ") + link.result;
    whole.steps.insert(whole.steps.end(), link.steps.begin(), link.steps.end());
    return true;
  });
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
