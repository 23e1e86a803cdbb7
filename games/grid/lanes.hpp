#pragma once

#include <cstddef>
#include <cstdint>

#include "games/grid/bits.hpp"

namespace upstar::boards {

// Four words that are worked on together, so that a template over a word serves for four boards at
// once. It is quick only under with_avx2(). All that takes or gives one must be inlined, since code
// for the two sets of instructions would pass it differently.
struct Lanes {
  static constexpr std::size_t count = 4;
  // For highest_bit(), which reads the exponent of a double.
  static constexpr unsigned most_bits = 52;

  using Words [[gnu::vector_size(8 * count), gnu::aligned(8)]] = std::uint64_t;

  Lanes() = default;
  [[gnu::always_inline]] Lanes(std::uint64_t word) : words{word, word, word, word} {}
  [[gnu::always_inline]] Lanes(const Words& given) : words(given) {}

  // Whether any bit is set.
  [[gnu::always_inline]] explicit operator bool() const {
    const auto halves =
        __builtin_shufflevector(words, words, 0, 1) | __builtin_shufflevector(words, words, 2, 3);
    return (halves[0] | halves[1]) != 0;
  }

  [[gnu::always_inline]] Lanes operator~() const { return ~words; }
  [[gnu::always_inline]] Lanes operator-() const { return -words; }
  [[gnu::always_inline]] Lanes operator&(const Lanes& b) const { return words & b.words; }
  [[gnu::always_inline]] Lanes operator|(const Lanes& b) const { return words | b.words; }
  [[gnu::always_inline]] Lanes operator^(const Lanes& b) const { return words ^ b.words; }
  [[gnu::always_inline]] Lanes operator+(const Lanes& b) const { return words + b.words; }
  [[gnu::always_inline]] Lanes operator-(const Lanes& b) const { return words - b.words; }
  [[gnu::always_inline]] Lanes operator*(const Lanes& b) const { return words * b.words; }
  [[gnu::always_inline]] Lanes operator<<(const Lanes& b) const { return words << b.words; }
  [[gnu::always_inline]] Lanes operator>>(const Lanes& b) const { return words >> b.words; }

  Words words;
};

// The rest come in pairs: for one word, and for each of four that have at most Lanes::most_bits.

inline std::uint64_t lesser(std::uint64_t a, std::uint64_t b) { return a < b ? a : b; }
[[gnu::always_inline]] inline Lanes lesser(const Lanes& a, const Lanes& b) {
  using Signed [[gnu::vector_size(8 * Lanes::count)]] = std::int64_t;
  return reinterpret_cast<Signed>(a.words) < reinterpret_cast<Signed>(b.words) ? a.words : b.words;
}

inline std::uint64_t one_if_equal(std::uint64_t a, std::uint64_t b) { return a == b ? 1 : 0; }
[[gnu::always_inline]] inline Lanes one_if_equal(const Lanes& a, const Lanes& b) {
  return -reinterpret_cast<Lanes::Words>(a.words == b.words);
}

// These two give a place, from 0, in a word that is not 0.
inline std::uint64_t highest_bit(std::uint64_t bits) { return 63 - __builtin_clzll(bits); }
[[gnu::always_inline]] inline Lanes highest_bit(const Lanes& bits) {
  using Doubles [[gnu::vector_size(8 * Lanes::count)]] = double;
  constexpr std::uint64_t exponent_of_one = 1023;
  const Lanes raised = bits | (exponent_of_one + Lanes::most_bits) << Lanes::most_bits;
  const Doubles numbers = reinterpret_cast<Doubles>(raised.words) - 0x1p52;
  return (Lanes(reinterpret_cast<Lanes::Words>(numbers)) >> Lanes::most_bits) - exponent_of_one;
}

inline std::uint64_t lowest_bit(std::uint64_t bits) { return __builtin_ctzll(bits); }
[[gnu::always_inline]] inline Lanes lowest_bit(const Lanes& bits) {
  return highest_bit(bits & -bits);
}

[[gnu::always_inline]] inline Lanes reversed_bits(const Lanes& bits) {
  using Bytes [[gnu::vector_size(8 * Lanes::count)]] = std::uint8_t;
  const auto bytes = reinterpret_cast<Bytes>(mirror_bytes(bits).words);
  return reinterpret_cast<Lanes::Words>(
      __builtin_shufflevector(bytes, bytes, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8,
                              23, 22, 21, 20, 19, 18, 17, 16, 31, 30, 29, 28, 27, 26, 25, 24));
}

}  // namespace upstar::boards
