#include "games/heaps/listed_parts.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace upstar::heaps {
namespace {

constexpr std::size_t run_bytes = ListedParts::totals_at_once;
constexpr std::size_t values_in_plane = 8;

// Past this many, or-ing a run in each plane is slower than splitting the totals one by one.
constexpr std::size_t most_planes = 512;
// The heaps within reach of a part should stay in the processor's cache.
constexpr std::size_t most_bytes_in_reach = std::size_t{1} << 21U;

// The compiler turns these into whatever vectors the target has, or into plain words.
using NarrowVector [[gnu::vector_size(16)]] = std::uint64_t;
using WideVector [[gnu::vector_size(32)]] = std::uint64_t;

struct PlaneWork {
  const std::uint8_t* first_run;  // in plane 0, at the heap of the first total's size
  std::size_t plane_length;
  std::size_t planes_in_use;
  std::size_t run_count;  // one for each plane, with common parts and then with rare ones
  std::span<const ListedParts::Family> families;
  // That many runs of zeros for each ending of a code, in three bits. The first get the result.
  std::uint8_t* sums;
};

template <class Vector>
[[gnu::always_inline]] inline void or_from(Vector& vector, const std::uint8_t* bytes) {
  Vector loaded;
  std::memcpy(&loaded, bytes, sizeof loaded);
  vector |= loaded;
}

template <class Vector>
[[gnu::always_inline]] inline void or_into(std::uint8_t* bytes, Vector& vector) {
  or_from(vector, bytes);
  std::memcpy(bytes, &vector, sizeof vector);
}

template <class Vector>
[[gnu::always_inline]] inline void add_families(const PlaneWork work) {
  constexpr std::size_t registers = 8;
  constexpr std::size_t in_run = run_bytes / sizeof(Vector);
  for (std::size_t plane = 0; plane < work.planes_in_use; plane += registers / in_run) {
    const std::uint8_t* first_run = work.first_run + plane * work.plane_length;
    for (const ListedParts::Family& family : work.families) {
      // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array drops the vector's attribute
      Vector runs[registers] = {};
      for (const std::uint32_t part : family.heaps) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < registers; ++i) {
          or_from(runs[i],
                  first_run - part + i / in_run * work.plane_length + i % in_run * sizeof(Vector));
        }
      }
      std::uint8_t* sums = work.sums + family.code % values_in_plane * work.run_count * run_bytes;
#pragma GCC unroll 8
      for (std::size_t i = 0; i < registers; ++i) {
        const std::size_t target = (plane + i / in_run) ^ (family.code / values_in_plane);
        or_into(sums + target * run_bytes + i % in_run * sizeof(Vector), runs[i]);
      }
    }
  }

  // Nim-adding 4, 2 or 1 swaps the bits of each byte in blocks of that size.
  for (std::size_t bit = values_in_plane / 2; bit > 0; bit /= 2) {
    const std::uint64_t lower = UINT64_MAX / ((1U << bit) + 1);
    const std::size_t half = bit * work.run_count * run_bytes;
    for (std::size_t at = 0; at < half; at += sizeof(Vector)) {
      Vector bits{};
      or_from(bits, work.sums + half + at);
      bits = ((bits & lower) << bit) | ((bits >> bit) & lower);
      or_into(work.sums + at, bits);
    }
  }
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void add_families_with_avx2(const PlaneWork& work) {
  add_families<WideVector>(work);
}
#endif

void add_families([[maybe_unused]] Instructions instructions, const PlaneWork& work) {
#ifdef __x86_64__
  if (instructions == Instructions::avx2) return add_families_with_avx2(work);
#endif
  add_families<NarrowVector>(work);
}

}  // namespace

ListedParts::ListedParts(Guard& guard, Instructions instructions, SparseSpace space,
                         std::size_t capacity, std::size_t bound)
    : guard_(&guard), instructions_(instructions), space_(space) {
  if (bound > most_planes * values_in_plane) return;
  need_rare_part_.resize((bound + marks_in_word - 1) / marks_in_word);
  for (NimValue value = 0; value < bound; ++value) {
    for (const std::size_t parity : {0, 1}) {
      need_rare_part_[value / marks_in_word][parity] |= Marks{space.needs_rare_part(parity, value)}
                                                        << (value % marks_in_word);
    }
  }
  plane_count_ = need_rare_part_.size() * sizeof(Marks);
  if (const NimValue spare = space.value_mask() & ~NimValue{values_in_plane - 1}; spare != 0) {
    below_spare_bit_ = (NimValue{1} << std::countr_zero(spare)) - 1;
    plane_count_ /= 2;
  }
  reach_ = std::min(capacity, most_bytes_in_reach / plane_count_);
  // An odd number of cache lines keeps the planes from competing for the same place in the cache.
  plane_length_ = ((std::min(capacity, 2 * reach_) + 3 * run_bytes) / 64 | 1U) * 64;
  guard.require_memory(plane_count_, plane_length_);
  planes_.resize(plane_count_ * plane_length_);
  family_by_code_.resize(2 * plane_count_ * values_in_plane);
}

