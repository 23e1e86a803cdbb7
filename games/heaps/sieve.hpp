#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "games/heaps/nim_value.hpp"
#include "values/platform/instructions.hpp"

// The inner loop of a game that splits heaps, in vector instructions.
namespace upstar::heaps {

// A set of nim-values is an array of these, with a bit for each value.
using Marks = std::uint64_t;
inline constexpr std::size_t marks_in_word = 64;

inline bool is_marked(const Marks* marks, NimValue value) {
  return ((marks[value / marks_in_word] >> (value % marks_in_word)) & 1U) != 0;
}
inline void mark(Marks* marks, NimValue value) {
  marks[value / marks_in_word] |= Marks{1} << (value % marks_in_word);
}

// Eight bytes, the first of them lowest.
inline Marks word_at(const std::uint8_t* bytes) {
  static_assert(std::endian::native == std::endian::little);
  Marks word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// A page is the 256 nim-values that share their second byte.
inline constexpr std::size_t page_size = 256;

constexpr std::uint8_t low_byte(NimValue value) { return static_cast<std::uint8_t>(value); }
constexpr std::uint8_t high_byte(NimValue value) {
  return static_cast<std::uint8_t>(value / page_size);
}

// Nim-values of two bytes, with the bytes in separate arrays.
struct ValueBytes {
  const std::uint8_t* low;
  const std::uint8_t* high;
};

inline constexpr std::size_t pairs_sieved_at_once = 32;
inline constexpr std::size_t most_pairs_sieved = 2048;

// For splits whose values are mostly marked already: adds each new value a[i] ^ b[i] in one page to
// the marks of that page. `count` is a multiple of pairs_sieved_at_once, up to most_pairs_sieved.
using Sieve = void (*)(ValueBytes a, ValueBytes b, std::size_t count, std::uint8_t page,
                       Marks* marks);

// Null for the portable instructions, with which it is quicker to mark every value.
Sieve sieve_for(Instructions instructions);

}  // namespace upstar::heaps
