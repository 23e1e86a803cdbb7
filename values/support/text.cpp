#include "values/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace upstar {

std::string_view leading_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  const std::string_view lone = text.substr(0, 1);
  if (first < 0xC2 || first > 0xF4) return lone;
  const std::size_t size = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
  if (text.size() < size || std::ranges::any_of(text.substr(1, size - 1), starts_character)) {
    return lone;
  }
  const auto second = static_cast<unsigned char>(text[1]);
  const bool is_overlong = (first == 0xE0 && second < 0xA0) || (first == 0xF0 && second < 0x90);
  const bool is_no_code = (first == 0xED && second >= 0xA0) || (first == 0xF4 && second >= 0x90);
  return is_overlong || is_no_code ? lone : text.substr(0, size);
}

std::string escape_for(std::string_view character) {
  const auto last = static_cast<unsigned char>(character.back());
  if (character.size() > 1) {
    const bool is_control = character[0] == '\xC2' && last < 0xA0;
    return is_control ? fmt::format(R"(\u{{{:x}}})", last) : "";
  }
  switch (last) {
    case '\n':
      return R"(\n)";
    case '\r':
      return R"(\r)";
    case '\t':
      return R"(\t)";
    case '"':
      return R"(\")";
    case '\\':
      return R"(\\)";
    default:
      return last < ' ' || last > '~' ? fmt::format(R"(\x{:02x})", last) : "";
  }
}

std::string in_quotes(std::string_view text) {
  std::string literal = "\"";
  while (!text.empty()) {
    const std::string_view character = leading_character(text);
    const std::string escape = escape_for(character);
    literal += escape.empty() ? character : escape;
    text.remove_prefix(character.size());
  }
  return literal += '"';
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string size_text(std::size_t bytes) {
  auto amount = static_cast<double>(bytes) / 1024;
  const char* unit = "KMGT";
  for (; amount >= 1024 && unit[1] != '\0'; ++unit) amount /= 1024;
  return fmt::format("{:.{}g}{}", amount, amount >= 999 ? 4 : 3, *unit);
}

}  // namespace upstar
