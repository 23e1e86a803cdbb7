#include <fmt/format.h>

#include "games/explain/explain.hpp"
#include "lang/compile/compiler.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/printing.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

constexpr std::size_t quoted_characters = 100;
constexpr std::size_t value_characters = 1000;

// Source text, on one line.
std::string quoted_source(const Interpreter& interpreter, const Site& site) {
  constexpr std::size_t most_bytes = 8 * quoted_characters;
  std::string line;
  for (const char letter : site.text()) {
    const bool is_space = letter == ' ' || letter == '\n' || letter == '\t';
    if (!is_space || !line.ends_with(' ')) line += is_space ? ' ' : letter;
    if (line.size() > most_bytes) break;
  }
  return shortened(line, quoted_characters, interpreter.prose_notation());
}

std::string value_text(const Interpreter& interpreter, const Object& object) {
  return brief_text(interpreter.engine(), object, interpreter.prose_notation(), value_characters);
}

bool is_playable(const Object& object) { return object.is_game() && !is_only_a_number(object); }

std::vector<Step> how_they_differ(Interpreter& interpreter, const Object& a, const Object& b);

std::vector<Step> first_difference(Interpreter& interpreter, const Object& a, const Object& b) {
  const bool are_ranges = a.is(Object::Kind::range) && b.is(Object::Kind::range);
  Cursor ours(a);
  Cursor theirs(b);
  for (std::size_t index = 1; ours.has_next() && theirs.has_next(); ++index) {
    interpreter.guard().poll();
    const Object x = ours.next();
    const Object y = theirs.next();
    if (!are_equal(interpreter.engine(), x, y)) {
      std::vector<Step> steps = {
          {"first difference",
           fmt::format("The first difference is at item {}: {} on the left, {} on the right.",
                       index, value_text(interpreter, x), value_text(interpreter, y))}};
      if (x.is_number() && y.is_number()) return steps;
      for (Step& step : how_they_differ(interpreter, x, y)) steps.push_back(std::move(step));
      return steps;
    }
    if (are_ranges) break;
  }
  if (length_of(a) == length_of(b)) return {};
  return {{"lengths",
           fmt::format("The lists agree as far as they go, but the left has {} and the right {}.",
                       counted(length_of(a), "item"), length_of(b).to_string())}};
}

std::vector<Step> how_they_differ(Interpreter& interpreter, const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  if (a.is_list() && b.is_list()) return first_difference(interpreter, a, b);
  if (!is_playable(a) || !is_playable(b)) return {};
  return comparison_witness(engine, position_of(engine, a), position_of(engine, b),
                            interpreter.prose_notation());
}

std::optional<Objection> comparison_objection(Frame& frame, const ComparisonNode& claim) {
  Interpreter& interpreter = frame.interpreter;
  std::optional<Objection> objection;
  claim.all_links(frame, [&](const Operation& link, const Object& a, const Object& b) {
    interpreter.at(link.site);
    interpreter.guard().poll();
    if (holds(interpreter, link.infix, a, b)) return true;
    const Operations& links = claim.links();
    const std::string step =
        links.size() == 1 ? "" : fmt::format("step {}, ", &link - links.data() + 1);
    objection.emplace();
    objection->claim = fmt::format(
        "{}{} {} {}", step, quoted_source(interpreter, claim.operand_before(link).site()),
        link.site.text(), quoted_source(interpreter, link.operand->site()));
    objection->is_comparison = true;
    objection->parts.push_back({"left side", value_text(interpreter, a), a});
    objection->parts.push_back({"right side", value_text(interpreter, b), b});
    if (link.infix != syntax::Infix::member_of) {
      objection->steps = how_they_differ(interpreter, a, b);
    }
    return false;
  });
  return objection;
}

