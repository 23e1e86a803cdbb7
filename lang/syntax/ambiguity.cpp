#include "lang/syntax/ambiguity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/syntax/unicode.hpp"
#include "lang/syntax/words.hpp"

namespace upstar::syntax {
namespace {

using Shape = Spelling::Shape;

constexpr std::string_view or_advice =
    "`||` means \"confused with\", which does not chain: write `or` to join conditions, or `and` "
    "to join two claims";

[[noreturn]] void refuse_ambiguous(const ParseState& state, Span span, const std::string& choices) {
  throw SyntaxError(fmt::format("`{}` is ambiguous: write {}", state.excerpt(span), choices), span);
}

std::string product_or_game(std::string_view left, std::string_view right) {
  return fmt::format("`{0} * {1}` for the product, or `{0} + *{1}` for the game", left, right);
}

bool starts_with_any(std::string_view text, std::u32string_view codes) {
  return codes.find(first_character(text).code) != std::u32string_view::npos;
}

bool starts_with_sign(std::string_view text) { return starts_with_any(text, U"-−–‐‑+±"); }

bool ends_with_form(std::string_view operand) {
  return operand.ends_with('}') || operand.ends_with('>') || operand.ends_with("⟩");
}

bool touches_left(const Junction& junction) {
  return junction.left.span.end == junction.link.span.begin;
}

bool touches_right(const Junction& junction) {
  return junction.link.span.end == junction.right.span.begin;
}

// What follows the number in a literal like `2*3`, and what follows the star.
Span suffix_of(const Spelling& literal) { return {literal.number_end, literal.span.end}; }

Span nimber_of(const ParseState& state, const Spelling& product) {
  const auto star_size = first_character(state.text_from(product.number_end)).size;
  return {product.number_end + static_cast<std::uint32_t>(star_size), product.span.end};
}

bool has_suffix(const Spelling& spelling) {
  return spelling.is_named() && spelling.number_end != 0;
}

// `n/2*3`, `x^2*`: the suffix may belong to the number or to the whole.
[[noreturn]] void refuse_suffix_on_right(const ParseState& state, const Junction& junction) {
  const Spelling& right = junction.right;
  const std::string before = state.excerpt({junction.whole.begin, right.number_end});
  if (right.shape == Shape::product) {
    refuse_ambiguous(state, junction.whole,
                     product_or_game(before, state.excerpt(nimber_of(state, right))));
  }
  const bool may_be_ups =
      junction.link.operation == Infix::power && junction.left.shape == Shape::number;
  const std::string left = state.excerpt({junction.whole.begin, junction.link.span.begin});
  refuse_ambiguous(state, junction.whole,
                   fmt::format(fmt::runtime(may_be_ups ? "`{0} + {1}`, or `{2} + ↑{4}` for the ups"
                                                       : "`{0} + {1}` or `{2}{3}({4})`"),
                               before, state.excerpt(suffix_of(right)), left,
                               state.excerpt(junction.link.span), state.excerpt(right.span)));
}

// `3*2^n`, `2*3/4`: the operator may apply to the game or to the second factor.
[[noreturn]] void refuse_product_on_left(const ParseState& state, const Junction& junction) {
  const Spelling& left = junction.left;
  const std::string number = state.excerpt({left.span.begin, left.number_end});
  const std::string rest = state.excerpt({nimber_of(state, left).begin, junction.whole.end});
  refuse_ambiguous(
      state, {left.span.begin, junction.whole.end},
      fmt::format("`{0} * {1}` for the product, or `{0} + *({1})` for the game", number, rest));
}

// `1*-1`: the star may be an operator or end the first literal.
[[noreturn]] void refuse_star_before_sign(const ParseState& state, const Junction& junction) {
  const std::string_view right = state.text(junction.right.span);
  const std::size_t plus_size = right.starts_with('+') ? 1 : 0;
  const std::size_t sign_size = plus_size + first_character(right.substr(plus_size)).size;
  const Span rest{junction.right.span.begin + static_cast<std::uint32_t>(sign_size),
                  junction.whole.end};
  refuse_ambiguous(state, {junction.left.span.begin, junction.whole.end},
                   fmt::format("`{0} * {1}{2}` for the product, or `{0}* {1} {2}` for the star",
                               state.excerpt(junction.left.span), right.substr(0, sign_size),
                               state.excerpt(rest)));
}

// The other reading of a `*` between these operands, as a pattern for them; empty if it has none.
std::string_view other_reading_of_star(const ParseState& state, const Junction& junction) {
  constexpr std::string_view as_nimber = "{} + *{}";
  const Spelling& left = junction.left;
  const std::string_view right = state.text(junction.right.span);
  if (!touches_right(junction)) {
    return touches_left(junction) && starts_with_sign(right) ? "{} + * {}" : "";  // `g* - 1`
  }
  if (left.is_literal() && touches_left(junction)) {
    if (left.is_named()) return as_nimber;               // `↑*n`
    return junction.right.is_named() ? "{}* + {}" : "";  // `2*↑`
  }
  const bool is_written_out = left.is_literal() || ends_with_form(state.text(left.span));
  return is_written_out && is_digit(right.front()) ? as_nimber : "";  // `2 *3`, `{1|0}*2`
}

void check_star_operator(const ParseState& state, const Junction& junction) {
  if (touches_right(junction) && junction.right.shape == Shape::product) {
    refuse_suffix_on_right(state, junction);
  }
  if (touches_left(junction) && touches_right(junction) && junction.left.is_literal()) {
    if (junction.left.shape == Shape::product) refuse_product_on_left(state, junction);
    if (starts_with_sign(state.text(junction.right.span))) refuse_star_before_sign(state, junction);
  }
  const std::string_view other = other_reading_of_star(state, junction);
  if (other.empty()) return;
  const std::string left = state.excerpt(junction.left.span);
  const std::string right = state.excerpt(junction.right.span);
  refuse_ambiguous(state, {junction.left.span.begin, junction.whole.end},
                   fmt::format("`{} * {}` for the product, or `{}` for the game", left, right,
                               fmt::format(fmt::runtime(other), left, right)));
}

// The exponent, if both parts are numerals and CGSuite could have printed them for a count of ups.
const Rational* possible_up_count(const Junction& junction, const Power& power) {
  if (junction.left.shape != Shape::number || junction.right.shape != Shape::number) return nullptr;
  const Rational& count = std::get<Number>(power.exponent->node).value;
  return touches_right(junction) && count.is_integer() && count >= 3 ? &count : nullptr;
}

// `1^-1`: nobody raises 1 to a power, so the `^` may well be an up.
void check_up_before_sign(const ParseState& state, const Junction& junction, const Power& power) {
  if (junction.left.shape != Shape::number || std::get<Number>(power.base->node).value != 1) return;
  if (!touches_left(junction) || !starts_with_sign(state.text(junction.right.span))) return;
  const std::string exponent = state.excerpt(junction.right.span);
  refuse_ambiguous(state, junction.whole,
                   fmt::format("`1 ^ {0}` for the power, or `1^ + {0}` for the up", exponent));
}

std::string product_advice(const ParseState& state, const Spelling& literal,
                           std::string_view caveat) {
  return fmt::format("`{0}*{1}` is the game {0} + *{1}{2}; write `{0} * {1}` for the product",
                     state.excerpt({literal.span.begin, literal.number_end}),
                     state.excerpt(nimber_of(state, literal)), caveat);
}

void note_product(ParseState& state, const Spelling& literal) {
  if (state.has_noted(Note::Topic::star_is_not_product)) return;
  state.note(Note::Topic::star_is_not_product, product_advice(state, literal, ""), literal.span);
}

}  // namespace

void note_product_lookalike(ParseState& state) {
  const Operand& literal = state.top();
  if (!std::get<NamedValue>(literal.expression->node).leaf.number.is_dyadic()) {
    throw SyntaxError(
        product_advice(state, literal.spelling, ", which is not dyadic and so more likely a slip"),
        literal.spelling.span);
  }
  if (state.open_forms == 0) {
    note_product(state, literal.spelling);
  } else {
    state.product_lookalikes.emplace(literal.expression, literal.spelling);
  }
}

void excuse_options(ParseState& state, const Expressions& options) {
  if (state.product_lookalikes.empty()) return;
  for (Expressions waiting = options; !waiting.empty();) {
    const Expression* option = waiting.back();
    waiting.pop_back();
    state.product_lookalikes.erase(option);
    if (const auto* list = std::get_if<List>(&option->node)) {
      waiting.insert(waiting.end(), list->items.begin(), list->items.end());
    } else if (const auto* comprehension = std::get_if<Comprehension>(&option->node)) {
      waiting.push_back(comprehension->item);
    }
  }
}

void note_products_in_form(ParseState& state) {
  const auto lookalikes = std::exchange(state.product_lookalikes, {});
  const auto first = std::ranges::min_element(
      lookalikes, {}, [](const auto& entry) { return entry.second.span.begin; });
  if (first != lookalikes.end()) note_product(state, first->second);
}

void check_mixed_number(const ParseState& state, Span whole, Span fraction, const Rational& value) {
  const Span span{whole.begin, fraction.end};
  const std::string_view after = state.text_from(fraction.end);
  if (value >= 1) {
    refuse_ambiguous(state, span,
                     "`+` between the parts for their sum, or a comma for two numbers");
  }
  const bool is_raised = after.starts_with('^') && !word_at(after, 1).empty();
  if (is_raised && is_digit(state.text(fraction).back())) {
    refuse_ambiguous(
        state, {span.begin, span.end + 1 + static_cast<std::uint32_t>(word_at(after, 1).size())},
        fmt::format("`({0}{1})^{2}` or `{0} +{1}^{2}`", state.excerpt(whole),
                    state.excerpt(fraction), word_at(after, 1)));
  }
}

void check_signed_literal(const ParseState& state, std::uint32_t minus, const Spelling& operand) {
  if (operand.is_literal()) return;
  refuse_ambiguous(state, {minus, operand.span.end},
                   fmt::format("`-({})`, or put the minus and its number in parentheses",
                               state.excerpt(operand.span)));
}

void check_product(const ParseState& state, const Junction& junction) {
  const Infix operation = junction.link.operation;
  if (operation == Infix::multiply) {
    if (starts_with_any(state.text(junction.link.span), U"*∗⋆"))
      check_star_operator(state, junction);
    return;
  }
  if (has_suffix(junction.right)) refuse_suffix_on_right(state, junction);
  if (junction.left.shape == Shape::product && touches_left(junction)) {
    refuse_product_on_left(state, junction);
  }
}

void check_power(ParseState& state, const Junction& junction, const Power& power) {
  if (junction.left.shape == Shape::product) refuse_product_on_left(state, junction);
  if (has_suffix(junction.right)) refuse_suffix_on_right(state, junction);
  check_up_before_sign(state, junction, power);
  const Rational* count = possible_up_count(junction, power);
  if (count == nullptr) return;
  const std::string base = state.excerpt(junction.left.span);
  const std::string exponent = state.excerpt(junction.right.span);
  // Nobody raises 1 to a power, but `1^2` cannot be ups: CGSuite prints those as `1^^`.
  if (std::get<Number>(power.base->node).value == 1 || !touches_left(junction)) {
    refuse_ambiguous(
        state, junction.whole,
        fmt::format("`{0} ^ {1}` for the power, or `{0}+↑{1}` for the ups", base, exponent));
  }
  if (state.open_forms > 0 && *count <= 9 && !state.has_noted(Note::Topic::power_is_not_ups)) {
    state.note(Note::Topic::power_is_not_ups,
               fmt::format("`{0}^{1}` is a power; for the ups that CGSuite prints that way, write "
                           "`{0}+↑{1}`",
                           base, exponent),
               junction.whole);
  }
}

void check_plus_minus(const ParseState& state, const Junction& junction) {
  if (state.text(junction.link.span) == "±" || !touches_right(junction)) return;
  refuse_ambiguous(
      state, {junction.left.span.begin, junction.whole.end},
      fmt::format("`{0} +- {1}` for the switch, or `{0} + -{1}` for the sum",
                  state.excerpt(junction.left.span), state.excerpt(junction.right.span)));
}

void check_callee(const ParseState& state, const Spelling& callee, Span arguments) {
  if (!callee.is_literal()) return;
  throw SyntaxError(fmt::format("`{0}` is not a function: write `{0} * {1}` for a product",
                                state.excerpt(callee.span), state.excerpt(arguments)),
                    {callee.span.begin, arguments.end});
}

void check_comparison(const Comparison& comparison) {
  const auto& links = comparison.links;
  if (links.size() < 2) return;
  for (const Link& link : {links[links.size() - 2], links.back()}) {
    if (link.operation == Infix::confused) throw SyntaxError(std::string(or_advice), link.span);
  }
}

void check_options_after_bars(const Side& before, const Expressions& options) {
  if (before.bars == 2 && !options.empty() &&
      std::holds_alternative<Comparison>(options.front()->node)) {
    throw SyntaxError("in a form `||` separates options: write `or` to join conditions",
                      before.span);
  }
}

void refuse_equal_bars(const Side& second) {
  const std::string fewer(std::min<std::size_t>(second.bars, 8), '|');
  throw SyntaxError(
      fmt::format("two equal runs of bars are ambiguous: give the main one more, as in "
                  "`{{a{0}|b{0}c}}` or `{{a{0}b{0}|c}}`, or use inner braces",
                  fewer),
      second.span);
}

}  // namespace upstar::syntax
