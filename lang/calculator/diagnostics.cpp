#include "lang/calculator/diagnostics.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

#include "lang/builtins/indented_lines.hpp"
#include "lang/runtime/plain_text.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

// A long line is shown through a window of about this many characters.
constexpr std::size_t window_characters = 100;

// Text that is safe to send to a terminal, and the columns that it takes there.
struct Shown {
  std::string text;
  std::size_t width = 0;
};

Shown shown(std::string_view text) {
  Shown result;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                         static_cast<utf8proc_ssize_t>(text.size()), &character);
    if (length <= 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
      result.text += character == '\t' ? ' ' : '?';
      result.width += 1;
    } else {
      result.text += text.substr(0, length);
      result.width += utf8proc_charwidth(character);
    }
    text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
  }
  return result;
}

// The mirror of shortened(): the end of the text, after an ellipsis.
std::string ending_of(std::string_view text, std::size_t most, Notation notation) {
  std::size_t start = text.size();
  for (std::size_t kept = 0; start > 0 && kept < most;) {
    if (starts_character(text[--start])) ++kept;
  }
  return (start > 0 ? in_notation("…", notation) : "").append(text.substr(start));
}

// In characters. It looks no further than the window could show, as a line may be megabytes long.
std::size_t size_up_to_window(std::string_view text) {
  constexpr std::size_t most_bytes_a_character = 4;
  return character_count(text.substr(0, window_characters * most_bytes_a_character));
}

std::string excerpt(const Place& place, const Emphasise& paint, Notation notation) {
  const std::size_t before_size = size_up_to_window(place.before);
  const std::size_t after_size = size_up_to_window(place.after);
  // The mark may have half the window, the text before it half the rest, and each what others
  // spare.
  std::size_t room = window_characters;
  const Shown marked =
      shown(shortened(place.marked, room - std::min(before_size + after_size, room / 2), notation));
  room -= std::min(character_count(marked.text), room);
  const Shown before =
      shown(ending_of(place.before, room - std::min(after_size, room / 2), notation));
  room -= std::min(character_count(before.text), room);
  const Shown after = shown(shortened(place.after, room, notation));

  const std::string number = std::to_string(place.line);
  const std::string caret = '^' + std::string(std::max<std::size_t>(marked.width, 1) - 1, '~');
  return fmt::format("{}{}{}{}\n{}{}{}", paint(Emphasis::margin, "  " + number + " | "),
                     before.text, marked.text, after.text,
                     paint(Emphasis::margin, std::string(number.size() + 2, ' ') + " | "),
                     std::string(before.width, ' '), paint(Emphasis::failure, caret));
}

std::string location(const Place& place) {
  if (place.line == 0) return "upstar";
  return fmt::format("{}:{}:{}", place.file, place.line, place.column());
}

std::string_view label_of(Event::Kind kind) {
  if (kind == Event::Kind::note) return "note";
  if (kind == Event::Kind::check) return "check failed";
  return "error";
}

std::string call_trace(const Event& event) {
  std::string text;
  std::size_t left_out = event.more_callers;
  for (const Caller& caller : event.callers) {
    const std::string line =
        fmt::format("\n  in {}, called at {}", caller.name, location(caller.place));
    if (text.ends_with(line)) {
      ++left_out;
    } else {
      text += line;
    }
  }
  if (left_out == 0) return text;
  return fmt::format("{}\n  and {} more {}", text, left_out, left_out == 1 ? "call" : "calls");
}

}  // namespace

std::string diagnostic(const Event& event, Notation notation, const Emphasise& emphasise) {
  const Emphasise paint = [&](Emphasis emphasis, std::string_view text) {
    return emphasise ? emphasise(emphasis, text) : std::string(text);
  };
  const std::string place = paint(Emphasis::place, printable(location(event.place)) + ':');
  if (event.kind == Event::Kind::interrupt) return place + " interrupted";

  const bool is_note = event.kind == Event::Kind::note;
  const Emphasis emphasis = is_note ? Emphasis::warning : Emphasis::failure;
  const std::string message = printable(event.text);
  const std::string headline = message.substr(0, message.find('\n'));
  std::string text = fmt::format(
      "{} {} {}", place, paint(emphasis, std::string(label_of(event.kind)) + ':'), headline);
  if (event.place.line > 0 && !is_note) text += '\n' + excerpt(event.place, paint, notation);
  return text + indented_lines(message.substr(headline.size()), "", "  ") +
         printable(call_trace(event));
}

std::string plain_text_of(const Event& event, Notation notation) {
  if (event.is_failure() || event.kind == Event::Kind::note ||
      (event.kind == Event::Kind::check && !event.holds)) {
    return diagnostic(event, notation);
  }
  const bool may_be_raw = event.kind == Event::Kind::result || event.kind == Event::Kind::print;
  return may_be_raw ? event.text : printable(event.text);
}

}  // namespace upstar
