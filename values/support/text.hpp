#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

// Work on UTF-8 text that is the same in every notation.
namespace upstar {

constexpr bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

// The bytes of the first character. A byte that is no part of valid UTF-8 is a character by itself.
// The text is not empty.
std::string_view leading_character(std::string_view text);

// How a string literal spells this character. Empty if it stands for itself, which a control
// character or a stray byte never does.
std::string escape_for(std::string_view character);

// The string literal that reads back as this text.
std::string in_quotes(std::string_view text);

// With its ASCII letters in lower case.
std::string lower_case(std::string_view text);

// "1 item", "3 items". The count is a built-in integer or an Integer.
template <class Count>
std::string counted(const Count& count, std::string_view noun) {
  std::string text;
  if constexpr (std::integral<Count>) {
    text = std::to_string(count);
  } else {
    text = count.to_string();
  }
  return text.append(" ").append(noun).append(count == 1 ? "" : "s");
}

// "512M", "1.5G".
std::string size_text(std::size_t bytes);

}  // namespace upstar
