#include "lang/syntax/words.hpp"

#include <algorithm>
#include <array>

#include "lang/syntax/parse.hpp"
#include "lang/syntax/unicode.hpp"
#include "values/support/text.hpp"

namespace upstar::syntax {
namespace {

constexpr auto all_keywords = std::to_array<std::string_view>(
    {"and", "break",   "check", "continue", "def",  "div",  "do",    "elif",  "else",
     "end", "explain", "false", "for",      "game", "if",   "in",    "loopy", "memo",
     "mod", "not",     "or",    "return",   "then", "true", "while", "xor"});

// Steps back from the offset over every character that passes the test.
template <class Test>
std::uint32_t back_over(std::string_view text, std::uint32_t offset, Test test) {
  while (offset > 0) {
    std::uint32_t start = offset - 1;
    while (start > 0 && !starts_character(text[start])) --start;
    if (!test(first_character(text.substr(start)).code)) break;
    offset = start;
  }
  return offset;
}

}  // namespace

std::span<const std::string_view> keywords() { return all_keywords; }

bool is_keyword(std::string_view word) {
  return word != "game" && word != "loopy" && word != "memo" &&
         std::ranges::binary_search(all_keywords, word);
}

bool is_down(std::string_view word) {
  return word == "vv" || (word.starts_with('v') && std::ranges::all_of(word.substr(1), is_digit));
}

bool is_long_down(std::string_view word) {
  return word.size() >= 3 && word.find_first_not_of('v') == std::string_view::npos;
}

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

std::string_view word_at(std::string_view text, std::uint32_t offset) {
  std::size_t end = offset;
  for (Character next; next = first_character(text.substr(end)), is_name_part(next.code);) {
    end += next.size;
  }
  return text.substr(offset, end - offset);
}

std::string_view word_before(std::string_view text, std::uint32_t offset) {
  const std::uint32_t begin = back_over(text, offset, is_name_part);
  return text.substr(begin, offset - begin);
}

std::uint32_t visible_end_before(std::string_view text, std::uint32_t offset) {
  return back_over(text, offset, [](char32_t code) { return !is_visible(code); });
}

bool is_first_on_line(std::string_view text, std::uint32_t offset) {
  const std::uint32_t end = visible_end_before(text, offset);
  return end == 0 || text.substr(end, offset - end).find('\n') != std::string_view::npos;
}

bool follows_plus_minus(std::string_view text, std::uint32_t offset) {
  constexpr auto signs = std::to_array<std::string_view>({"±", "+-", "+−", "+–", "+‐", "+‑"});
  const std::string_view before = text.substr(0, visible_end_before(text, offset));
  return std::ranges::any_of(signs, [&](std::string_view sign) { return before.ends_with(sign); });
}

}  // namespace upstar::syntax
