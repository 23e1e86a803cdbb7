#pragma once

#include <cstdint>
#include <span>

#include "values/numbers/integer.hpp"

namespace upstar::misere {

// The largest Nim heap that is written out with its options.
inline constexpr std::uint32_t largest_nim_heap = 2000;

// A game's nim-value in normal play and in misère play: the start of its genus.
struct NimValues {
  std::uint32_t normal = 0;
  std::uint32_t misere = 1;

  bool operator==(const NimValues&) const = default;

  // As of a Nim position with no heap past 1.
  bool is_fickle() const { return (normal ^ misere) == 1 && normal < 2; }
  // As of some Nim position: fickle, or else firm.
  bool is_like_nim() const { return is_fickle() || normal == misere; }
};

// By the mex rule.
NimValues from_options(std::span<const NimValues> options);

// Of the sum of two tame games.
constexpr NimValues tame_sum(NimValues a, NimValues b) {
  const std::uint32_t normal = a.normal ^ b.normal;
  const bool is_fickle = a.normal != a.misere && b.normal != b.misere;
  return {normal, is_fickle ? normal ^ 1U : normal};
}

std::uint32_t mex(std::span<const std::uint32_t> values);

// The size as a word. Throws TooCostly for a heap past largest_nim_heap.
std::size_t small_heap(const Integer& size);

}  // namespace upstar::misere
