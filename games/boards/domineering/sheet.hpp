#pragma once

#include <algorithm>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>

#include "games/grid/bits.hpp"
#include "games/grid/geometry.hpp"
#include "values/support/hash.hpp"

namespace upstar::boards {

// 128 bits, which not every compiler has a type for.
struct TwoWords {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  TwoWords() = default;
  explicit TwoWords(std::uint64_t low_word, std::uint64_t high_word = 0)
      : low(low_word), high(high_word) {}

  explicit operator std::uint64_t() const { return low; }
  auto operator<=>(const TwoWords&) const = default;
  std::uint64_t hash() const { return mix(low, high); }

  TwoWords operator&(TwoWords other) const { return TwoWords(low & other.low, high & other.high); }
  TwoWords operator|(TwoWords other) const { return TwoWords(low | other.low, high | other.high); }
  TwoWords operator~() const { return TwoWords(~low, ~high); }
  // By less than 128.
  TwoWords operator<<(unsigned distance) const {
    if (distance >= 64) return TwoWords(0, low << (distance - 64));
    return TwoWords(low << distance, (high << distance) | (low >> 1U >> (63 - distance)));
  }
  TwoWords operator>>(unsigned distance) const {
    if (distance >= 64) return TwoWords(high >> (distance - 64));
    return TwoWords((low >> distance) | (high << 1U << (63 - distance)), high >> distance);
  }
};

inline int count_bits(TwoWords bits) { return count_bits(bits.low) + count_bits(bits.high); }
inline TwoWords reversed_bits(TwoWords bits) {
  return TwoWords(reversed_bits(bits.high), reversed_bits(bits.low));
}
inline unsigned first_bit(std::uint64_t bits) { return std::countr_zero(bits); }
inline unsigned first_bit(TwoWords bits) {
  return bits.low != 0 ? first_bit(bits.low) : 64 + first_bit(bits.high);
}

// A set of squares on a board that keeps its size all through a search, as the bits of a Word, row
// by row. It has as much of NarrowSquares as a Plan needs.
template <class Word>
class Sheet {
 public:
  static constexpr unsigned most_squares = 8 * sizeof(Word);

  // Each side is at least 4. It must outlive its sheets.
  struct Layout {
    Layout(unsigned row_count, unsigned column_count) : rows(row_count), columns(column_count) {
      for (unsigned row = 0; row < rows; ++row) first_column = first_column | only(row * columns);
    }

    unsigned rows;
    unsigned columns;
    Word first_column{};
  };

  Sheet() = default;
  // An empty set.
  explicit Sheet(const Layout& layout) : layout_(&layout) {}

  unsigned rows() const { return layout_->rows; }
  unsigned columns() const { return layout_->columns; }
  Sheet none() const { return with(Word{}); }
  Sheet square(unsigned index) const { return with(only(index)); }
  // Where the square is when rows and columns are exchanged.
  unsigned transposed(unsigned index) const {
    return index % columns() * rows() + index / columns();
  }

  explicit operator bool() const { return bits_ != Word{}; }
  int count() const { return count_bits(bits_); }
  std::uint32_t row(unsigned index) const {
    const auto from_there = static_cast<std::uint64_t>(bits_ >> (index * columns()));
    return static_cast<std::uint32_t>(from_there & ((std::uint64_t{1} << columns()) - 1));
  }
  std::uint8_t byte(unsigned index) const {
    return static_cast<std::uint8_t>(static_cast<std::uint64_t>(bits_ >> (8 * index)));
  }
  void for_each_index(auto visit) const {
    for (Word rest = bits_; rest != Word{};) {
      const unsigned index = first_bit(rest);
      rest = rest & ~only(index);
      visit(index);
    }
  }

  Sheet operator&(Sheet other) const { return with(bits_ & other.bits_); }
  Sheet operator|(Sheet other) const { return with(bits_ | other.bits_); }
  Sheet operator-(Sheet other) const { return with(bits_ & ~other.bits_); }

  // Each square moved one step along a row or a column. Some may land just below the board.
  Sheet step(Direction direction) const {
    if (direction.across > 0) return with((bits_ << 1U) & ~layout_->first_column);
    if (direction.across < 0) return with((bits_ & ~layout_->first_column) >> 1U);
    return with(shifted(bits_, direction, 1));
  }

  // The first, third and so on of each line of squares that way. No line may span a whole row.
  Sheet every_other(Direction way) const {
    const Word later = bits_ & shifted(bits_, way, 1);
    Word chosen = bits_ & ~later;
    Word far_in = later & shifted(later, way, 1);  // at least `steps` from the start of the line
    unsigned steps = 2;
    do {
      chosen = chosen | (shifted(chosen, way, steps) & far_in);
      far_in = far_in & shifted(far_in, way, steps);
      steps *= 2;
    } while (far_in != Word{});
    return with(chosen);
  }

  // The same word for all four reflections.
  Word least_reflection() const {
    Word flipped{};
    for (unsigned index = 0; index < rows(); ++index) {
      flipped = (flipped << columns()) | Word{row(index)};
    }
    const unsigned spare = most_squares - rows() * columns();
    return std::min(
        {bits_, flipped, reversed_bits(bits_) >> spare, reversed_bits(flipped) >> spare});
  }

 private:
  static Word only(unsigned index) { return Word{1} << index; }

  Sheet with(Word bits) const {
    Sheet other = *this;
    other.bits_ = bits;
    return other;
  }

  Word shifted(Word bits, Direction way, unsigned steps) const {
    const unsigned distance = way.down != 0 ? steps * columns() : steps;
    return way.down + way.across > 0 ? bits << distance : bits >> distance;
  }

  Word bits_{};
  const Layout* layout_ = nullptr;
};

}  // namespace upstar::boards
