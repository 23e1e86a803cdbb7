#include <fmt/format.h>

#include "games/explain/explain.hpp"
#include "lang/compile/compiler.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/printing.hpp"
#include "values/support/text.hpp"

// An objection is a line that says what is false, and then lines of detail.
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

std::string detail(const std::string& lines) { return lines.empty() ? "" : "\n" + lines; }

bool is_playable(const Object& object) { return object.is_game() && !is_only_a_number(object); }

std::string how_they_differ(Interpreter& interpreter, const Object& a, const Object& b);

std::string first_difference(Interpreter& interpreter, const Object& a, const Object& b) {
  const bool are_ranges = a.is(Object::Kind::range) && b.is(Object::Kind::range);
  Cursor ours(a);
  Cursor theirs(b);
  for (std::size_t index = 1; ours.has_next() && theirs.has_next(); ++index) {
    interpreter.guard().poll();
    const Object x = ours.next();
    const Object y = theirs.next();
    if (!are_equal(interpreter.engine(), x, y)) {
      return detail(
                 fmt::format("The first difference is at item {}: {} on the left, {} on the right.",
                             index, value_text(interpreter, x), value_text(interpreter, y))) +
             (x.is_number() && y.is_number() ? "" : how_they_differ(interpreter, x, y));
    }
    if (are_ranges) break;
  }
  if (length_of(a) == length_of(b)) return "";
  return detail(
      fmt::format("The lists agree as far as they go, but the left has {} and the right {}.",
                  counted(length_of(a), "item"), length_of(b).to_string()));
}

std::string how_they_differ(Interpreter& interpreter, const Object& a, const Object& b) {
  Engine& engine = interpreter.engine();
  if (a.is_list() && b.is_list()) return first_difference(interpreter, a, b);
  if (!is_playable(a) || !is_playable(b)) return "";
  return detail(comparison_witness(engine, position_of(engine, a), position_of(engine, b),
                                   interpreter.prose_notation()));
}

std::string comparison_details(Interpreter& interpreter, syntax::Infix comparison, const Object& a,
                               const Object& b) {
  std::string sides = detail("left side:  " + value_text(interpreter, a));
  sides += detail("right side: " + value_text(interpreter, b));
  return comparison == syntax::Infix::member_of ? sides
                                                : sides + how_they_differ(interpreter, a, b);
}

Object comparison_objection(Frame& frame, const ComparisonNode& claim) {
  Interpreter& interpreter = frame.interpreter;
  Object objection;
  claim.all_links(frame, [&](const Operation& link, const Object& a, const Object& b) {
    interpreter.at(link.site);
    interpreter.guard().poll();
    if (holds(interpreter, link.infix, a, b)) return true;
    const Operations& links = claim.links();
    const std::string step =
        links.size() == 1 ? "" : fmt::format("step {}, ", &link - links.data() + 1);
    objection = fmt::format("{}{} {} {}{}", step,
                            quoted_source(interpreter, claim.operand_before(link).site()),
                            link.site.text(), quoted_source(interpreter, link.operand->site()),
                            comparison_details(interpreter, link.infix, a, b));
    return false;
  });
  return objection;
}

// What a predicate was given, for it to have said no.
std::string call_details(Interpreter& interpreter, const Invocation& made, const Nodes& nodes) {
  std::string details;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (made.arguments[index].is_function()) continue;
    const std::string written = quoted_source(interpreter, nodes[index]->site());
    const std::string value = value_text(interpreter, made.arguments[index]);
    if (written != value) details += detail(fmt::format("{} is {}", written, value));
  }
  if (const Builtin* record = made.record(); record != nullptr && record->why_not != nullptr) {
    Call call = made.call(interpreter);
    details += detail(record->why_not(call));
  }
  return details;
}

// Whether the claim holds.
bool verdict_of(Interpreter& interpreter, const Object& truth, const Site& site) {
  interpreter.at(site);
  if (!truth.is(Object::Kind::boolean)) interpreter.reject("a claim", "true or false", truth);
  return truth.boolean();
}

}  // namespace

const Node* Compiler::objection(const syntax::Expression& claim) {
  interpreter_.guard().poll();
  const Site site = site_of(claim.span);
  if (const auto* comparison = std::get_if<syntax::Comparison>(&claim.node)) {
    return node(site, [links = lower(*comparison, site)](Frame& frame, const Site&) {
      return comparison_objection(frame, *links);
    });
  }
  const auto* chain = std::get_if<syntax::Chain>(&claim.node);
  if (chain != nullptr && chain->links.front().operation == syntax::Infix::logical_and) {
    Nodes parts = {objection(*chain->first)};
    for (const syntax::Link& link : chain->links) parts.push_back(objection(*link.operand));
    return node(site, [parts = std::move(parts)](Frame& frame, const Site&) {
      frame.interpreter.guard().poll();
      for (const Node* part : parts) {
        if (Object found = part->get(frame); found.is_string()) return found;
      }
      return Object();
    });
  }
  if (const auto* call = std::get_if<syntax::Call>(&claim.node)) {
    return node(site, [predicate = lower(*call, site)](Frame& frame, const Site& here) {
      Interpreter& interpreter = frame.interpreter;
      const Invocation made = predicate->invoke(frame);
      if (verdict_of(interpreter, made.answer, here)) return Object();
      return Object(quoted_source(interpreter, here) +
                    call_details(interpreter, made, predicate->arguments()));
    });
  }
  return node(site, [truth = expression(claim)](Frame& frame, const Site& here) {
    if (verdict_of(frame.interpreter, truth->get(frame), here)) return Object();
    return Object(quoted_source(frame.interpreter, here));
  });
}

const Action* Compiler::lower(const syntax::Check& check, Site site) {
  return action([claim = objection(*check.claim), site](Frame& frame) {
    const Object found = claim->get(frame);
    Interpreter& interpreter = frame.interpreter;
    interpreter.at(site);
    Event event = interpreter.event(Event::Kind::check, "");
    event.holds = !found.is_string();
    if (!event.holds) {
      event.text = found.text();
    } else if (interpreter.mode() == Mode::prompt && !interpreter.scripts().is_running_file()) {
      event.text = "check holds: " + quoted_source(interpreter, claim->site());
    }
    ++(event.holds ? interpreter.checks().held : interpreter.checks().failed);
    interpreter.emit(event);
    return Flow::onward;
  });
}

}  // namespace upstar