// What a predicate was given, for it to have said no.
Objection call_objection(Interpreter& interpreter, const Invocation& made, const CallNode& claim) {
  Objection objection{quoted_source(interpreter, claim.site())};
  for (std::size_t index = 0; index < claim.arguments().size(); ++index) {
    const Object& argument = made.arguments[index];
    if (argument.is_function()) continue;
    objection.parts.push_back({quoted_source(interpreter, claim.arguments()[index]->site()),
                               value_text(interpreter, argument), argument});
  }
  if (const Builtin* record = made.record(); record != nullptr && record->why_not != nullptr) {
    Call call = made.call(interpreter);
    if (std::string why = record->why_not(call); !why.empty()) {
      objection.steps.push_back({"why not", std::move(why)});
    }
  }
  return objection;
}

// A line that says what is false, and then lines of detail.
std::string text_of(const Objection& objection) {
  std::string text = objection.claim;
  for (const Objection::Part& part : objection.parts) {
    if (objection.is_comparison) {
      text += fmt::format("\n{:11} {}", part.label + ':', part.text);
    } else if (part.label != part.text) {
      text += fmt::format("\n{} is {}", part.label, part.text);
    }
  }
  for (const Step& step : objection.steps) text += '\n' + step.text;
  return text;
}

// Whether the claim holds.
bool verdict_of(Interpreter& interpreter, const Object& truth, const Site& site) {
  interpreter.at(site);
  if (!truth.is(Object::Kind::boolean)) interpreter.reject("a claim", "true or false", truth);
  return truth.boolean();
}

}  // namespace

Compiler::Claim Compiler::claim(const syntax::Expression& expression) {
  interpreter_.guard().poll();
  const Site site = site_of(expression.span);
  if (const auto* comparison = std::get_if<syntax::Comparison>(&expression.node)) {
    return [links = lower(*comparison, site)](Frame& frame) {
      return comparison_objection(frame, *links);
    };
  }
  const auto* chain = std::get_if<syntax::Chain>(&expression.node);
  if (chain != nullptr && chain->links.front().operation == syntax::Infix::logical_and) {
    std::vector<Claim> parts;
    parts.push_back(claim(*chain->first));
    for (const syntax::Link& link : chain->links) parts.push_back(claim(*link.operand));
    return [parts = std::move(parts)](Frame& frame) -> std::optional<Objection> {
      frame.interpreter.guard().poll();
      for (const Claim& part : parts) {
        if (std::optional<Objection> found = part(frame)) return found;
      }
      return std::nullopt;
    };
  }
  if (const auto* call = std::get_if<syntax::Call>(&expression.node)) {
    return [predicate = lower(*call, site)](Frame& frame) -> std::optional<Objection> {
      const Invocation made = predicate->invoke(frame);
      if (verdict_of(frame.interpreter, made.answer, predicate->site())) return std::nullopt;
      return call_objection(frame.interpreter, made, *predicate);
    };
  }
  return [truth = this->expression(expression)](Frame& frame) -> std::optional<Objection> {
    if (verdict_of(frame.interpreter, truth->get(frame), truth->site())) return std::nullopt;
    return Objection{quoted_source(frame.interpreter, truth->site())};
  };
}

const Action* Compiler::lower(const syntax::Check& check, Site site) {
  return action(
      [test = claim(*check.claim), written = site_of(check.claim->span), site](Frame& frame) {
        std::optional<Objection> objection = test(frame);
        Interpreter& interpreter = frame.interpreter;
        interpreter.at(site);
        Event event = interpreter.event(Event::Kind::check, objection ? text_of(*objection) : "");
        event.holds = !objection;
        event.objection = std::move(objection);
        if (event.holds && interpreter.mode() == Mode::prompt &&
            !interpreter.scripts().is_running_file()) {
          event.text = "check holds: " + quoted_source(interpreter, written);
        }
        ++(event.holds ? interpreter.checks().held : interpreter.checks().failed);
        interpreter.emit(event);
        return Flow::onward;
      });
}

}  // namespace upstar
