#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Numbers as bytes of seven bits each, so that small ones are short.
namespace upstar {

inline void append_count(std::uint64_t count, std::string& bytes) {
  for (; count >= 0x80U; count >>= 7U) bytes += static_cast<char>(count | 0x80U);
  bytes += static_cast<char>(count);
}

// Takes one from the front of the bytes.
inline std::uint64_t read_count(std::string_view& bytes) {
  std::uint64_t count = 0;
  for (unsigned shift = 0;; shift += 7) {
    const auto digit = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    count |= std::uint64_t{digit & 0x7FU} << shift;
    if (digit < 0x80U) return count;
  }
}

}  // namespace upstar
