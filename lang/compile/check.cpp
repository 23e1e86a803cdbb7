#include <fmt/format.h>

#include "lang/compile/compiler.hpp"
#include "lang/compile/objections.hpp"
#include "lang/compile/readings.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/scoped.hpp"
#include "lang/syntax/diagnostic.hpp"
#include "lang/syntax/parse.hpp"

namespace upstar {

// Another reading of a claim, compiled beside it so that it sees the same names.
struct Rereading {
  Reading reading;
  std::shared_ptr<const syntax::Source> source;
  const Node* claim;
};

namespace {

using Rereadings = std::vector<Rereading>;

bool would_hold(Frame& frame, const Node& claim) {
  try {
    const Guard::Allowance allowance(frame.interpreter.guard());
    return claim.test(frame);
  } catch (const Error&) {
    return false;
  } catch (const LimitReached&) {
    return false;  // a limit of the whole run is soon met again
  }
}

// The first reading that holds. They run the claim's code again, so they are tried only if that
// had no effects.
std::optional<Step> reading_that_holds(Frame& frame, const Rereadings& rereadings) {
  for (const Rereading& other : rereadings) {
    if (would_hold(frame, *other.claim)) {
      return reading_step(other.reading, frame.interpreter.prose_notation());
    }
  }
  return std::nullopt;
}

std::optional<Objection> test_links(Frame& frame, const ComparisonNode& claim,
                                    const std::vector<Rereadings>& rereadings) {
  Interpreter& interpreter = frame.interpreter;
  const Operations& links = claim.links();
  std::uint64_t effects = interpreter.effects();
  Trace a = trace_of(frame, claim.operand_before(links.front()));
  for (std::size_t index = 0; index < links.size(); ++index) {
    const Operation& link = links[index];
    const std::uint64_t effects_before_b = interpreter.effects();
    Trace b = trace_of(frame, *link.operand);
    interpreter.at(link.site);
    interpreter.guard().poll();
    if (holds(interpreter, link.infix, a.answer, b.answer)) {
      a = std::move(b);
      effects = effects_before_b;
      continue;
    }
    const bool can_be_repeated = interpreter.effects() == effects;
    Objection objection = comparison_objection(interpreter, a, link.infix, b);
    objection.claim =
        fmt::format("{}{} {} {}", links.size() == 1 ? "" : fmt::format("step {}, ", index + 1),
                    quoted_source(interpreter, a.node->site()), link.site.text(),
                    quoted_source(interpreter, b.node->site()));
    std::optional<Step> hint;
    if (link.infix == syntax::Infix::equal) hint = mistaken_kind(interpreter, a, b);
    if (!hint && can_be_repeated) hint = reading_that_holds(frame, rereadings[index]);
    if (hint) {
      // A move in the difference would be about games that the writer did not mean.
      std::erase_if(objection.steps, [](const Step& step) { return step.rule == "first move"; });
      objection.steps.push_back(*std::move(hint));
    }
    return objection;
  }
  return std::nullopt;
}

// Whether the claim holds.
bool verdict_of(Interpreter& interpreter, const Object& truth, const Site& site) {
  interpreter.at(site);
  if (!truth.is(Object::Kind::boolean)) interpreter.reject("a claim", "true or false", truth);
  return truth.boolean();
}

std::optional<Objection> test_call(Frame& frame, const CallNode& claim,
                                   const Rereadings& rereadings) {
  Interpreter& interpreter = frame.interpreter;
  const std::uint64_t effects = interpreter.effects();
  const Trace made = trace_of(frame, claim);
  if (verdict_of(interpreter, made.answer, claim.site())) return std::nullopt;
  const bool can_be_repeated = interpreter.effects() == effects;
  Objection objection = call_objection(interpreter, claim, made);
  if (auto hint = can_be_repeated ? reading_that_holds(frame, rereadings) : std::nullopt) {
    objection.steps.push_back(*std::move(hint));
  }
  return objection;
}

}  // namespace

Rereadings Compiler::rereadings(const syntax::Expressions& sides, std::string_view comparison) {
  Rereadings all;
  // A block inside the claim may assign, or jump out.
  if (may_throw_jump_) return all;
  for (Reading& reading :
       other_readings(*program_.source, sides, comparison, interpreter_.prose_notation())) {
    auto source = std::make_shared<const syntax::Source>(program_.source->name(),
                                                         "check " + reading.spelling);
    syntax::Script script;
    try {
      script = syntax::parse(source, interpreter_.guard());
    } catch (const syntax::SyntaxError&) {
      continue;
    }
    if (script.body.size() != 1) continue;
    const Scoped<std::shared_ptr<const syntax::Source>> respelt(program_.source, source);
    const Node* claim = expression(*std::get<syntax::Check>(script.body.front()->node).claim);
    all.push_back({std::move(reading), std::move(source), claim});
  }
  return all;
}

Compiler::Claim Compiler::claim(const syntax::Expression& expression) {
  interpreter_.guard().poll();
  const Site site = site_of(expression.span);
  if (const auto* comparison = std::get_if<syntax::Comparison>(&expression.node)) {
    const ComparisonNode* links = lower(*comparison, site);
    std::vector<Rereadings> others;
    const syntax::Expression* before = comparison->first;
    for (const syntax::Link& link : comparison->links) {
      others.push_back(rereadings({before, link.operand}, program_.source->text(link.span)));
      before = link.operand;
    }
    return [links, others = std::move(others)](Frame& frame) {
      return test_links(frame, *links, others);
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
    const CallNode* predicate = lower(*call, site);
    return [predicate, others = rereadings({&expression}, "")](Frame& frame) {
      return test_call(frame, *predicate, others);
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