void ListedParts::follow(NimValues values) {
  std::size_t heap = std::max<std::size_t>(values_.size(), 1);
  if (values_.empty() && values.size() > reach_ + run_bytes) {
    heap = first_heap_ = values.size() - reach_ - run_bytes;
  }
  values_ = values;
  for (; plane_count_ != 0 && heap < values.size(); ++heap) {
    if (heap - first_heap_ + 2 * run_bytes >= plane_length_) slide(heap);
    if (space_.is_rare(heap, values[heap])) continue;
    const NimValue code = without_spare_bit(values[heap]);
    const std::size_t plane = code / values_in_plane;
    planes_in_use_ = std::max(planes_in_use_, plane + 1);
    planes_[plane * plane_length_ + run_bytes + heap - first_heap_] =
        static_cast<std::uint8_t>(1U << (code % values_in_plane));
  }
}

// Drops the heaps that are out of reach from this one on.
void ListedParts::slide(std::size_t heap) {
  const std::size_t dropped = heap - first_heap_ - reach_ - run_bytes;
  for (std::size_t index = 0; index < planes_in_use_; ++index) {
    const auto plane = std::span(planes_).subspan(index * plane_length_, plane_length_);
    std::ranges::fill(std::ranges::copy(plane.subspan(dropped), plane.begin()).out, plane.end(), 0);
  }
  first_heap_ += dropped;
}

void ListedParts::list(std::size_t heap) {
  const auto part = static_cast<std::uint32_t>(heap);
  if (heap > reach_) return far_parts_.push_back(part);
  std::uint32_t code = without_spare_bit(values_[heap]);
  if (space_.is_rare(heap, values_[heap]))
    code += static_cast<std::uint32_t>(family_by_code_.size() / 2);
  if (family_by_code_[code] == 0) {
    families_.push_back({code});
    family_by_code_[code] = static_cast<std::uint32_t>(families_.size());
  }
  families_[family_by_code_[code] - 1].heaps.push_back(part);
  largest_in_family_ = std::max(largest_in_family_, heap);
}

void ListedParts::mark_splits(std::size_t first, std::span<Marks> marks, std::size_t words) {
  std::ranges::fill(marks, 0);
  // The margin is as good as a heap only while no heap has been dropped.
  const bool is_in_planes = first_heap_ == 0 ? first + run_bytes >= largest_in_family_
                                             : first >= first_heap_ + largest_in_family_;
  if (is_in_planes && !families_.empty()) {
    mark_by_planes(first, marks.data(), words);
  } else {
    for (const Family& family : families_) {
      for (const std::uint32_t part : family.heaps) mark_singly(part, first, marks.data(), words);
    }
  }
  for (const std::uint32_t part : far_parts_) mark_singly(part, first, marks.data(), words);
}

void ListedParts::mark_singly(std::uint32_t part, std::size_t first, Marks* marks,
                              std::size_t words) const {
  if (part >= first || part < totals_at_once) return;
  guard_->poll();
  const NimValue value = values_[part];
  for (const NimValue other : values_.subspan(first - part, totals_at_once)) {
    mark(marks, value ^ other);
    marks += words;
  }
}

void ListedParts::mark_by_planes(std::size_t first, Marks* marks, std::size_t words) {
  sums_.assign(family_by_code_.size() * run_bytes, 0);
  add_families(instructions_, {.first_run = &planes_[run_bytes + first - first_heap_],
                               .plane_length = plane_length_,
                               .planes_in_use = planes_in_use_,
                               .run_count = 2 * plane_count_,
                               .families = families_,
                               .sums = sums_.data()});
  for (std::size_t word = 0; word < need_rare_part_.size(); ++word) {
    // Whether the part was rare tells the spare bit of each value.
    std::array<std::array<std::uint8_t, run_bytes>, sizeof(Marks)> runs;
    for (std::size_t byte = 0; byte < sizeof(Marks); ++byte) {
      const auto value = static_cast<NimValue>(word * marks_in_word + byte * values_in_plane);
      const std::uint8_t* by_common =
          &sums_[without_spare_bit(value) / values_in_plane * run_bytes];
      const std::uint8_t* by_rare = by_common + plane_count_ * run_bytes;
      const Marks even = (need_rare_part_[word][0] >> (8 * byte)) & 0xFFU;
      const Marks odd = (need_rare_part_[word][1] >> (8 * byte)) & 0xFFU;
      const Marks needs_rare = (even | odd << 8U) * (UINT64_MAX / 0xFFFF);
      for (std::size_t total = 0; total < run_bytes; total += sizeof(Marks)) {
        const Marks bits =
            (word_at(by_rare + total) & needs_rare) | (word_at(by_common + total) & ~needs_rare);
        std::memcpy(&runs[byte][total], &bits, sizeof bits);
      }
    }
    for (std::size_t total = 0; total < totals_at_once; ++total) {
      Marks bits = 0;
#pragma GCC unroll 8
      for (std::size_t byte = 0; byte < sizeof(Marks); ++byte)
        bits |= Marks{runs[byte][total]} << (8 * byte);
      marks[total * words + word] = bits;
    }
  }
}

}  // namespace upstar::heaps
