#include "games/heaps/sieve.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <array>
#include <bit>

// The long loop here never stores to a place that depends on what it loads. Many virtual machines
// make every later load wait for such a store, which halves the speed.
namespace upstar::heaps {
namespace {

constexpr std::int64_t one_bit_in_each_byte = static_cast<std::int64_t>(0x8040201008040201ULL);

[[gnu::target("avx2")]] __m256i load_32(const void* bytes) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
}

// As a table for the shuffle instruction.
[[gnu::target("avx2")]] __m256i unmarked_of_128(const Marks* marks) {
  return _mm256_broadcastsi128_si256(~_mm_loadu_si128(reinterpret_cast<const __m128i*>(marks)));
}

[[gnu::target("avx2")]] void mark_new(ValueBytes a, ValueBytes b, std::size_t count,
                                      std::uint8_t page, Marks* marks) {
  const __m256i lower = unmarked_of_128(marks);
  const __m256i upper = unmarked_of_128(marks + 2);
  const __m256i pages = _mm256_set1_epi8(static_cast<char>(page));
  std::array<std::uint32_t, most_pairs_sieved / pairs_sieved_at_once> is_new;
  std::uint64_t blocks_with_news = 0;
  for (std::size_t block = count / pairs_sieved_at_once; block-- > 0;) {
    const std::size_t i = block * pairs_sieved_at_once;
    const __m256i low = load_32(a.low + i) ^ load_32(b.low + i);
    const __m256i in_page = _mm256_cmpeq_epi8(load_32(a.high + i) ^ load_32(b.high + i), pages);
    const __m256i place = _mm256_srli_epi16(low, 3) & _mm256_set1_epi8(15);
    const __m256i column = _mm256_blendv_epi8(_mm256_shuffle_epi8(lower, place),
                                              _mm256_shuffle_epi8(upper, place), low);
    const __m256i bit =
        _mm256_shuffle_epi8(_mm256_set1_epi64x(one_bit_in_each_byte), low & _mm256_set1_epi8(7));
    is_new[block] = _mm256_movemask_epi8(_mm256_cmpeq_epi8(column & in_page & bit, bit));
    blocks_with_news = 2 * blocks_with_news + (is_new[block] != 0 ? 1 : 0);
  }

  // Each round takes one value from each block, since a loop within a block would be mispredicted.
  std::array<std::uint8_t, most_pairs_sieved> news;
  std::size_t listed = 0;
  while (blocks_with_news != 0) {
    for (std::uint64_t round = blocks_with_news; round != 0; round &= round - 1) {
      const int block = std::countr_zero(round);
      const std::size_t i = block * pairs_sieved_at_once + __builtin_ctz(is_new[block]);
      news[listed++] = a.low[i] ^ b.low[i];
      is_new[block] &= is_new[block] - 1;
      blocks_with_news ^= std::uint64_t{is_new[block] == 0} << block;
    }
  }
  for (std::size_t i = 0; i < listed; ++i) mark(marks, news[i]);
}

}  // namespace

Sieve sieve_for(Instructions instructions) {
  return instructions == Instructions::avx2 ? mark_new : nullptr;
}

}  // namespace upstar::heaps

#else

namespace upstar::heaps {

Sieve sieve_for(Instructions /*instructions*/) { return nullptr; }

}  // namespace upstar::heaps

#endif
