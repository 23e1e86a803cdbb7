#include "lang/syntax/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/syntax/hints.hpp"
#include "lang/syntax/unicode.hpp"
#include "lang/syntax/words.hpp"

namespace upstar::syntax {
namespace {

bool is_at_top_level(const ParseState& state) { return state.enclosures.size() == 1; }

std::string_view closer_for(std::string_view opener) {
  if (opener == "(") return ")";
  if (opener == "[") return "]";
  if (opener == "{") return "}";
  if (opener == "<") return ">";
  return is_letter(first_character(opener).code) ? "end" : "⟩";
}

// The word, or else the character, at the offset.
Span token_at(const ParseState& state, std::uint32_t offset) {
  const std::string_view rest = state.text_from(offset);
  std::size_t size = std::max(word_at(rest, 0).size(), first_character(rest).size);
  for (const std::string_view symbol :
       {"//", "/*", "&&", "||", "->", ":=", "..", "==", "=>", "<|"}) {
    if (rest.starts_with(symbol)) size = symbol.size();
  }
  if (rest.starts_with('\n')) size = 0;
  return {offset, offset + static_cast<std::uint32_t>(size)};
}

std::string description_of(const ParseState& state, Span token) {
  if (token.begin == token.end) return "the end of the line";
  const char32_t code = first_character(state.text(token)).code;
  if (is_visible(code)) return fmt::format("`{}`", state.excerpt(token));
  return fmt::format("the invisible character U+{:04X}{}", static_cast<std::uint32_t>(code),
                     code == 0 ? " (is this UTF-16 without a byte-order mark?)" : "");
}

std::string description_of(const ParseState& state, Wanted wanted, std::uint32_t offset) {
  const Span opener = state.innermost().opener;
  switch (wanted) {
    case Wanted::operand: {
      const Span last = state.operators.empty() ? Span{} : state.operators.back().span;
      if (last.end == 0 || last.end != visible_end_before(state.text(), offset)) return "a value";
      return fmt::format("a value after `{}`", state.text(last));
    }
    case Wanted::closer: {
      const Place place = state.script.source->place_of(opener.begin);
      return fmt::format("`{}` to close the `{}` at line {}, column {}",
                         closer_for(state.text(opener)), state.text(opener), place.line,
                         place.column);
    }
    case Wanted::name:
      return "a name";
    case Wanted::parameters:
      return "`(` and the parameters";
    case Wanted::in:
      return "`in`";
    case Wanted::maps_to:
      return "`=>` and the value for this key";
    case Wanted::then:
      return "`then`";
    case Wanted::do_word:
      return "`do`";
    case Wanted::vertex:
      return "a vertex";
    case Wanted::edge:
      return "an edge";
    case Wanted::colour:
      return "a colour";
    case Wanted::edge_end:
      return "`-` after the colour";
    default:
      return "the end of the statement";
  }
}

SyntaxError never_closed(const ParseState& state, SyntaxError::Kind kind) {
  const Span opener = state.innermost().opener;
  const std::string_view closer = closer_for(state.text(opener));
  const bool has_else_if =
      closer == "end" && state.text_from(opener.begin).find("else if") != std::string_view::npos;
  return {fmt::format(
              "this `{}` is never closed: its `{}` is missing{}", state.text(opener), closer,
              has_else_if ? "; `else if` needs an `end` of its own, where `elif` does not" : ""),
          opener, kind};
}

// Whether the innermost bracket has swallowed the next statement for want of a closer.
bool lacks_closer(const ParseState& state, std::uint32_t offset) {
  const std::string_view opener = state.text(state.innermost().opener);
  if (opener.size() != 1 || !is_first_on_line(state.text(), offset)) return false;
  const std::string_view rest = state.text_from(offset);
  if (rest.find_first_of(")]}>") == 0) return false;
  const char closer = closer_for(opener).front();
  std::size_t depth = 1;
  for (const char byte : rest) {
    if (byte == opener.front()) ++depth;
    if (byte == closer && --depth == 0) return false;
  }
  return true;
}

// After an opener, a comma or a bar, anything but a closer was meant as an item.
bool is_where_item_starts(const ParseState& state, Span token) {
  const char previous = state.text()[visible_end_before(state.text(), token.begin) - 1];
  return std::string_view("([{<,|").find(previous) != std::string_view::npos &&
         state.text(token).find_first_of(")]}") != 0;
}

// A closer, or a word that continues a block, with nothing open for it.
std::optional<std::string> stray_closer(const ParseState& state, Span token) {
  const std::string_view text = state.text(token);
  if (text == "else" || text == "elif") {
    if (state.text(state.innermost().opener) == "if")
      return fmt::format("this `{}` comes after the `else`, which must be last", text);
    if (is_at_top_level(state)) return fmt::format("this `{}` belongs to no `if`", text);
  }
  if (!is_at_top_level(state)) return std::nullopt;
  const std::string_view rest = state.text_from(token.end);
  if (text == "end" && (rest.starts_with(" = ") || rest.starts_with("=")))
    return "`end` cannot be a name: it is a keyword";
  if (text == "end") return "this `end` closes no block; `def f(x) = ...` needs none";
  if (text == ")" || text == "]" || text == "}" || text == "⟩")
    return fmt::format("this `{}` closes no bracket", text);
  return std::nullopt;
}

// `1 << 3` reads as 1 < <3...>, as `0 <<1|0>` must.
std::optional<SyntaxError> shift_read_as_form(const ParseState& state) {
  const Enclosure& form = state.innermost();
  if (form.kind != Enclosure::Kind::angles || !form.sides.empty()) return std::nullopt;
  const std::uint32_t at = form.opener.begin;
  const bool is_first_option = state.enclosures[state.enclosures.size() - 2].opener.end == at;
  if (at == 0 || state.text()[at - 1] != '<' || is_first_option) return std::nullopt;
  const bool has_count =
      state.operands.size() > form.first_operand &&
      state.operands[form.first_operand].spelling.shape == Spelling::Shape::number;
  return SyntaxError(
      fmt::format(
          "there is no `<<`: write `a * 2^{}` to shift the bits of a, or `<` to compare",
          has_count ? state.excerpt(state.operands[form.first_operand].spelling.span) : "n"),
      {at - 1, at + 1});
}

}  // namespace

SyntaxError mistake_at(const ParseState& state, std::uint32_t offset, Wanted wanted) {
  using Kind = SyntaxError::Kind;
  Span token = token_at(state, offset);
  if (wanted == Wanted::string_end) {
    return {"this string is never closed: a `\"` is missing", token, Kind::unfinished};
  }
  if (auto shift = shift_read_as_form(state); shift && wanted == Wanted::closer) return *shift;
  const bool is_at_end = offset == state.text().size();
  const bool wants_heading_end = wanted == Wanted::then || wanted == Wanted::do_word;
  if (is_at_end && !is_at_top_level(state) && !wants_heading_end)
    return never_closed(state, Kind::unfinished);
  if (wanted == Wanted::closer && lacks_closer(state, offset))
    return never_closed(state, Kind::mistake);
  if (wanted == Wanted::closer && is_where_item_starts(state, token)) wanted = Wanted::operand;
  if (wanted != Wanted::operand || state.operators.empty()) {
    if (const auto message = stray_closer(state, token)) return {*message, token};
  }

  std::string message =
      fmt::format("expected {}, but found {}", description_of(state, wanted, offset),
                  is_at_end ? "the end of the input" : description_of(state, token));
  if (const auto hint = hint_at(state, offset, wanted)) message += ": " + *hint;
  if (wants_heading_end && (is_at_end || is_first_on_line(state.text(), offset))) {
    const std::uint32_t end = state.operands.back().spelling.span.end;
    token = {end, end};
  } else if (is_at_end) {
    const std::uint32_t end = visible_end_before(state.text(), offset);
    token = {end, end};
  }
  return {message, token, is_at_end ? Kind::unfinished : Kind::mistake};
}

void check_operator(const ParseState& state, Infix operation, Span span) {
  const std::string_view text = state.text_from(span.begin);
  if (text.starts_with("**")) {
    throw SyntaxError(
        "`**` is ambiguous: write `a^b` for a power, or `a * *b` to multiply a nimber",
        {span.begin, span.begin + 2});
  }
  if (operation != Infix::ordinal_sum || state.innermost().kind != Enclosure::Kind::heading) return;
  const std::size_t next = text.find_first_not_of(" \t", 1);
  if (next != std::string_view::npos && text[next] != '\n' && text[next] != '#') return;
  throw SyntaxError(fmt::format("expected `{}` in place of `:`; the block then runs to an `end`",
                                state.text(state.innermost().opener) == "if" ? "then" : "do"),
                    span);
}

}  // namespace upstar::syntax
