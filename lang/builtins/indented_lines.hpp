#pragma once

#include <string>
#include <string_view>

namespace upstar {

// The text with `first` before its first line, and `others` before each other line.
inline std::string indented_lines(std::string_view text, std::string_view first,
                                  std::string_view others) {
  std::string lines(first);
  for (const char letter : text) {
    lines += letter;
    if (letter == '\n') lines += others;
  }
  return lines;
}

}  // namespace upstar
