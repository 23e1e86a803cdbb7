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

}  // namespace upstar::web
