#pragma once

#include <cstddef>
#include <string_view>

namespace upstar::web {

// The length that JavaScript gives to this UTF-8.
inline std::size_t utf16_length(std::string_view text) {
  std::size_t length = 0;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if ((byte & 0xC0U) != 0x80U) length += byte >= 0xF0U ? 2 : 1;
  }
  return length;
}

// JavaScript's offsets for offsets in bytes, which must be asked for in order.
class Utf16Offsets {
 public:
  explicit Utf16Offsets(std::string_view text) : text_(text) {}

  std::size_t operator()(std::size_t byte) {
    offset_ += utf16_length(text_.substr(byte_, byte - byte_));
    byte_ = byte;
    return offset_;
  }

 private:
  std::string_view text_;
  std::size_t byte_ = 0;
  std::size_t offset_ = 0;
};

}  // namespace upstar::web
