#include "repl/output/reporter.hpp"

#include "repl/output/diagnostics.hpp"
#include "repl/output/json.hpp"

namespace upstar::repl {

Reporter::Reporter(const Options& options)
    : console_(options.colour), is_json_(options.is_json), notation_(options.notation) {}

void Reporter::report(const Event& event) {
  // What follows a failure of the output is only the echo of that failure.
  if (console_.failure() != 0) return;
  if (event.kind == Event::Kind::interrupt) console_.erase_echo();
  if (is_json_ && event.kind != Event::Kind::note) {
    console_.out(json_line(event, main_script_));
  } else {
    report_as_text(event);
  }
}

void Reporter::report(Event::Kind kind, std::string message) {
  report({.kind = kind, .place = {}, .text = std::move(message)});
}

void Reporter::report_as_text(const Event& event) {
  const Paint& paint = console_.out_paint();
  const bool is_one_line = event.text.find('\n') == std::string::npos;
  if (event.kind == Event::Kind::result && paint.is_on && is_one_line) {
    console_.out(paint(style::result, event.text));
  } else if (event.kind == Event::Kind::result || event.kind == Event::Kind::print) {
    console_.out(event.text);
  } else if (event.kind == Event::Kind::explanation) {
    console_.out(event.explanation->text());
  } else if (event.kind == Event::Kind::check && event.holds) {
    if (!event.text.empty()) console_.out(paint(style::good, event.text));
  } else {
    console_.err(diagnostic(event, console_.err_paint(), notation_));
  }
}

}  // namespace upstar::repl
