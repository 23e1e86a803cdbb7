#pragma once

#include <concepts>
#include <cstdint>

namespace upstar {

#ifdef __SIZEOF_INT128__  // which 32-bit processors lack
__extension__ using Word128 = unsigned __int128;
#endif

// The upper 64 bits of a product, from products of 32 bits.
constexpr std::uint64_t high_product_by_halves(std::uint64_t a, std::uint64_t b) {
  constexpr std::uint64_t half = UINT32_MAX;
  const std::uint64_t first = (a >> 32U) * (b & half) + ((a & half) * (b & half) >> 32U);
  const std::uint64_t second = (a & half) * (b >> 32U) + (first & half);
  return (a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U);
}

// Spreads every bit of `word` over the whole result, which is the same on every machine.
constexpr std::uint64_t mix(std::uint64_t word) {
  constexpr std::uint64_t factor = 0x9E3779B97F4A7C15ULL;
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)  // where that type is a call to a library
  const Word128 product = Word128{word} * factor;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
#else
  return (word * factor) ^ high_product_by_halves(word, factor);
#endif
}

constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t word) {
  return mix(mix(seed) ^ word);
}

// Hashes integers, and any type with a hash() member.
struct Hash {
  template <class Key>
  std::uint64_t operator()(const Key& key) const {
    if constexpr (std::integral<Key>) {
      return mix(static_cast<std::uint64_t>(key));
    } else {
      return key.hash();
    }
  }
};

}  // namespace upstar
