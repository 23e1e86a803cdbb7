#include "lang/compile/objections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/has_working.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/move_matching.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

using Steps = std::vector<Step>;

void append(Steps& steps, Steps more) { std::ranges::move(more, std::back_inserter(steps)); }

// A report is read beside others, so a working that is long, or slow to find, is only pointed to.
Steps brief_working(Interpreter& interpreter, const Trace& side, std::string_view heading,
                    const std::function<Steps()>& find) {
  constexpr int most_lines = 40;
  const std::string source = quoted_source(interpreter, side.node->site());
  Steps pointer = {{"pointer", fmt::format("(To see the working: explain {})", source)}};
  Steps steps;
  try {
    const Guard::Allowance allowance(interpreter.guard(), 2 * Guard::Allowance::a_second_or_so);
    steps = find();
    interpreter.guard().poll();  // in case a part of it gave up for want of the allowance
  } catch (const LimitReached&) {
    return pointer;
  }
  std::erase_if(steps, [](const Step& step) { return step.rule == "meaning"; });
  if (std::ranges::count(Explanation{"", steps}.text(), '\n') >= most_lines) return pointer;
  if (!steps.empty() && !heading.empty())
    steps.insert(steps.begin(), {"side", std::string(heading)});
  return steps;
}

bool is_nimber_valued(Engine& engine, const Object& object) {
  return object.is_game() && position_of(engine, object)->is_value_within_reach(engine) &&
         engine.store().as_nimber(value_of(engine, object)) != nullptr;
}

// Whether it is an impartial game whose nim-value takes some finding.
bool has_nim_working(Engine& engine, const Object& object) {
  if (!object.is(Object::Kind::position) || is_infinite_position(object) ||
      !is_nimber_valued(engine, object))
    return false;
  const PositionPtr g = position_of(engine, object);
  try {
    const Guard::Allowance allowance(engine.guard());
    return !is_bare_value(*g) && g->is_impartial(engine);
  } catch (const TooCostly&) {
    return false;
  }
}

// `nim(3, 5, 7) = *3`: the slip is in a nim-value, and no move in the difference shows where.
bool is_about_nim_values(Engine& engine, const Object& a, const Object& b) {
  return is_nimber_valued(engine, a) && is_nimber_valued(engine, b) &&
         (has_nim_working(engine, a) || has_nim_working(engine, b));
}

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

Steps working_of_side(Interpreter& interpreter, const Trace& side, std::string_view name,
                      bool is_nim) {
  Engine& engine = interpreter.engine();
  return brief_working(interpreter, side, fmt::format("The working for the {} side:", name), [&] {
    if (!is_nim || !has_nim_working(engine, side.answer))
      return measurement_steps(interpreter, side);
    Working working(engine, interpreter.prose_notation());
    working.by_position(*position_of(engine, side.answer));
    return working.steps();
  });
}

Steps relation_alone(Interpreter& interpreter, const Object& a, const Object& b) {
  const std::optional<std::string> relation = true_relation(interpreter, a, b);
  return relation ? Steps{{"relation", fmt::format("In fact {}.", *relation)}} : Steps();
}

Steps how_they_differ(Interpreter& interpreter, const Object& a, const Object& b);

Steps first_difference(Interpreter& interpreter, const Object& a, const Object& b) {
  const bool are_ranges = a.is(Object::Kind::range) && b.is(Object::Kind::range);
  Cursor ours(a);
  Cursor theirs(b);
  for (std::size_t index = 1; ours.has_next() && theirs.has_next(); ++index) {
    interpreter.guard().poll();
    const Object x = ours.next();
    const Object y = theirs.next();
    if (!are_equal(interpreter.engine(), x, y)) {
      Steps steps = {
          {"first difference",
           fmt::format("The first difference is at item {}: {} on the left, {} on the right.",
                       index, reported_text(interpreter, x), reported_text(interpreter, y))}};
      if (is_matched_by_position(interpreter.engine(), x, y)) {
        append(steps, steps_on_matching(interpreter, x, syntax::Infix::equal, y));
      } else if (!x.is_number() || !y.is_number()) {
        append(steps, how_they_differ(interpreter, x, y));
      }
      return steps;
    }
    if (are_ranges) break;
  }
  if (length_of(a) == length_of(b)) return {};
  return {{"lengths",
           fmt::format("The lists agree as far as they go, but the left has {} and the right {}.",
                       counted(length_of(a), "item"), length_of(b).to_string())}};
}

// The first key that each has and the other lacks.
Steps unshared_keys(Interpreter& interpreter, const Keyed& a, const Keyed& b) {
  Steps steps;
  const auto look = [&](const Keyed& ours, const Keyed& theirs, std::string_view side) {
    for (const Object& key : ours.keys().items()) {
      if (theirs.find(interpreter.engine(), key)) continue;
      steps.push_back({"unshared key", fmt::format("Only the {} side has {}.", side,
                                                   reported_text(interpreter, key))});
      return;
    }
  };
  look(a, b, "left");
  look(b, a, "right");
  return steps;
}

Steps first_different_value(Interpreter& interpreter, const MapEntity& a, const MapEntity& b) {
  for (std::size_t entry = 0; entry < a.size(); ++entry) {
    const Object& key = a.keys().items()[entry];
    const std::optional<std::size_t> found = b.find(interpreter.engine(), key);
    if (!found) continue;
    const Object& x = a.value_list().items()[entry];
    const Object& y = b.value_list().items()[*found];
    if (are_equal(interpreter.engine(), x, y)) continue;
    return {{"first difference",
             fmt::format("The first difference is at the key {}: {} on the left, {} on the right.",
                         reported_text(interpreter, key), reported_text(interpreter, x),
                         reported_text(interpreter, y))}};
  }
  return {};
}

