#pragma once

#include <cstddef>
#include <cstdint>

namespace upstar::hackenbush {

// Writes numbers seven bits a byte, so that the small numbers of a small block make a short key.
class KeyWriter {
 public:
  // The most that one number takes. The caller provides the room.
  static constexpr std::size_t number_bytes = 10;

  explicit KeyWriter(char* start) : end_(start) {}

  void write(std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) *end_++ = static_cast<char>(number | 0x80U);
    *end_++ = static_cast<char>(number);
  }
  char* end() const { return end_; }

 private:
  char* end_;
};

}  // namespace upstar::hackenbush
