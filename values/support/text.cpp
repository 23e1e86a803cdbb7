#include "values/support/text.hpp"

#include <fmt/format.h>

namespace upstar {

std::string_view escape_for(char byte) {
  switch (byte) {
    case '\n':
      return R"(\n)";
    case '\t':
      return R"(\t)";
    case '"':
      return R"(\")";
    case '\\':
      return R"(\\)";
    default:
      return {};
  }
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string counted(const Integer& count, std::string_view noun) {
  return fmt::format("{} {}{}", count.to_string(), noun, count == 1 ? "" : "s");
}

}  // namespace upstar
