#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "games/grid/bits.hpp"
#include "games/grid/grid.hpp"

namespace upstar::boards {

// The empty squares of a Cram board that fits a word. Nearly all of a search goes on splitting
// these and turning them over, so unlike NarrowSquares they stand upright, and keep the same
// distance from row to row however small they become.
class CramShape {
 public:
  CramShape() = default;
  // In normal form. The grid is not empty.
  // NOLINTNEXTLINE(google-explicit-constructor): the searches hand over a narrowed grid
  CramShape(const Grid<NarrowSquares>& grid);

  bool operator==(const CramShape&) const = default;
  std::uint64_t hash() const { return mix(bits_); }

  int count() const { return count_bits(bits_); }

  // Calls visit(shape) for each domino that can be laid. These are not in normal form.
  void for_each_option(auto visit) const {
    const std::uint64_t middle = middle_rows(frame_.rows / 4U);
    const std::array<std::uint64_t, 4> starts = {across() & middle, down() & middle,
                                                 across() & ~middle, down() & ~middle};
    for (std::size_t group = 0; group < starts.size(); ++group) {
      const std::uint64_t domino = 1 + (std::uint64_t{1} << (group % 2 == 0 ? 1U : frame_.stride));
      for (std::uint64_t rest = starts[group]; rest != 0; rest &= rest - 1) {
        visit(CramShape(bits_ ^ ((rest & -rest) * domino), frame_));
      }
    }
  }

  // Calls visit(shape) for parts in normal form whose sum has the same value.
  void for_each_part(auto visit) const {
    Parts parts;
    const std::size_t count = split(parts);
    for (std::size_t index = 0; index < count; ++index) {
      visit(CramShape(parts.bits[index], std::bit_cast<Frame>(parts.frames[index])));
    }
  }

  // These two are for a normal form.
  // Whether the second player can answer each domino with its image in the centre.
  bool can_be_copied() const {
    if (frame_.is_symmetric == 0) return false;
    const unsigned centre = (frame_.rows - 1U) / 2 * frame_.stride + (frame_.columns - 1U) / 2;
    return ((frame_.rows | frame_.columns) & 1U) == 0 || ((bits_ >> centre) & 1U) == 0;
  }
  int difficulty() const;

 private:
  // The work for one stride, which is much quicker with that as a constant.
  template <unsigned stride>
  struct Fixed;

  // Bit-fields of one word, which the compiler puts together in a register.
  struct Frame {
    std::uint32_t stride : 8 = 0;  // bits from one row to the next
    // These hold only in a normal form.
    std::uint32_t rows : 8 = 0;
    std::uint32_t columns : 8 = 0;
    std::uint32_t is_symmetric : 8 = 0;  // under a half turn

    bool operator==(const Frame& other) const {
      return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
    }
  };

  // Plain words, so that nothing is spent on clearing them.
  struct Parts {
    std::array<std::uint64_t, 32> bits;
    std::array<std::uint32_t, 32> frames;
  };

  CramShape(std::uint64_t bits, Frame frame) : bits_(bits), frame_(frame) {}

  // The first squares of the dominoes that fit.
  std::uint64_t across() const;
  std::uint64_t down() const { return bits_ & (bits_ >> frame_.stride); }

  // All but so many at each end.
  std::uint64_t middle_rows(unsigned ends) const {
    return UINT64_MAX >> (64 - (frame_.rows - 2 * ends) * frame_.stride) << (ends * frame_.stride);
  }

  // Gives the number of parts.
  std::size_t split(Parts& parts) const;

  // Aligned so that an entry of a table takes 16 bytes.
  using Word [[gnu::aligned(4)]] = std::uint64_t;

  Word bits_ = 0;
  Frame frame_;
};

}  // namespace upstar::boards
