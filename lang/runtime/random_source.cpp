#include "lang/runtime/random_source.hpp"

#include <bit>
#include <string>
#include <vector>

namespace upstar {
namespace {

std::mt19937_64 words_from(const Integer& seed) {
  const std::string digits = seed.to_string();
  std::seed_seq sequence(digits.begin(), digits.end());
  return std::mt19937_64(sequence);
}

}  // namespace

RandomSource::RandomSource(const Integer& seed) : words_(words_from(seed)) {}

// Both draw just enough bits, and again if those are too much, as a remainder would be biased.
std::uint64_t RandomSource::word_up_to(std::uint64_t most) {
  while (most != 0) {
    const std::uint64_t drawn = bits(static_cast<std::size_t>(std::bit_width(most)));
    if (drawn <= most) return drawn;
  }
  return 0;
}

Integer RandomSource::up_to(const Integer& most) {
  if (most.is_word()) return word_up_to(static_cast<std::uint64_t>(most.word()));
  const std::size_t lower_words = (most.bit_length() - 1) / 64;
  for (std::vector<std::uint64_t> words;; words.clear()) {
    while (words.size() < lower_words) words.push_back(bits(64));
    words.push_back(bits(most.bit_length() - 64 * lower_words));
    if (Integer drawn = Integer::from_words(words); drawn <= most) return drawn;
  }
}

}  // namespace upstar
