#include "repl/output/event_text.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "games/pictures/step_lines.hpp"
#include "lang/calculator/diagnostics.hpp"
#include "lang/runtime/picture.hpp"
#include "lang/runtime/plain_text.hpp"

namespace upstar::repl {
namespace {

void write_diagnostic(const Event& event, Notation notation, Console& console) {
  console.err(diagnostic(event, notation, [&](Emphasis emphasis, std::string_view text) {
    constexpr std::array styles = {style::strong, style::faint, style::warning, style::bad};
    return console.err_paint()(styles.at(static_cast<std::size_t>(emphasis)), text);
  }));
}

std::vector<Step> printable_steps(std::vector<Step> steps) {
  const auto escape = [](std::string& text) { text = printable(text); };
  for (Step& step : steps) {
    escape(step.text);
    if (!step.layout) continue;
    escape(step.layout->lead);
    escape(step.layout->closing);
    for (Step::Item& item : step.layout->items) escape(item.text);
    if (!step.layout->table) continue;
    for (auto& row : step.layout->table->rows) std::ranges::for_each(row, escape);
  }
  return steps;
}

// A file or a pipe gets the text alone, with its lines whole.
void write_explanation(const Event& event, Notation notation, Console& console) {
  const std::optional<int> columns = Console::out_columns();
  if (!columns || notation == Notation::latex) return console.out(printable(event.text));
  console.out(pictures::steps_on_screen(printable_steps(event.explanation->steps), notation,
                                        *columns, console.out_paint().is_on));
}

// Its message ends with its steps, and all but the first line will be indented.
void write_failed_check(Event event, Notation notation, Console& console) {
  constexpr int indent = 2;
  const std::optional<int> columns = Console::err_columns();
  const std::size_t headline = event.text.find('\n');
  if (columns && event.objection && headline != std::string::npos) {
    std::string body = event.text.substr(headline);
    const Explanation working{.result = {}, .steps = event.objection->steps};
    const bool has_steps = !working.steps.empty() && body.ends_with('\n' + working.text());
    if (has_steps) body.resize(body.size() - working.text().size());
    body = pictures::wrapped(printable(body), *columns - indent);
    if (has_steps) {
      body += pictures::steps_on_screen(printable_steps(working.steps), notation, *columns - indent,
                                        /*has_colour=*/false);
    }
    event.text = event.text.substr(0, headline) + body;
  }
  write_diagnostic(event, notation, console);
}

// Only a string can still hold control characters. A file or a pipe gets it byte for byte.
void write_result(const Event& event, Console& console) {
  const std::string text = console.is_out_terminal() ? printable(event.text) : event.text;
  const bool is_one_line = text.find('\n') == std::string::npos;
  console.out(is_one_line ? console.out_paint()(style::result, text) : text);
}

}  // namespace

void write_as_text(const Event& event, Notation notation, Console& console) {
  const Paint& paint = console.out_paint();
  switch (event.kind) {
    case Event::Kind::result:
      if (event.explanation) return write_explanation(event, notation, console);
      return write_result(event, console);
    case Event::Kind::print:
      return console.out(event.text);
    case Event::Kind::picture:
      if (!paint.is_on) return console.out(event.text);
      if (notation == Notation::latex) notation = Notation::book;
      return console.out(event.picture->in_characters(notation, /*has_colour=*/true));
    case Event::Kind::explanation:
      return write_explanation(event, notation, console);
    case Event::Kind::check:
      if (!event.holds) return write_failed_check(event, notation, console);
      if (!event.text.empty()) console.out(paint(style::good, printable(event.text)));
      return;
    case Event::Kind::tally:
      console.flush();
      if (console.failure() != 0) return;
      return console.err(console.err_paint()(event.holds ? style::good : style::bad, event.text));
    case Event::Kind::timing:
      return console.err(console.err_paint()(style::faint, event.text));
    default:
      return write_diagnostic(event, notation, console);
  }
}

}  // namespace upstar::repl
