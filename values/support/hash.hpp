#pragma once

#include <concepts>
#include <cstdint>

namespace upstar {

__extension__ using Word128 = unsigned __int128;

// Spreads every bit of `word` over the whole result.
constexpr std::uint64_t mix(std::uint64_t word) {
  const Word128 product = Word128{word} * 0x9E3779B97F4A7C15ULL;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
}

constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t word) {
  return mix(mix(seed) ^ word);
}

// Hashes integers, and any type with a hash() member.
struct Hash {
  template <class Key>
  std::uint64_t operator()(const Key& key) const {
    if constexpr (std::same_as<Key, Word128>) {
      return mix(static_cast<std::uint64_t>(key >> 64U), static_cast<std::uint64_t>(key));
    } else if constexpr (std::integral<Key>) {
      return mix(static_cast<std::uint64_t>(key));
    } else {
      return key.hash();
    }
  }
};

}  // namespace upstar
