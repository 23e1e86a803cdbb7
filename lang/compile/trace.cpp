#include "lang/compile/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/explain/measures.hpp"
#include "games/infinite.hpp"
#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/has_working.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/workings.hpp"

namespace upstar {
namespace {

using syntax::Infix;

void trace_chain(Frame& frame, Trace& trace) {
  Interpreter& interpreter = frame.interpreter;
  trace.operands.reserve(trace.chain->rest().size() + 1);
  std::optional<Sum> total;
  total.emplace(interpreter,
                trace.operands.emplace_back(trace_of(frame, trace.chain->first())).answer);
  for (const Operation& operation : trace.chain->rest()) {
    const Object& operand = trace.operands.emplace_back(trace_of(frame, *operation.operand)).answer;
    interpreter.at(operation.site);
    interpreter.guard().poll();
    if (operation.infix == Infix::add) {
      total->add(operand);
    } else if (operation.infix == Infix::subtract) {
      total->subtract(operand);
    } else {
      total.emplace(interpreter, apply(interpreter, operation.infix, total->take(), operand));
    }
  }
  trace.answer = total->take();
}

bool is_chain_of(const Trace& trace, Infix infix) {
  return trace.chain != nullptr &&
         std::ranges::count(trace.chain->rest(), infix, &Operation::infix) ==
             std::ssize(trace.chain->rest());
}

bool is_sum_of_games(const Trace& trace) {
  return trace.chain != nullptr &&
         std::ranges::all_of(trace.chain->rest(), is_additive, &Operation::infix) &&
         std::ranges::all_of(trace.operands,
                             [](const Trace& operand) { return operand.answer.is_game(); });
}

// For a plain number: `3/8` and `1/2 + 1/4` are games, but `7 mod 4` is just arithmetic.
bool is_written_as_game(const Trace& trace) {
  return !is_measurement(trace) && (is_sum_of_games(trace) || is_chain_of(trace, Infix::divide));
}

// `*2 * *3`.
bool is_product_of_nimbers(const Trace& trace) {
  return is_chain_of(trace, Infix::multiply) &&
         (trace.answer.is(Object::Kind::value) || trace.answer.is_number()) &&
         std::ranges::all_of(trace.operands,
                             [](const Trace& one) { return one.answer.is(Object::Kind::value); });
}

bool has_nim_operator(const Trace& trace) {
  return trace.chain != nullptr &&
         (is_product_of_nimbers(trace) ||
          std::ranges::any_of(trace.chain->rest(), [](const Operation& operation) {
            return operation.infix == Infix::nim_add || operation.infix == Infix::nim_multiply;
          }));
}

const Builtin* record_with_working(const Trace& trace) {
  const Builtin* record = trace.call ? trace.call->record() : nullptr;
  return record != nullptr && record->explain != nullptr ? record : nullptr;
}

Explanation by_record(Interpreter& interpreter, const Trace& trace) {
  interpreter.at(trace.node->site());
  Call call = trace.call->call(interpreter);
  Explanation explanation;
  try {
    explanation = trace.call->record()->explain(call, trace.answer);
  } catch (const TooCostly&) {
    explanation.steps = {
        {"no working", fmt::format("The working is too long to show: {} gives {}.", call.name(),
                                   reported_text(interpreter, trace.answer))}};
  }
  if (explanation.result.empty()) explanation.result = result_text(interpreter, trace.answer);
  return explanation;
}

// Nothing unless all of the chain is one nim operation.
std::optional<Explanation> by_nim_operator(Interpreter& interpreter, const Trace& trace) {
  const bool is_sum = is_chain_of(trace, Infix::nim_add);
  const bool is_of_nimbers = is_product_of_nimbers(trace);
  if (!is_sum && !is_of_nimbers && !is_chain_of(trace, Infix::nim_multiply)) return std::nullopt;
  Engine& engine = interpreter.engine();
  if (is_sum && std::ranges::any_of(trace.operands, is_infinite_position, &Trace::answer)) {
    std::vector<Surreal> heaps;
    heaps.reserve(trace.operands.size());
    for (const Trace& operand : trace.operands)
      heaps.push_back(*surreal_of(engine, operand.answer));
    return infinite::explain_nim_sum(engine, heaps, interpreter.prose_notation());
  }
  std::vector<Integer> numbers;
  numbers.reserve(trace.operands.size());
  for (const Trace& operand : trace.operands) {
    numbers.push_back(is_of_nimbers ? *engine.store().as_nimber(operand.answer.value())
                                    : *integer_of(engine, operand.answer));
  }
  Explanation explanation = (is_sum ? explain_nim_sum : explain_nim_product)(
      engine, numbers, interpreter.prose_notation());
  if (is_of_nimbers) {
    explanation.result = result_text(interpreter, trace.answer);
    explanation.steps.push_back(
        {"answer", fmt::format("Nimbers multiply by the nim-product of their sizes, so this is {}.",
                               reported_text(interpreter, trace.answer))});
  }
  return explanation;
}

// "That makes 1 + 2 = 3."
Step arithmetic_step(const Interpreter& interpreter, const Trace& trace) {
  std::string text = reported_text(interpreter, trace.operands.front().answer);
  for (std::size_t index = 1; index < trace.operands.size(); ++index) {
    if (index == Working::most_listed) {
      text += in_notation(" …", interpreter.prose_notation());
      break;
    }
    text += fmt::format(" {} {}", trace.chain->rest()[index - 1].site.text(),
                        reported_text(interpreter, trace.operands[index].answer));
  }
  return {"arithmetic",
          fmt::format("That makes {} = {}.", text, reported_text(interpreter, trace.answer))};
}

// A function without a working may still give a position, which has its own.
Explanation explain_call(Interpreter& interpreter, const Trace& trace) {
  if (record_with_working(trace) != nullptr) return by_record(interpreter, trace);
  const Object& answer = trace.answer;
  const std::string_view name = trace.call->function.box<Function>().name();
  const bool is_builtin = trace.call->record() != nullptr;
  const bool is_position = answer.is(Object::Kind::position) || answer.is(Object::Kind::move);
  if (!is_position && (is_builtin || !answer.is(Object::Kind::value))) {
    return without_working(
        interpreter, is_builtin ? name : quoted_source(interpreter, trace.node->site()), answer);
  }
  Explanation explanation = explain_object(interpreter, answer);
  constexpr std::size_t most_characters = 100;
  const std::string form =
      brief_form(interpreter.engine(), *explained_position(interpreter, answer),
                 interpreter.prose_notation(), most_characters);
  if (is_builtin && !form.starts_with(name)) {
    explanation.steps.insert(
        explanation.steps.begin(),
        {"no working",
         fmt::format("There is no working for this: {} gives {}. The value of that is "
                     "found as follows.",
                     name, form)});
  }
  return explanation;
}

}  // namespace

Trace trace_of(Frame& frame, const Node& node) {
  Trace trace{&node};
  if (const auto* call = dynamic_cast<const CallNode*>(&node)) {
    trace.answer = trace.call.emplace(call->invoke(frame)).answer;
  } else if (const auto* chain = dynamic_cast<const ChainNode*>(&node)) {
    trace.chain = chain;
    trace_chain(frame, trace);
  } else {
    trace.answer = node.get(frame);
  }
  return trace;
}

bool is_measurement(const Trace& trace) {
  if (const Builtin* record = record_with_working(trace)) {
    return record->explain != by_value && record->explain != by_answer &&
           !trace.answer.is(Object::Kind::position);
  }
  if (trace.call) return trace.answer.is_number();
  return has_nim_operator(trace) ||
         (trace.answer.is_number() && std::ranges::any_of(trace.operands, is_measurement));
}

std::vector<Step> measurement_steps(Interpreter& interpreter, const Trace& trace) {
  if (!is_measurement(trace)) return {};
  std::vector<Step> steps;
  if (record_with_working(trace) != nullptr) {
    steps = by_record(interpreter, trace).steps;
    return steps.front().rule == "no working" ? std::vector<Step>() : steps;
  }
  constexpr std::size_t most_operands_worked = 4;
  if (trace.operands.size() <= most_operands_worked) {
    for (const Trace& operand : trace.operands) {
      std::ranges::move(measurement_steps(interpreter, operand), std::back_inserter(steps));
    }
  }
  std::erase_if(steps, [](const Step& step) { return step.rule == "meaning"; });
  if (std::optional<Explanation> own = by_nim_operator(interpreter, trace)) {
    std::ranges::move(own->steps, std::back_inserter(steps));
  } else if (!steps.empty()) {
    steps.push_back(arithmetic_step(interpreter, trace));
  }
  return steps;
}

Object unsimplified(Interpreter& interpreter, const Trace& trace) {
  if (!is_sum_of_games(trace)) return trace.answer;
  if (is_infinite_position(trace.answer) && is_plain_surreal(trace.answer)) return trace.answer;
  Positions terms;
  for (const Trace& operand : trace.operands) {
    const bool is_subtracted =
        !terms.empty() && trace.chain->rest()[terms.size() - 1].infix == Infix::subtract;
    Object term = unsimplified(interpreter, operand);
    if (is_subtracted) term = apply_prefix(interpreter, syntax::Prefix::negative, term);
    terms.push_back(explained_position(interpreter, term));
  }
  return sum_position(std::move(terms));
}

Explanation explain_trace(Interpreter& interpreter, const Trace& trace) {
  interpreter.at(trace.node->site());
  if (trace.call) return explain_call(interpreter, trace);
  if (std::vector<Step> steps = measurement_steps(interpreter, trace); !steps.empty()) {
    return {result_text(interpreter, trace.answer), std::move(steps)};
  }
  if (trace.answer.as<HasWorking>() != nullptr) return explain_object(interpreter, trace.answer);
  const bool is_game =
      trace.answer.is_number() ? is_written_as_game(trace) : trace.answer.is_game();
  return is_game ? explain_object(interpreter, unsimplified(interpreter, trace))
                 : without_working(interpreter, quoted_source(interpreter, trace.node->site()),
                                   trace.answer);
}

std::string quoted_source(const Interpreter& interpreter, const Site& site) {
  constexpr std::size_t most_characters = 100;
  constexpr std::size_t most_bytes = 8 * most_characters;
  std::string line;
  for (const char letter : site.text()) {
    const bool is_space = letter == ' ' || letter == '\n' || letter == '\t';
    if (!is_space || !line.ends_with(' ')) line += is_space ? ' ' : letter;
    if (line.size() > most_bytes) break;
  }
  return shortened(line, most_characters, interpreter.prose_notation());
}

std::string reported_text(const Interpreter& interpreter, const Object& object) {
  constexpr std::size_t most_characters = 1000;
  return brief_text(interpreter.engine(), object, interpreter.prose_notation(), most_characters);
}

}  // namespace upstar
