#pragma once

#include <cstdint>

// Work on the bits of one word.
namespace upstar::boards {

// Spelt out, since std::popcount is a library call on the oldest x86-64 processors.
inline int count_bits(std::uint64_t bits) {
  std::uint64_t sums = bits - ((bits >> 1U) & 0x5555555555555555ULL);
  sums = (sums & 0x3333333333333333ULL) + ((sums >> 2U) & 0x3333333333333333ULL);
  sums = (sums + (sums >> 4U)) & 0x0F0F0F0F0F0F0F0FULL;
  return static_cast<int>((sums * 0x0101010101010101ULL) >> 56U);
}

// Reverses the bits of each byte.
template <class Word>
[[gnu::always_inline]] inline Word mirror_bytes(const Word& word) {
  Word bits = ((word >> 1U) & 0x5555555555555555ULL) | ((word & 0x5555555555555555ULL) << 1U);
  bits = ((bits >> 2U) & 0x3333333333333333ULL) | ((bits & 0x3333333333333333ULL) << 2U);
  return ((bits >> 4U) & 0x0F0F0F0F0F0F0F0FULL) | ((bits & 0x0F0F0F0F0F0F0F0FULL) << 4U);
}

inline std::uint64_t reversed_bits(std::uint64_t bits) {
  return __builtin_bswap64(mirror_bytes(bits));
}

}  // namespace upstar::boards