Steps how_they_differ(Interpreter& interpreter, const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  if (a.as<Keyed>() != nullptr && b.as<Keyed>() != nullptr) {
    Steps steps = unshared_keys(interpreter, a.box<Keyed>(), b.box<Keyed>());
    if (a.as<MapEntity>() != nullptr && b.as<MapEntity>() != nullptr) {
      append(steps, first_different_value(interpreter, a.box<MapEntity>(), b.box<MapEntity>()));
    }
    return steps;
  }
  if (a.is_list() && b.is_list()) return first_difference(interpreter, a, b);
  // Plain numbers are usually counts or measures, and a move between them would teach nothing.
  if (a.is_number() && b.is_number()) return relation_alone(interpreter, a, b);
  if (!a.is_game() || !b.is_game()) return {};
  return comparison_witness(engine, position_of(engine, a), position_of(engine, b),
                            interpreter.prose_notation());
}

// A move, or a list that starts with one.
bool holds_move(const Object& object) {
  if (!object.is(Object::Kind::list)) return object.is(Object::Kind::move);
  return !object.items().empty() && object.items().front().is(Object::Kind::move);
}

}  // namespace

bool is_matching(Engine& engine, const Object& a, syntax::Infix comparison, const Object& b) {
  using enum syntax::Infix;
  return comparison == member_of ||
         ((comparison == equal || comparison == not_equal) && is_matched_by_position(engine, a, b));
}

Steps steps_on_matching(Interpreter& interpreter, const Object& a, syntax::Infix comparison,
                        const Object& b) {
  using enum syntax::Infix;
  Engine& engine = interpreter.engine();
  if (!is_matching(engine, a, comparison, b)) return {};
  if (!holds(interpreter, comparison == member_of ? member_of : equal, a, b)) {
    return why_not_reached(engine, a, b, interpreter.prose_notation());
  }
  if (comparison == member_of) return {};
  return {{"reached", "The move leads to that very position."}};
}

std::optional<std::string> true_relation(Interpreter& interpreter, const Object& a,
                                         const Object& b) {
  if (!a.is_game() || !b.is_game()) return std::nullopt;
  const Relation relation = relation_between(interpreter, a, b);
  return verdict_text(reported_text(interpreter, a), relation, reported_text(interpreter, b));
}

Objection comparison_objection(Interpreter& interpreter, const Trace& a, syntax::Infix comparison,
                               const Trace& b) {
  Objection objection;
  objection.is_comparison = true;
  Engine& engine = interpreter.engine();
  const bool is_match = is_matching(engine, a.answer, comparison, b.answer);
  const bool is_by_position = is_match && (holds_move(a.answer) || holds_move(b.answer));
  const auto text_of = [&](const Object& side) {
    constexpr std::size_t most_characters = 1000;
    if (!is_by_position || !side.is(Object::Kind::position))
      return reported_text(interpreter, side);
    return brief_form(engine, *position_of(engine, side), interpreter.prose_notation(),
                      most_characters);
  };
  objection.parts.push_back({"left side", text_of(a.answer), a.answer});
  objection.parts.push_back({"right side", text_of(b.answer), b.answer});

  if (is_match) objection.steps = steps_on_matching(interpreter, a.answer, comparison, b.answer);
  // The working for all the moves would only list them again.
  const Builtin* record = b.call ? b.call->record() : nullptr;
  if (!objection.steps.empty() && record != nullptr && record->name == "moves") return objection;

  const bool is_nim = !is_match && is_about_nim_values(engine, a.answer, b.answer);
  Steps workings = working_of_side(interpreter, a, "left", is_nim);
  append(workings, working_of_side(interpreter, b, "right", is_nim));
  if (!is_match) {
    objection.steps = workings.empty() || a.answer.is_list()
                          ? how_they_differ(interpreter, a.answer, b.answer)
                          : relation_alone(interpreter, a.answer, b.answer);
  }
  if (auto step = step_on_equality(engine, a.answer, b.answer, interpreter.prose_notation())) {
    objection.steps.push_back(*std::move(step));
  }
  append(objection.steps, std::move(workings));
  return objection;
}

Objection call_objection(Interpreter& interpreter, const CallNode& claim, const Trace& made) {
  Objection objection{quoted_source(interpreter, claim.site())};
  for (std::size_t index = 0; index < claim.arguments().size(); ++index) {
    const Object& argument = made.call->arguments[index];
    if (argument.is_function()) continue;
    objection.parts.push_back({quoted_source(interpreter, claim.arguments()[index]->site()),
                               reported_text(interpreter, argument), argument});
  }
  const Builtin* record = made.call->record();
  if (record == nullptr || record->why_not == nullptr) {
    objection.steps =
        brief_working(interpreter, made, "", [&] { return measurement_steps(interpreter, made); });
    return objection;
  }
  Call call = made.call->call(interpreter);
  if (std::string why = record->why_not(call); !why.empty()) {
    objection.steps.push_back({"why not", std::move(why)});
  }
  return objection;
}

std::string text_of(const Objection& objection) {
  std::string text = objection.claim;
  for (const Objection::Part& part : objection.parts) {
    if (objection.is_comparison) {
      text += fmt::format("\n{:11} {}", part.label + ':', part.text);
    } else if (without_spaces(part.label) != without_spaces(part.text)) {
      text += fmt::format("\n{} is {}", part.label, part.text);
    }
  }
  for (const Step& step : objection.steps) text += '\n' + step.text;
  return text;
}

}  // namespace upstar
