#pragma once

#include <cstddef>
#include <cstdint>

// The inner loop of every game that splits heaps. Most splits have a value that has been met
// already, so vector instructions sieve out the few that are new.
namespace upstar::heaps {

// Each needs a processor that also has the ones before it.
enum class Instructions : std::uint8_t { portable, avx2, avx512 };

Instructions best_instructions();

// A page is the 256 nim-values that share their second byte.
inline constexpr std::size_t page_size = 256;

// A sieve takes a multiple of this many pairs, and no more than the most.
inline constexpr std::size_t sieve_width = 64;
inline constexpr std::size_t most_sieved = 2048;

// Nim-values of two bytes, with the bytes in separate arrays.
struct ValueBytes {
  const std::uint8_t* low;
  const std::uint8_t* high;
};

// Marks, with 1 in place of 0, each value a[i] ^ b[i] that lies in the page. `marks` is the page's.
using Sieve = void (*)(ValueBytes a, ValueBytes b, std::size_t count, std::uint8_t page,
                       std::uint8_t* marks);

// Null for the portable instructions, with which it is quicker to mark every value.
Sieve sieve_for(Instructions instructions);

}  // namespace upstar::heaps
