#include "games/heaps/sieve.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <bit>

// The long loops here never store to a place that depends on what they load. Many virtual machines
// make every later load wait for such a store, which halves the speed.
namespace upstar::heaps {
namespace {

constexpr std::int64_t one_bit_in_each_byte = static_cast<std::int64_t>(0x8040201008040201ULL);

[[gnu::target("avx2")]] __m256i load_32(const void* bytes) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
}

// A table for the shuffle instruction: bit j of byte i says that value 16j + i is not marked.
[[gnu::target("avx2")]] __m256i unmarked_of_128(const std::uint8_t* marks) {
  __m128i marked = _mm_setzero_si128();
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row) {
    marked |= _mm_slli_epi64(_mm_loadu_si128(reinterpret_cast<const __m128i*>(marks) + row), row);
  }
  return _mm256_broadcastsi128_si256(~marked);
}

[[gnu::target("avx2")]] void mark_new(ValueBytes a, ValueBytes b, std::size_t count,
                                      std::uint8_t page, std::uint8_t* marks) {
  const __m256i lower = unmarked_of_128(marks);
  const __m256i upper = unmarked_of_128(marks + page_size / 2);
  const __m256i pages = _mm256_set1_epi8(static_cast<char>(page));
  std::array<std::uint32_t, Sieve::most_pairs / Sieve::pairs_at_once> is_new;
  std::uint64_t blocks_with_news = 0;
  for (std::size_t block = count / Sieve::pairs_at_once; block-- > 0;) {
    const std::size_t i = block * Sieve::pairs_at_once;
    const __m256i low = load_32(a.low + i) ^ load_32(b.low + i);
    const __m256i in_page = _mm256_cmpeq_epi8(load_32(a.high + i) ^ load_32(b.high + i), pages);
    // A shuffle gives 0 where the index has its top bit set.
    const __m256i column = _mm256_shuffle_epi8(lower, low) |
                           _mm256_shuffle_epi8(upper, low ^ _mm256_set1_epi8(INT8_MIN));
    const __m256i bit = _mm256_shuffle_epi8(_mm256_set1_epi64x(one_bit_in_each_byte),
                                            _mm256_srli_epi16(low, 4) & _mm256_set1_epi8(7));
    is_new[block] = _mm256_movemask_epi8(_mm256_cmpeq_epi8(column & in_page & bit, bit));
    blocks_with_news = 2 * blocks_with_news + (is_new[block] != 0 ? 1 : 0);
  }

  // Each round takes one value from each block, since a loop within a block would be mispredicted.
  std::array<std::uint8_t, Sieve::most_pairs> news;
  std::size_t listed = 0;
  while (blocks_with_news != 0) {
    for (std::uint64_t round = blocks_with_news; round != 0; round &= round - 1) {
      const int block = std::countr_zero(round);
      const std::size_t i = block * Sieve::pairs_at_once + __builtin_ctz(is_new[block]);
      news[listed++] = a.low[i] ^ b.low[i];
      is_new[block] &= is_new[block] - 1;
      blocks_with_news ^= std::uint64_t{is_new[block] == 0} << block;
    }
  }
  for (std::size_t i = 0; i < listed; ++i) marks[news[i]] = 1;
}

// Marks the values whose bits are set, among 32.
[[gnu::target("avx2")]] void mark_bits(std::uint32_t bits, std::uint8_t* marks) {
  constexpr std::int64_t eight_times = 0x0101010101010101;
  const __m256i bytes =
      _mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(bits)),
                          _mm256_setr_epi64x(0, eight_times, 2 * eight_times, 3 * eight_times));
  const __m256i set =
      _mm256_min_epu8(bytes & _mm256_set1_epi64x(one_bit_in_each_byte), _mm256_set1_epi8(1));
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(marks), load_32(marks) | set);
}

[[gnu::target("avx2")]] void mark_parts(
    const NimValue* first_total, std::span<const Part> parts, std::size_t page,
    const std::array<std::uint8_t*, Sieve::totals_at_once>& marks) {
  // Each total has a lane, and each 32 values a register of bits.
  using Lanes [[gnu::vector_size(32)]] = std::uint32_t;
  constexpr std::size_t words = page_size / 32;
  Lanes reached[words] = {};  // NOLINT(modernize-avoid-c-arrays): std::array drops the attribute
  for (const Part& part : parts) {
    __m256i shift = _mm256_sub_epi32(
        load_32(first_total - part.heap) ^ _mm256_set1_epi32(static_cast<int>(part.value)),
        _mm256_set1_epi32(static_cast<int>(page * page_size)));
#pragma GCC unroll 8
    for (Lanes& word : reached) {
      // A shift outside 0 to 31 gives 0.
      word |= (Lanes)_mm256_sllv_epi32(_mm256_set1_epi32(1), shift);
      shift = _mm256_sub_epi32(shift, _mm256_set1_epi32(32));
    }
  }
#pragma GCC unroll 8
  for (std::size_t word = 0; word < words; ++word) {
    const Lanes bits = reached[word];
    for (std::size_t lane = 0; lane < marks.size(); ++lane) {
      mark_bits(bits[lane], marks[lane] + 32 * word);
    }
  }
}

}  // namespace

Instructions best_instructions() {
  return __builtin_cpu_supports("avx2") ? Instructions::avx2 : Instructions::portable;
}

const Sieve* sieve_for(Instructions instructions) {
  static constexpr Sieve with_avx2{.mark_new = mark_new, .mark_parts = mark_parts};
  return instructions == Instructions::avx2 ? &with_avx2 : nullptr;
}

}  // namespace upstar::heaps

#else

namespace upstar::heaps {

Instructions best_instructions() { return Instructions::portable; }

const Sieve* sieve_for(Instructions /*instructions*/) { return nullptr; }

}  // namespace upstar::heaps

#endif
