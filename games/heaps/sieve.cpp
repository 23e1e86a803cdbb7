#include "games/heaps/sieve.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <array>
#include <bit>

namespace upstar::heaps {
namespace {

constexpr std::int64_t one_bit_in_each_byte = static_cast<std::int64_t>(0x8040201008040201ULL);

[[gnu::target("avx2")]] __m256i load_32(const std::uint8_t* bytes) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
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

[[gnu::target("avx2")]] void sieve_with_avx2(ValueBytes a, ValueBytes b, std::size_t count,
                                             std::uint8_t page, std::uint8_t* marks) {
  const __m256i lower = unmarked_of_128(marks);
  const __m256i upper = unmarked_of_128(marks + page_size / 2);
  const __m256i pages = _mm256_set1_epi8(static_cast<char>(page));
  // The blocks with anything new are listed first, since a branch on each would be mispredicted.
  struct Block {
    std::size_t first;
    std::uint64_t is_new;
  };
  std::array<Block, most_sieved / sieve_width> blocks;
  std::size_t listed = 0;
  for (std::size_t first = 0; first < count; first += sieve_width) {
    std::uint64_t is_new = 0;
#pragma GCC unroll 2
    for (std::size_t half = 0; half < sieve_width; half += 32) {
      const std::size_t i = first + half;
      const __m256i low = load_32(a.low + i) ^ load_32(b.low + i);
      const __m256i in_page = _mm256_cmpeq_epi8(load_32(a.high + i) ^ load_32(b.high + i), pages);
      // A shuffle gives 0 where the index has its top bit set.
      const __m256i column = _mm256_shuffle_epi8(lower, low) |
                             _mm256_shuffle_epi8(upper, low ^ _mm256_set1_epi8(INT8_MIN));
      const __m256i bit = _mm256_shuffle_epi8(_mm256_set1_epi64x(one_bit_in_each_byte),
                                              _mm256_srli_epi16(low, 4) & _mm256_set1_epi8(7));
      const auto found = static_cast<std::uint32_t>(
          _mm256_movemask_epi8(_mm256_cmpeq_epi8(column & in_page & bit, bit)));
      is_new |= std::uint64_t{found} << half;
    }
    blocks[listed] = {first, is_new};
    listed += is_new != 0 ? 1 : 0;
  }
  for (std::size_t next = 0; next < listed;) {
    Block& block = blocks[next];
    const std::size_t i = block.first + std::countr_zero(block.is_new);
    marks[a.low[i] ^ b.low[i]] = 1;
    block.is_new &= block.is_new - 1;
    next += block.is_new == 0 ? 1 : 0;
  }
}

[[gnu::target("avx512bw,avx512vbmi,avx512vbmi2,popcnt")]] void sieve_with_avx512(
    ValueBytes a, ValueBytes b, std::size_t count, std::uint8_t page, std::uint8_t* marks) {
  // Bit 0 of byte i is the mark of value i, and bit 1 that of value 128 + i.
  const __m512i first = _mm512_loadu_si512(marks) | _mm512_loadu_si512(marks + 128) << 1;
  const __m512i second = _mm512_loadu_si512(marks + 64) | _mm512_loadu_si512(marks + 192) << 1;
  const __m512i pages = _mm512_set1_epi8(static_cast<char>(page));
  std::array<std::uint8_t, most_sieved> fresh;
  std::size_t listed = 0;
  for (std::size_t i = 0; i < count; i += sieve_width) {
    const __m512i low = _mm512_loadu_si512(a.low + i) ^ _mm512_loadu_si512(b.low + i);
    const __m512i high = _mm512_loadu_si512(a.high + i) ^ _mm512_loadu_si512(b.high + i) ^ pages;
    const __m512i bit =
        _mm512_mask_blend_epi8(_mm512_movepi8_mask(low), _mm512_set1_epi8(1), _mm512_set1_epi8(2));
    const __m512i stale = (_mm512_permutex2var_epi8(first, low, second) & bit) | high;
    const __mmask64 is_new = _mm512_testn_epi8_mask(stale, stale);
    _mm512_storeu_si512(fresh.data() + listed, _mm512_mask_compress_epi8(low, is_new, low));
    listed += std::popcount(is_new);
  }
  for (std::size_t i = 0; i < listed; ++i) marks[fresh[i]] = 1;
}

}  // namespace

Instructions best_instructions() {
  if (__builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2")) {
    return Instructions::avx512;
  }
  return __builtin_cpu_supports("avx2") ? Instructions::avx2 : Instructions::portable;
}

Sieve sieve_for(Instructions instructions) {
  if (instructions == Instructions::portable) return nullptr;
  return instructions == Instructions::avx2 ? sieve_with_avx2 : sieve_with_avx512;
}

}  // namespace upstar::heaps

#else

namespace upstar::heaps {

Instructions best_instructions() { return Instructions::portable; }

Sieve sieve_for(Instructions /*instructions*/) { return nullptr; }

}  // namespace upstar::heaps

#endif
