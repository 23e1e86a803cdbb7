#pragma once

#include <string>
#include <string_view>

#include "values/numbers/integer.hpp"

// Work on UTF-8 text that is the same in every notation.
namespace upstar {

constexpr bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

// All the bytes of the first character. The text is not empty.
constexpr std::string_view leading_character(std::string_view text) {
  std::size_t bytes = 1;
  while (bytes < text.size() && !starts_character(text[bytes])) ++bytes;
  return text.substr(0, bytes);
}

// How a string literal spells this byte. Empty if it stands for itself.
std::string_view escape_for(char byte);

// With its ASCII letters in lower case.
std::string lower_case(std::string_view text);

// "1 item", "3 items".
std::string counted(const Integer& count, std::string_view noun);

}  // namespace upstar
