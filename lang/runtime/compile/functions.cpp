#include <algorithm>

#include "lang/runtime/closure.hpp"
#include "lang/runtime/compile/compiler.hpp"
#include "lang/runtime/game_function.hpp"

namespace upstar {
namespace {

// Whether the block is one expression, with no statement in any branch of it.
bool is_one_expression(const syntax::Block& block) {
  const syntax::Expression* only = only_expression(block);
  if (only == nullptr) return false;
  const auto* choice = std::get_if<syntax::If>(&only->node);
  return choice == nullptr || std::ranges::all_of(choice->branches, [](const auto& branch) {
           return is_one_expression(branch.body);
         });
}

}  // namespace

// len(xs) is in the inner loop of most rulesets, and costs far less than a call does.
const Node* Compiler::length_call(const Node* callee, const Node* argument, Site site) {
  return node(site, [callee, argument](Frame& frame, const Site& here) -> Object {
    const Object* users = callee->at_hand(frame);
    const bool is_builtin = users != nullptr && users->is(Object::Kind::unset);
    const Object subject = argument->get(frame);
    if (is_builtin && (subject.is_string() || subject.is(Object::Kind::list))) {
      return static_cast<std::int64_t>(stored_length(subject));
    }
    const Object function = callee->get(frame);
    frame.interpreter.at(here);
    return frame.interpreter.invoke(function, {&subject, 1});
  });
}

const Node* Compiler::lower(const syntax::Call& call, Site site) {
  const Node* callee = expression(*call.function);
  const auto* name = std::get_if<syntax::Name>(&call.function->node);
  if (name != nullptr && name->text == "len" && call.arguments.size() == 1) {
    return length_call(callee, expression(*call.arguments.front()), site);
  }
  return node(site, [callee, arguments = expressions(call.arguments)](Frame& frame,
                                                                      const Site& here) {
    Interpreter& interpreter = frame.interpreter;
    const Object function = callee->get(frame);
    const Closure* closure =
        function.is(Object::Kind::closure) ? &function.box<Closure>() : nullptr;
    if (closure != nullptr) {
      interpreter.at(here);
      closure->require_count(arguments.size());
    }
    const SlotStack::Slots slots(
        interpreter.slots(), closure != nullptr ? closure->code().slot_count : arguments.size());
    Object* slot = slots.start();
    for (const Node* argument : arguments) *slot++ = argument->get(frame);
    interpreter.at(here);
    if (closure != nullptr) return closure->run(interpreter, slots.start());
    return interpreter.invoke(function, {slots.start(), arguments.size()});
  });
}

const Node* Compiler::lower(const syntax::Lambda& lambda, Site site) {
  Code& code = enter_function(std::string(unnamed_function), lambda.parameters);
  code.body = expression(*lambda.body);
  resolver_.leave_function();
  return node(site,
              [&code](Frame& frame, const Site&) { return Object::make<Closure>(code, frame); });
}

const Action* Compiler::lower(const syntax::Define& define, Site site) {
  const Target name = target(define.name);
  Code& code = enter_function(define.name.text, define.parameters);
  code.body = function_body(define.body, site);
  resolver_.leave_function();
  return action([name, &code, is_game = define.is_game](Frame& frame) {
    Object closure = Object::make<Closure>(code, frame);
    name.place(frame) =
        is_game ? Object::make<GameFunction>(std::move(closure)) : std::move(closure);
    return Flow::onward;
  });
}

const Node* Compiler::function_body(const syntax::Block& body, Site site) {
  if (is_one_expression(body)) return expression(*only_expression(body));
  return node(site, [statements = block(body, /*has_result=*/true)](Frame& frame, const Site&) {
    statements->run(frame);
    return std::move(frame.result);
  });
}

Code& Compiler::enter_function(std::string name, const std::vector<syntax::Name>& parameters) {
  std::vector<std::string> names;
  names.reserve(parameters.size());
  for (const syntax::Name& parameter : parameters) names.push_back(parameter.text);
  resolver_.enter_function(std::move(name), std::move(names));
  return resolver_.scope().code;
}

}  // namespace upstar
