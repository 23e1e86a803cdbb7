#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "games/heaps/sieve.hpp"
#include "games/heaps/sparse_space.hpp"
#include "values/support/guard.hpp"

namespace upstar::heaps {

// Splits each of a list of parts off many totals at once, wherever that leaves a common heap.
//
// The latest common heaps are kept as planes. A plane has a byte for each heap, with a bit for each
// of eight values. What a part leaves of totals in a row is then a run of bytes in each plane, so
// the parts of one value need only have their runs or-ed together. Nim-adding that value permutes
// the planes and the bits, and is done once for them all. One bit of a common value follows from
// the others, so it is left out, which halves the planes.
class ListedParts {
 public:
  static constexpr std::size_t totals_at_once = 128;

  // The parts that have one value, and are all rare or all common.
  struct Family {
    std::uint32_t code = 0;  // the value without its spare bit, below a bit for being rare
    std::vector<std::uint32_t> heaps{};
  };

  ListedParts() = default;
  // With no heaps and no parts. There will be at most `capacity` heaps, with values below `bound`.
  ListedParts(Guard& guard, Instructions instructions, SparseSpace space, std::size_t capacity,
              std::size_t bound);

  // A larger part is split off one total at a time, which is several times slower.
  std::size_t largest_quick_part() const { return reach_; }

  // Takes in the heaps that follow those of the last call.
  void follow(NimValues values);
  void list(std::size_t heap);

  // Overwrites `words` words of marks for each of totals_at_once totals. The first is a multiple of
  // that, and the heaps below it are known. A split with a part below totals_at_once may be missed.
  void mark_splits(std::size_t first, std::span<Marks> marks, std::size_t words);

 private:
  NimValue without_spare_bit(NimValue value) const {
    return (value & below_spare_bit_) | ((value >> 1U) & ~below_spare_bit_);
  }
  void slide(std::size_t heap);
  void mark_singly(std::uint32_t part, std::size_t first, Marks* marks, std::size_t words) const;
  void mark_by_planes(std::size_t first, Marks* marks, std::size_t words);

  Guard* guard_ = nullptr;
  Instructions instructions_ = Instructions::portable;
  SparseSpace space_;
  NimValue below_spare_bit_ = UINT32_MAX;
  NimValues values_;

  std::vector<Family> families_;
  std::vector<std::uint32_t> family_by_code_;  // counting from 1
  std::size_t largest_in_family_ = 0;
  std::vector<std::uint32_t> far_parts_;

  // Each plane has a margin, then the heaps from first_heap_, then zeros.
  std::size_t reach_ = 0;
  std::size_t plane_count_ = 0;
  std::size_t planes_in_use_ = 0;
  std::size_t plane_length_ = 0;
  std::size_t first_heap_ = 0;
  std::vector<std::uint8_t> planes_;
  std::vector<std::uint8_t> sums_;  // working space

  // For even and odd totals, the values that need a rare part.
  std::vector<std::array<Marks, 2>> need_rare_part_;
};

}  // namespace upstar::heaps
