#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace upstar::heaps {

// Digit k of a code says what may be left of a heap after taking k from it. It adds up these bits.
using Digit = std::uint8_t;
inline constexpr Digit leaves_nothing = 1;
inline constexpr Digit leaves_one_heap = 2;
inline constexpr Digit leaves_two_heaps = 4;

struct OctalCode {
  std::vector<Digit> digits{0};    // from the one before the point, which is 0 or 4
  std::vector<Digit> repeating{};  // these follow for ever

  // "0.3[07]".
  std::string text() const;
  bool operator==(const OctalCode&) const = default;
};

// Reads "0.77", ".77", "4.07" or "0.[7]". Throws Error, naming the character at fault.
OctalCode read_octal_code(std::string_view text);

}  // namespace upstar::heaps
