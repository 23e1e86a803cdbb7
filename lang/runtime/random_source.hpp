#pragma once

#include <cstdint>
#include <random>

#include "values/numbers/integer.hpp"

namespace upstar {

// Scripts rely on what a seed gives, on every platform and in every version. The C++ standard fixes
// the output of this engine and of seed_seq, but not that of its distributions or its shuffle.
class RandomSource {
 public:
  explicit RandomSource(const Integer& seed);

  // Each number from 0 to `most` is equally likely.
  Integer up_to(const Integer& most);
  std::uint64_t word_up_to(std::uint64_t most);

 private:
  // From 1 to 64 of them.
  std::uint64_t bits(std::size_t count) { return words_() >> (64 - count); }

  std::mt19937_64 words_;
};

}  // namespace upstar
