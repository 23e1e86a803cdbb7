#include "repl/output/event_text.hpp"

#include <array>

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
      return write_result(event, console);
    case Event::Kind::print:
      return console.out(event.text);
    case Event::Kind::picture:
      if (!paint.is_on) return console.out(event.text);
      if (notation == Notation::latex) notation = Notation::book;
      return console.out(event.picture->in_characters(notation, /*has_colour=*/true));
    case Event::Kind::explanation:
      return console.out(printable(event.text));
    case Event::Kind::check:
      if (!event.holds) return write_diagnostic(event, notation, console);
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
