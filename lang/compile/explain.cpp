#include "games/explain/explain.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "games/compose.hpp"
#include "lang/compile/compiler.hpp"
#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

// Their answer is read off the working of their first argument.
constexpr auto questions_of_value = std::to_array<std::string_view>(
    {"value", "outcome", "winner", "nim_value", "moves", "winning_moves", "best_moves",
     "is_canonical", "is_number", "is_integer", "is_nimber", "is_infinitesimal", "is_numberish"});

PositionPtr explained_position(const Interpreter& interpreter, const Object& object) {
  return interpreter.position(object, "what is explained");
}

Explanation explain_object(Interpreter& interpreter, const Object& object) {
  const Audience audience =
      interpreter.options().is_read_by_program ? Audience::program : Audience::person;
  return explain_value(interpreter.engine(), *explained_position(interpreter, object),
                       interpreter.prose_notation(), audience);
}

Explanation explain_question(Interpreter& interpreter, std::string_view question,
                             const Object& game) {
  const bool may_skip_value =
      question == "outcome" || question == "winner" || question == "winning_moves";
  const PositionPtr g = explained_position(interpreter, game);
  return may_skip_value && !g->is_value_within_reach(interpreter.engine())
             ? explain_winner(interpreter.engine(), *g, interpreter.prose_notation())
             : explain_object(interpreter, game);
}

Explanation explain_pair(const Interpreter& interpreter, const Object& a, const Object& b) {
  const PositionPtr g = explained_position(interpreter, a);
  return explain_comparison(interpreter.engine(), g, explained_position(interpreter, b),
                            interpreter.prose_notation());
}

Explanation explain_nim_terms(Interpreter& interpreter, const Objects& objects) {
  std::vector<Integer> terms;
  for (const Object& object : objects) {
    terms.push_back(interpreter.natural(object, "a term of a nim-sum"));
  }
  return explain_nim_sum(interpreter.engine(), terms, interpreter.prose_notation());
}

bool is_nim_addition(const syntax::Link& link) { return link.operation == syntax::Infix::nim_add; }

Explanation explain_call(Interpreter& interpreter, const Object& function,
                         const Objects& arguments) {
  Engine& engine = interpreter.engine();
  const Notation notation = interpreter.prose_notation();
  const std::string_view name = builtin_name(function);
  // The call comes first, as it knows best what is wrong with its arguments.
  const Object answer = interpreter.invoke(function, arguments);
  if (name == "compare") return explain_pair(interpreter, arguments[0], arguments[1]);
  if (name == "temperature" || name == "thermograph" || name == "mean") {
    return explain_temperature(engine, *position_of(engine, arguments[0]), notation);
  }
  if (name == "nim_sum") {
    if (arguments.size() != 1 || !arguments[0].is_list())
      return explain_nim_terms(interpreter, arguments);
    Objects items;
    append_items(interpreter.guard(), items, arguments[0]);
    return explain_nim_terms(interpreter, items);
  }
  if (name == "atomic_weight") {
    return explain_atomic_weight(engine, *position_of(engine, arguments[0]), notation);
  }
  if (name == "misere_outcome" || name == "misere_winning_moves") {
    return explain_misere_winner(engine, *position_of(engine, arguments[0]), notation);
  }
  if (std::ranges::find(questions_of_value, name) == questions_of_value.end()) {
    return explain_object(interpreter, answer);
  }
  Explanation explanation = explain_question(interpreter, name, arguments[0]);
  if (name == "winning_moves" || name == "best_moves") {
    Moves moves;
    for (const Object& move : answer.items()) moves.push_back(move.box<MoveBox>().content);
    add_chosen_moves(explanation, engine, name.substr(0, name.find('_')), moves, notation);
  }
  return explanation;
}

Explanation explain_chain(Frame& frame, const Node& first, const Operations& rest) {
  Explanation whole;
  Object previous = first.get(frame);
  for (const Operation& operation : rest) {
    Object next = operation.operand->get(frame);
    frame.interpreter.at(operation.site);
    const Explanation link = explain_pair(frame.interpreter, previous, next);
    whole.result += (whole.result.empty() ? "" : "; ") + link.result;
    whole.steps.insert(whole.steps.end(), link.steps.begin(), link.steps.end());
    previous = std::move(next);
  }
  return whole;
}

}  // namespace

// `1/2 + 1/4` is a plain number, but whoever asks about it wants to see the two added.
const Node* Compiler::unsimplified(const syntax::Expression& expression) {
  const auto* chain = std::get_if<syntax::Chain>(&expression.node);
  if (chain == nullptr ||
      !std::ranges::all_of(chain->links, is_additive, &syntax::Link::operation)) {
    return this->expression(expression);
  }
  const Node* first = this->expression(*chain->first);
  return node(site_of(expression.span),
              [first, rest = operations(chain->links)](Frame& frame, const Site& here) {
                Interpreter& interpreter = frame.interpreter;
                const Object head = first->get(frame);
                interpreter.at(here);
                Positions terms = {explained_position(interpreter, head)};
                for (const Operation& operation : rest) {
                  Object term = operation.operand->get(frame);
                  interpreter.at(operation.site);
                  if (operation.infix == syntax::Infix::subtract)
                    term = negative_of(interpreter, term);
                  terms.push_back(explained_position(interpreter, term));
                }
                return Object(sum_position(std::move(terms)));
              });
}

const Action* Compiler::lower(const syntax::Explain& explain, Site site) {
  const syntax::Expression& subject = *explain.subject;
  std::function<Explanation(Frame&)> work;
  if (const auto* comparison = std::get_if<syntax::Comparison>(&subject.node)) {
    const Node* first = expression(*comparison->first);
    work = [first, rest = operations(comparison->links)](Frame& frame) {
      return explain_chain(frame, *first, rest);
    };
  } else if (const auto* call = std::get_if<syntax::Call>(&subject.node)) {
    const Node* callee = expression(*call->function);
    work = [callee, nodes = expressions(call->arguments),
            here = site_of(subject.span)](Frame& frame) {
      const Object function = callee->get(frame);
      const Objects arguments = evaluate_all(frame, nodes);
      frame.interpreter.at(here);
      return explain_call(frame.interpreter, function, arguments);
    };
  } else if (const auto* chain = std::get_if<syntax::Chain>(&subject.node);
             chain != nullptr && std::ranges::all_of(chain->links, is_nim_addition)) {
    syntax::Expressions terms = {chain->first};
    for (const syntax::Link& link : chain->links) terms.push_back(link.operand);
    work = [nodes = expressions(terms), here = site_of(subject.span)](Frame& frame) {
      const Objects objects = evaluate_all(frame, nodes);
      frame.interpreter.at(here);
      return explain_nim_terms(frame.interpreter, objects);
    };
  } else {
    work = [game = unsimplified(subject)](Frame& frame) {
      const Object object = game->get(frame);
      frame.interpreter.at(game->site());
      return explain_object(frame.interpreter, object);
    };
  }
  return action([work = std::move(work), site](Frame& frame) {
    const Explanation explanation = work(frame);
    frame.interpreter.at(site);
    Event event = frame.interpreter.event(Event::Kind::explanation, "");
    event.explanation = &explanation;
    frame.interpreter.emit(event);
    return Flow::onward;
  });
}

}  // namespace upstar
