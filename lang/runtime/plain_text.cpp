#include "lang/runtime/plain_text.hpp"

#include "values/support/text.hpp"

namespace upstar {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t start = text.find_first_not_of(blanks);
  if (start == std::string_view::npos) return {};
  return text.substr(start, text.find_last_not_of(blanks) + 1 - start);
}

std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const bool is_plain = (text[0] >= ' ' && text[0] <= '~') || text[0] == '\n' || text[0] == '\t';
    const std::string_view character = is_plain ? text.substr(0, 1) : leading_character(text);
    const std::string escape = is_plain ? "" : escape_for(character);
    shown += escape.empty() ? character : escape;
    text.remove_prefix(character.size());
  }
  return shown;
}

}  // namespace upstar
