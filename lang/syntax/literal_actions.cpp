#include <fmt/format.h>

#include <charconv>
#include <optional>

#include "lang/syntax/actions.hpp"
#include "lang/syntax/ambiguity.hpp"
#include "lang/syntax/unicode.hpp"
#include "lang/syntax/words.hpp"

namespace upstar::syntax::actions {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

// The digits in the text, of any size or height, as one number.
Integer integer_in(std::string_view text, Span span) {
  std::string digits = plain_text(text);
  std::erase_if(digits, [](char byte) { return !is_digit(byte); });
  try {
    return *Integer::parse(digits);
  } catch (const LimitReached& limit) {
    throw SyntaxError(limit.what(), span, SyntaxError::Kind::limit);
  }
}

Rational fraction_in(const ParseState& state, Span span) {
  const std::string text = plain_text(state.text(span));
  const auto slash = text.find_first_not_of(decimal_digits, text.find_first_of(decimal_digits));
  const Integer denominator = integer_in(text.substr(slash), span);
  if (denominator.is_zero()) throw SyntaxError("division by zero", span);
  return {integer_in(text.substr(0, slash), span), denominator};
}

// The number after an arrow or a star.
Integer count_in(const ParseState& state, Span span, std::size_t if_absent) {
  const std::string_view text = state.text(span);
  return is_digit(text.back()) ? integer_in(text, span) : Integer(if_absent);
}

bool points_down(std::string_view arrow) {
  return arrow.starts_with('v') || arrow.starts_with("↓") || arrow.starts_with("⇓");
}

// Negative for downs.
Integer ups_in(const ParseState& state, Span span) {
  const std::string_view text = state.text(span);
  std::size_t arrows = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const Character arrow = first_character(rest);
    arrows += arrow.code == U'⇑' || arrow.code == U'⇓' ? 2 : 1;
    rest.remove_prefix(arrow.size);
  }
  const Integer count = count_in(state, span, arrows);
  return points_down(text) ? -count : count;
}

void push_number(ParseState& state, Span span, Rational value) {
  state.push(span, Number{std::move(value)}, Spelling::Shape::number).spelling.number_end =
      span.end;
}

void extend_to(Operand& literal, std::uint32_t end) {
  literal.expression->span.end = literal.spelling.span.end = end;
}

// Makes the literal on top a named value that takes in the suffix, and gives what it holds so far.
Leaf& leaf_with_suffix(ParseState& state, Span suffix) {
  Operand& literal = state.top();
  extend_to(literal, suffix.end);
  literal.spelling.shape = Spelling::Shape::named;
  auto& node = literal.expression->node;
  if (auto* up_power = std::get_if<UpPower>(&node)) return up_power->rest;
  if (auto* loopy = std::get_if<LoopyValue>(&node)) return loopy->rest;
  if (auto* number = std::get_if<Number>(&node)) node = NamedValue{Leaf{std::move(number->value)}};
  return std::get<NamedValue>(node).leaf;
}

// For `↑[on]` and `↑<on>`.
void add_ups_to_the_on(ParseState& state, Span span) {
  const std::string_view text = state.text(span);
  const Span word{span.end - 3, span.end - 1};
  Leaf rest = leaf_with_suffix(state, span);
  const bool is_sum = text.ends_with(']');
  Operand& literal = state.top();
  literal.expression->node =
      LoopyValue{std::move(rest), is_sum ? LoopyValue::Kind::upon : LoopyValue::Kind::uponth,
                 points_down(text), state.make(word, Name{"on", word})};
  // As in `↑[n]*k`, a star between this and an operand multiplies.
  if (is_sum && literal.spelling.number_end == 0) literal.spelling.shape = Spelling::Shape::other;
}

Name name_in(const ParseState& state, Span span) {
  // Normalising a run of accents takes quadratic time.
  constexpr std::size_t longest_normalised = 256;
  const std::string_view text = state.text(span);
  return {text.size() <= longest_normalised ? plain_text(text) : std::string(text), span};
}

// Empty unless there are some digits, and nothing else.
std::optional<std::uint32_t> hexadecimal(std::string_view digits) {
  std::uint32_t number = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number)
                                                                      : std::nullopt;
}

// Appends what the escape stands for, and gives the number of bytes after its backslash.
std::size_t append_escaped(std::string& text, const ParseState& state, std::uint32_t backslash) {
  const std::string_view rest = state.text_from(backslash + 1);
  const Span span{backslash,
                  backslash + 1 + static_cast<std::uint32_t>(first_character(rest).size)};
  if (const auto which = std::string_view(R"(nrt"\)").find(rest.front());
      which != std::string_view::npos) {
    text += std::string_view("\n\r\t\"\\")[which];
    return 1;
  }
  if (rest.starts_with('x')) {
    const auto byte = hexadecimal(rest.substr(1, 2));
    if (!byte)
      throw SyntaxError(R"(the escape `\x` takes two hexadecimal digits, as in \x1b)", span);
    text += static_cast<char>(*byte);
    return 3;
  }
  if (rest.starts_with('u')) {
    const std::size_t closer = rest.substr(0, std::string_view("u{10ffff}").size()).find('}');
    const bool has_braces = rest.starts_with("u{") && closer != std::string_view::npos;
    const auto code = has_braces ? hexadecimal(rest.substr(2, closer - 2)) : std::nullopt;
    if (!code || !is_character(*code)) {
      throw SyntaxError(
          R"(the escape `\u` takes a character's hexadecimal code in braces, as in \u{2191})",
          span);
    }
    append_character(text, *code);
    return closer + 1;
  }
  throw SyntaxError(
      fmt::format(
          R"(`{}` is not an escape: there are only \n, \r, \t, \", \\, \x1b and \u{{2191}})",
          state.excerpt(span)),
      span);
}

}  // namespace

