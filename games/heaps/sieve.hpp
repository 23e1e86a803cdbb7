#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "games/heaps/nim_value.hpp"

// The inner loops of every game that splits heaps, in vector instructions. Both mark the values of
// splits, with 1 in place of 0, in one page of a table of marks.
namespace upstar::heaps {

enum class Instructions : std::uint8_t { portable, avx2 };

Instructions best_instructions();

// A page is the 256 nim-values that share their second byte.
inline constexpr std::size_t page_size = 256;

// Nim-values of two bytes, with the bytes in separate arrays.
struct ValueBytes {
  const std::uint8_t* low;
  const std::uint8_t* high;
};

// A heap that a split leaves.
struct Part {
  std::uint32_t heap;
  NimValue value;
};

struct Sieve {
  static constexpr std::size_t pairs_at_once = 32;
  static constexpr std::size_t most_pairs = 2048;
  static constexpr std::size_t totals_at_once = 8;

  // For splits whose values are mostly marked already: picks out each new value a[i] ^ b[i].
  // `count` is a multiple of pairs_at_once, up to most_pairs.
  void (*mark_new)(ValueBytes a, ValueBytes b, std::size_t count, std::uint8_t page,
                   std::uint8_t* marks);

  // For splits whose values are often new: splits each part off each of several totals in a row.
  // `first_total` points at the place of the first among the nim-values.
  void (*mark_parts)(const NimValue* first_total, std::span<const Part> parts, std::size_t page,
                     const std::array<std::uint8_t*, totals_at_once>& marks);
};

// Null for the portable instructions, with which it is quicker to mark every value.
const Sieve* sieve_for(Instructions instructions);

}  // namespace upstar::heaps
