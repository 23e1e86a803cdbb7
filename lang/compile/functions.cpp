#include <algorithm>
#include <typeinfo>

#include "lang/compile/compiler.hpp"
#include "lang/rulesets/game_function.hpp"
#include "lang/rulesets/memo_function.hpp"
#include "lang/runtime/closure.hpp"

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

using HintCodes = std::vector<std::pair<syntax::GameHint::Kind, const Code*>>;

Object game_of(const Frame& frame, Object body, const HintCodes& hints, bool is_loopy) {
  rulesets::Pieces pieces;
  for (const auto& [kind, code] : hints) {
    pieces[static_cast<std::size_t>(kind)] = Object::make<Closure>(*code, frame);
  }
  pieces.back() = std::move(body);
  return Object::make<rulesets::GameFunction>(std::move(pieces), is_loopy);
}

}  // namespace

template <class Witness>
[[gnu::always_inline]] inline Object CallNode::run(Frame& frame, Witness witness) const {
  Interpreter& interpreter = frame.interpreter;
  const Object function = callee_->get(frame);
  const Closure* closure = function.is(Object::Kind::closure) ? &function.box<Closure>() : nullptr;
  if (closure != nullptr) {
    interpreter.at(site());
    closure->require_count(arguments_.size());
  }
  const SlotStack::Slots slots(interpreter.slots(),
                               closure != nullptr ? closure->code().slot_count : arguments_.size());
  Object* slot = slots.start();
  for (const Node* argument : arguments_) *slot++ = argument->get(frame);
  const std::span<const Object> arguments(slots.start(), slot);
  witness(function, arguments);
  interpreter.at(site());
  if (closure != nullptr) return closure->run(interpreter, slots.start());
  return interpreter.invoke(function, arguments);
}

[[gnu::noinline]] std::optional<Object> CallNode::on_value_of_sum(Frame& frame) const {
  const Object function = callee_->get(frame);
  if (!function.is(Object::Kind::function)) return std::nullopt;
  const Function& callee = function.box<Function>();
  if (typeid(callee) != typeid(BuiltinFunction)) return std::nullopt;
  const auto of_value = function.box<BuiltinFunction>().record().of_value;
  if (of_value == nullptr) return std::nullopt;
  const Object argument = valued_sum_->evaluate_for_value(frame, site());
  frame.interpreter.at(site());
  if (argument.is(Object::Kind::value)) {
    frame.interpreter.poll();
    return frame.interpreter.with_room(
        [&] { return of_value(frame.interpreter.store(), argument.value()); });
  }
  return frame.interpreter.invoke(function, {&argument, 1});
}

Object CallNode::evaluate(Frame& frame) const {
  if (valued_sum_ != nullptr) [[unlikely]] {
    if (std::optional<Object> answer = on_value_of_sum(frame)) return *std::move(answer);
  }
  return run(frame, [](const Object& /*function*/, std::span<const Object> /*arguments*/) {});
}

Invocation CallNode::invoke(Frame& frame) const {
  Invocation made;
  made.answer = run(frame, [&made](const Object& function, std::span<const Object> arguments) {
    made.function = function;
    made.arguments.assign(arguments.begin(), arguments.end());
  });
  return made;
}

const CallNode* Compiler::lower(const syntax::Call& call, Site site) {
  const Node* callee = expression(*call.function);
  const Nodes arguments = expressions(call.arguments);
  auto* lowered = add_node<CallNode>(site, callee, arguments);
  const auto* name = std::get_if<syntax::Name>(&call.function->node);
  if (name == nullptr || arguments.size() != 1) return lowered;
  if (name->text == "len") lowered->mark_as_length(callee, arguments.front());
  if (const auto* sum = dynamic_cast<const ChainNode*>(arguments.front())) {
    const Builtin* builtin = interpreter_.names().registry().find(name->text);
    if (sum->has_two_terms() && builtin != nullptr && builtin->of_value != nullptr) {
      lowered->mark_as_valuing(sum);
    }
  }
  return lowered;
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
  resolver_.scope().is_game = define.is_game;
  code.body = function_body(define.body, site);
  resolver_.leave_function();
  HintCodes hints;
  for (const auto& [kind, value] : define.hints) {
    Code& hint = enter_function(define.name.text, define.parameters);
    resolver_.scope().is_game = true;
    hint.body = expression(*value);
    resolver_.leave_function();
    hints.emplace_back(kind, &hint);
  }
  return action([name, &code, hints, is_game = define.is_game, is_memo = define.is_memo,
                 is_loopy = define.is_loopy](Frame& frame) {
    Object closure = Object::make<Closure>(code, frame);
    if (is_memo) closure = rulesets::memo_function(std::move(closure));
    name.place(frame) =
        is_game ? game_of(frame, std::move(closure), hints, is_loopy) : std::move(closure);
    return Flow::onward;
  });
}

const Node* Compiler::function_body(const syntax::Block& body, Site site) {
  const Action* statements = nullptr;
  if (is_one_expression(body)) {
    const Node* value = expression(*only_expression(body));
    if (!std::exchange(may_throw_jump_, false)) return value;
    statements = catching_jumps(action([value](Frame& frame) {
      frame.result = value->get(frame);
      return Flow::returned;
    }));
  } else {
    statements = block(body, /*has_result=*/true);
  }
  return node(site, [statements](Frame& frame, const Site&) {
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