void integer(ParseState& state, Span span) {
  push_number(state, span, integer_in(state.text(span), span));
}

void decimal(ParseState& state, Span span) {
  const std::string_view text = state.text(span);
  const std::size_t places = text.size() - text.find('.') - 1;
  push_number(state, span,
              {integer_in(text, span), integer_in('1' + std::string(places, '0'), span)});
}

void fraction(ParseState& state, Span span) { push_number(state, span, fraction_in(state, span)); }

void add_fraction(ParseState& state, Span span) {
  Operand& whole = state.top();
  const Rational part = fraction_in(state, span);
  check_mixed_number(state, whole.spelling.span, span, part);
  std::get<Number>(whole.expression->node).value += part;
  extend_to(whole, span.end);
  whole.spelling.number_end = span.end;
}

void start_named_value(ParseState& state, Span span) { state.push(span, NamedValue{}); }

void add_ups(ParseState& state, Span span) {
  leaf_with_suffix(state, span).ups = ups_in(state, span);
}

void add_up_power(ParseState& state, Span span) {
  const std::string_view text = state.text(span);
  if (text.find("on") != std::string_view::npos) return add_ups_to_the_on(state, span);
  Integer exponent = integer_in(text, span);
  Leaf rest = leaf_with_suffix(state, span);
  if (exponent.is_zero() && text.ends_with(']')) return;  // a sum of no powers
  if (exponent.is_zero()) throw SyntaxError("the powers of up and down start from 1", span);
  state.top().expression->node =
      UpPower{std::move(rest), std::move(exponent), points_down(text), text.ends_with(']')};
}

void add_over(ParseState& state, Span span) {
  Leaf rest = leaf_with_suffix(state, span);
  state.top().expression->node =
      LoopyValue{std::move(rest), LoopyValue::Kind::over, state.text(span) == "under", nullptr};
}

void multiply_ups(ParseState& state, Span span) {
  const Operand count = state.pop();
  const Integer ups =
      std::get<Number>(count.expression->node).value.numerator() * ups_in(state, span);
  state.push({count.spelling.span.begin, span.end}, NamedValue{{.ups = ups}},
             Spelling::Shape::named);
}

void multiply_up_power(ParseState& state, Span span) {
  const Operand count = state.pop();
  start_named_value(state, span);
  add_up_power(state, span);
  const Link times{Infix::multiply, {count.spelling.span.end, span.begin}, state.pop().expression};
  state.push({count.spelling.span.begin, span.end}, Chain{count.expression, {times}},
             Spelling::Shape::named);
}

void add_star(ParseState& state, Span span) {
  Operand& literal = state.top();
  const bool follows_number = literal.spelling.shape == Spelling::Shape::number;
  leaf_with_suffix(state, span).nimber = count_in(state, span, 1);
  if (follows_number && is_digit(state.text(span).back())) {
    literal.spelling.shape = Spelling::Shape::product;
  }
}

void finish_literal(ParseState& state, Span /*span*/) {
  if (state.top().spelling.shape == Spelling::Shape::product) note_product_lookalike(state);
}

void start_tiny(ParseState& state, Span span) {
  start_prefix(state, span);
  const std::string_view text = state.text(span);
  Rational number = leaf_with_suffix(state, span).number;
  state.top().expression->node =
      Tiny{std::move(number), nullptr, text == "⧿" || text == "Miny" || text == "miny"};
}

void finish_tiny(ParseState& state, Span /*span*/) {
  --state.open_prefixes;
  const Operand subscript = state.pop();
  std::get<Tiny>(state.top().expression->node).subscript = subscript.expression;
  extend_to(state.top(), subscript.spelling.span.end);
}

void boolean(ParseState& state, Span span) {
  state.push(span, Boolean{state.text(span) == "true"});
}

void string(ParseState& state, Span span) {
  const std::string_view quoted = state.text(span);
  const std::size_t closer_size = quoted.ends_with('"') ? 1 : std::string_view("”").size();
  std::string text;
  for (std::size_t at = first_character(quoted).size; at < quoted.size() - closer_size; ++at) {
    const auto offset = span.begin + static_cast<std::uint32_t>(at);
    if (quoted[at] == '\\') {
      at += append_escaped(text, state, offset);
    } else {
      text += quoted[at];
    }
  }
  state.push(span, String{std::move(text)});
}

void name(ParseState& state, Span span) { state.push(span, name_in(state, span)); }

void infinity(ParseState& state, Span span) { state.push(span, Name{"inf", span}); }

void new_name(ParseState& state, Span span) {
  Name defined = name_in(state, span);
  if (is_down(state.text(span))) {
    throw SyntaxError(fmt::format("`{}` cannot be a name: `v`, `vv` and `v3` are the games down, "
                                  "double down and so on",
                                  state.excerpt(span)),
                      span);
  }
  if (is_keyword(defined.text)) {
    throw SyntaxError(fmt::format("`{}` cannot be a name: it is a keyword", defined.text), span);
  }
  state.names.push_back(std::move(defined));
}

}  // namespace upstar::syntax::actions
