#include "lang/syntax/hints.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <initializer_list>

#include "lang/syntax/unicode.hpp"
#include "lang/syntax/unquoted_board.hpp"
#include "lang/syntax/words.hpp"

namespace upstar::syntax {
namespace {

using Hint = std::optional<std::string>;

struct Habit {
  std::string_view text;
  std::string_view advice;
};

constexpr std::string_view quote_advice = "strings take double quotes";
constexpr std::string_view def_advice = "define a function with `def f(x) = ...`";
constexpr std::string_view assign_advice = "a variable needs no declaration: write `x = 1`";
constexpr std::string_view elif_advice = "write `elif`";
constexpr std::string_view loop_advice = "a loop is `for k in 1..n do ... end`";
constexpr std::string_view empty_advice =
    "it stands alone beside a bar, as in `{∅|0}`; the empty game is `0`, and the empty list `[]`";

// The first that the unexpected text starts with applies.
constexpr auto symbol_habits = std::to_array<Habit>({
    {"//", "write `div` to divide and round down, or `#` to start a comment after code"},
    {"/*", "a comment starts with `#`"},
    {"&&", "write `and`"},
    {"!", "write `not`, or `a != b` to compare"},
    {"%", "write `mod` for a remainder, or `#` to start a comment"},
    {"÷", "write `/` or `div`"},
    {"?", "a choice is `if c then a else b end`"},
    {"'", quote_advice},
    {"‘", quote_advice},
    {"’", quote_advice},
    {"`", quote_advice},
    {"\\", "a statement goes on after an operator or inside a bracket, with no backslash"},
    {"…", "a range is `a..b`"},
    {"→", "a function is `x -> x + 1`"},
    {"->", "a function is `x -> x + 1` or `(x, y) -> x + y`, in parentheses if it is an operand"},
    {"∅", empty_advice},
    {"⌀", empty_advice},
    {"—", "a minus is `-`"},
    {":=", "only a name, `xs[i]` or `[a, b]` at the start of a statement can be assigned"},
    {"=>", "write `>=` to compare, `x -> x + 1` for a function, or `[a => 1, b => 2]` for a map"},
});

// By the word before the unexpected text.
constexpr auto word_habits = std::to_array<Habit>({
    {"assert", "write `check`"},
    {"const", assign_advice},
    {"elseif", elif_advice},
    {"elsif", elif_advice},
    {"fn", def_advice},
    {"foreach", loop_advice},
    {"from", "another script is read with `load(\"file.cgt\")`"},
    {"function", def_advice},
    {"import", "another script is read with `load(\"file.cgt\")`"},
    {"int", assign_advice},
    {"lambda", "a function is `x -> x + 1`"},
    {"let", assign_advice},
    {"loopy", "a ruleset that may repeat positions is `loopy game f(n) = ...`"},
    {"memo", "a function that remembers is `memo def f(n) = ...`"},
    {"var", assign_advice},
});

// By the unexpected word.
constexpr auto next_word_habits = std::to_array<Habit>({
    {"for", "a comprehension stands alone in square brackets, or among a form's options"},
    {"from", loop_advice},
    {"if", "a choice is `if c then a else b end`"},
    {"is", "write `==`"},
    {"not", "write `not (x in xs)`"},
    {"to", "a range is `a..b`"},
    {"where", "write `if`"},
});

template <class Habits>
Hint advice_for(const Habits& habits, std::string_view word) {
  const auto habit = std::ranges::find(habits, word, &Habit::text);
  return habit == habits.end() ? Hint() : std::string(habit->advice);
}

bool begins_with_one_of(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

bool ends_with_one_of(std::string_view text, std::initializer_list<std::string_view> ends) {
  return std::ranges::any_of(ends, [&](auto end) { return text.ends_with(end); });
}

// The text on both sides of a mistake.
struct Surroundings {
  std::string_view before;  // up to the last visible character
  std::string_view after;
  bool touches;
  Enclosure::Kind enclosure;
  std::string_view opener;
};

Hint hint_for_missing_operand(const Surroundings& text) {
  if (text.touches && text.before.ends_with('>') && text.after.starts_with('>')) {
    return "there is no `>>`: write `a div 2^n` to shift bits, or `>` to compare";
  }
  for (const std::string_view verb : {"draw", "print", "play"}) {
    if (text.before.ends_with(fmt::format("{} *", verb))) {
      return fmt::format("a call needs parentheses, as in `{}(*)`", verb);
    }
  }
  if (ends_with_one_of(text.before, {" *", " ^"}) &&
      begins_with_one_of(text.after, {"|", ",", "}", ")", "]"})) {
    return "a star or an up touches its number, as in `1*`";
  }
  if (ends_with_one_of(text.before, {"*", "^"}) && !text.before.ends_with(" *") &&
      !text.before.ends_with(" ^")) {
    return "only a number takes a star or an up as a suffix: write `g + *` or `g + ↑`";
  }
  if (text.after.starts_with('=') && text.touches) {
    if (text.before.ends_with('=')) return "write `==`";
    if (ends_with_one_of(text.before, {"+", "-", "*", "/"})) {
      return fmt::format("write `x = x {} 1`", text.before.back());
    }
  }
  if (text.after.starts_with('.')) {
    return text.before.ends_with("..") ? "a range is `a..b`"
                                       : "a decimal starts with a digit, as in `0.5`";
  }
  if (text.before.ends_with("..")) return "a range needs both ends, as in `xs[2..len(xs)]`";
  if (text.after.starts_with(':')) return "a block takes no colon, and a slice is `xs[i..j]`";
  if (text.before.ends_with(':')) return "`:` is the ordinal sum; a slice is `xs[i..j]`";
  if (text.before.ends_with("++") || (text.before.ends_with('+') && text.after.starts_with('+')) ||
      text.before.ends_with("--")) {
    return "write `x = x + 1` or `x = x - 1`";
  }
  if (text.after.starts_with('+'))
    return "a positive value takes no sign; to go on from the line above, end that line with `+`";
  return std::nullopt;
}

Hint hint_for_bar_or_comparison(const Surroundings& text) {
  const bool is_bar = begins_with_one_of(text.after, {"|", "∣", "‖"});
  switch (text.enclosure) {
    case Enclosure::Kind::angles:
      if (begins_with_one_of(text.after, {"<", "=", "!=", "≠", "≤", "≥"}) ||
          word_at(text.after, 0) == "in") {
        return "inside `<` and `>` a comparison needs parentheses";
      }
      return std::nullopt;
    case Enclosure::Kind::braces:
      if (text.after.starts_with("<|") ||
          (text.before.ends_with('|') && text.after.starts_with('>'))) {
        return "inside a form, a comparison spelt with a bar needs parentheses";
      }
      return std::nullopt;
    default:
      if (is_bar)
        return "a bar belongs inside a form, as in `{0|1}`; conditions are joined with `or`";
      return std::nullopt;
  }
}

// Up to where the statement would end, or "..." if that is far.
std::string_view rest_of_statement(std::string_view text) {
  constexpr std::size_t longest_quoted = 60;
  std::size_t end = 0;
  for (bool is_in_string = false; end < text.size() && text[end] != '\n'; ++end) {
    if (end == longest_quoted) return "...";
    if (text[end] == '"') is_in_string = !is_in_string;
    const auto is_next = [&](std::string_view word) {
      return text[end] == ' ' && word_at(text.substr(end), 1) == word;
    };
    const bool ends_here =
        text[end] == ';' || text[end] == '#' || is_next("end") || is_next("else");
    if (ends_here && !is_in_string) break;
  }
  return text.substr(0, visible_end_before(text, static_cast<std::uint32_t>(end)));
}

// `draw nim(3, 4)`. A name of a letter or two is more likely to be a variable.
Hint hint_for_bare_call(const Surroundings& text) {
  const auto end = static_cast<std::uint32_t>(text.before.size());
  const std::string_view name = word_before(text.before, end);
  if (text.touches || name.size() < 3 || is_digit(name.front()) || is_keyword(name) ||
      advice_for(word_habits, name)) {
    return std::nullopt;
  }
  const std::string_view argument = rest_of_statement(text.after);
  const std::string_view word = word_at(argument, 0);
  if (name == "help" && !argument.starts_with('"')) {
    return fmt::format("in a script, write `help(\"{}\")`", argument);
  }
  if (argument.empty() || begins_with_one_of(argument, {",", ".", ")", "]", "}"}) ||
      is_keyword(word) || advice_for(next_word_habits, word)) {
    return std::nullopt;
  }
  return fmt::format("a call needs parentheses, as in `{}({})`, and a product needs `*`", name,
                     argument);
}

// For text that follows a complete operand with no operator between them.
Hint hint_for_missing_operator(const Surroundings& text) {
  const std::string_view word = word_at(text.after, 0);
  const auto end = static_cast<std::uint32_t>(text.before.size());
  if (Hint hint = advice_for(word_habits, word_before(text.before, end))) return hint;
  if (Hint hint = advice_for(next_word_habits, word)) return hint;
  if (begins_with_one_of(text.after, {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"}))
    return "a power is `x^2`";
  if (text.after.starts_with("..")) return "a range has just two ends: `a..b`";
  if (begins_with_one_of(text.after, {".↑", ".↓", ".⇑", ".⇓", ".^", ".*"})) {
    return "only a whole number in digits takes a dot, as in `3.↑`: write `n * ↑` or `n * g`";
  }
  if (text.after.starts_with(',')) return "a list takes square brackets: `[a, b]`";
  if (text.after.starts_with('[') && !text.touches)
    return "a comma may be missing; an index must touch its list";
  if (word == "else") return "a choice is `if c then a else b end`";
  if (is_keyword(word)) return std::nullopt;
  const bool is_arrow = begins_with_one_of(text.after, {"↑", "↓", "⇑", "⇓"}) || is_down(word);
  if (is_arrow || is_long_down(word))
    return "a value is spelt as number, ups, star, as in `1↑*2`; join other parts with `+`";
  if (word.empty()) return std::nullopt;
  const bool is_suffixed = end > 1 && is_digit(text.before[end - 2]);
  if (text.before.ends_with('*') && !is_suffixed) return "a nimber is `*n`, with no space";
  if (ends_with_one_of(text.before, {"*", "^"}) && is_suffixed) {
    return fmt::format(
        "a `{0}` that touches only the number on its left is part of a game's name; "
        "the operator is spaced evenly, as in `2 {0} 3`",
        text.before.back());
  }
  if (ends_with_one_of(text.before, {"↑", "↓", "⇑", "⇓", "^"}))
    return "a count of ups is `↑3` or `n * ↑`";
  if (!text.touches || !is_digit(text.before.back()))
    return "an operator or a comma may be missing";
  if (word.size() > 1 && (word[0] == 'e' || word[0] == 'E') && is_digit(word[1]))
    return "a large number is `3 * 10^6`";
  return "a product is `2 * n`, and a name cannot start with a digit";
}

Hint hint_for_heading(const ParseState& state, const Surroundings& text, std::uint32_t offset) {
  const std::string_view heading = state.text({state.innermost().opener.begin, offset});
  if (text.after.starts_with('{') || heading.find(':') != std::string_view::npos) {
    return text.opener == "if" ? "a choice is `if c then ... else ... end`"
                               : "the body goes between `do` and `end`";
  }
  return advice_for(next_word_habits, word_at(text.after, 0));
}

}  // namespace

Hint hint_at(const ParseState& state, std::uint32_t offset, Wanted wanted) {
  const std::uint32_t previous_end = visible_end_before(state.text(), offset);
  const Surroundings text{state.text({0, previous_end}), state.text_from(offset),
                          previous_end == offset, state.innermost().kind,
                          state.text(state.innermost().opener)};
  if (text.enclosure == Enclosure::Kind::picture) return "a path is `ground -blue- a -red- b`";
  if (Hint hint = hint_for_unquoted_board(state.text(), offset)) return hint;
  if (Hint hint = hint_for_bar_or_comparison(text)) return hint;
  for (const Habit& habit : symbol_habits) {
    if (text.after.starts_with(habit.text)) return std::string(habit.advice);
  }
  switch (wanted) {
    case Wanted::operand:
      return hint_for_missing_operand(text);
    case Wanted::statement_end:
      if (Hint hint = hint_for_bare_call(text)) return hint;
      return hint_for_missing_operator(text);
    case Wanted::closer:
      return hint_for_missing_operator(text);
    case Wanted::then:
    case Wanted::do_word:
      return hint_for_heading(state, text, offset);
    case Wanted::parameters:
      return std::string(def_advice);
    case Wanted::name:
    case Wanted::in:
      if (text.opener == "for") return std::string(loop_advice);
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

}  // namespace upstar::syntax
