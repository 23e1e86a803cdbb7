#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "games/grid/bits.hpp"
#include "games/grid/board.hpp"
#include "games/grid/geometry.hpp"

namespace upstar::boards {

// A set of squares on a board of at most 64, as the bits of one word, row by row. A board that fits
// on a chessboard is laid out like one, which makes turning it over a handful of instructions.
// Sets that are combined must be of the same board.
class NarrowSquares {
 public:
  static constexpr bool fits(std::size_t rows, std::size_t columns) {
    return columns <= most_columns && rows * columns <= 64;
  }

  NarrowSquares() = default;
  // An empty set.
  NarrowSquares(std::size_t rows, std::size_t columns)
      : shape_{static_cast<std::uint8_t>(rows <= 8 && columns <= 8 ? 8 : columns),
               static_cast<std::uint8_t>(rows), static_cast<std::uint8_t>(columns)} {}
  // The squares that show one of the symbols.
  NarrowSquares(const Board& board, std::string_view symbols);

  std::size_t rows() const { return shape_.rows; }
  std::size_t columns() const { return shape_.columns; }
  // The empty set on the same board.
  NarrowSquares none() const { return with(0); }
  void insert(Place place) { bits_ |= std::uint64_t{1} << (place.row * stride() + place.column); }
  // Bits past the end of the row are ignored.
  void insert_row(std::size_t row, std::uint64_t squares) {
    bits_ |= (squares & ((std::uint64_t{1} << columns()) - 1)) << (row * stride());
  }

  explicit operator bool() const { return bits_ != 0; }
  int count() const { return count_bits(bits_); }
  // These three are for a set that is not empty.
  NarrowSquares first() const { return with(bits_ & -bits_); }
  unsigned first_index() const { return std::countr_zero(bits_); }
  Place place() const { return {first_index() / stride(), first_index() % stride()}; }
  // Calls visit(set of one square) in reading order.
  void for_each(auto visit) const {
    for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) visit(with(rest & -rest));
  }

  NarrowSquares operator&(NarrowSquares other) const { return with(bits_ & other.bits_); }
  NarrowSquares operator|(NarrowSquares other) const { return with(bits_ | other.bits_); }
  NarrowSquares operator-(NarrowSquares other) const { return with(bits_ & ~other.bits_); }
  bool operator==(const NarrowSquares&) const = default;
  bool operator<(NarrowSquares other) const { return bits_ < other.bits_; }
  std::uint64_t digest() const { return bits_; }

  // Each square moved one step. Some may land just off the board, so intersect the result.
  [[gnu::always_inline]] NarrowSquares step(Direction direction) const {
    std::uint64_t bits = bits_;
    if (direction.across > 0) bits = (bits << 1U) & ~first_columns[stride()];
    if (direction.across < 0) bits = (bits & ~first_columns[stride()]) >> 1U;
    if (direction.down > 0) bits <<= stride();
    if (direction.down < 0) bits >>= stride();
    return with(bits);
  }

  // All that the links join to these squares.
  template <std::size_t count>
  NarrowSquares flooded(const Links<NarrowSquares, count>& links) const {
    const auto along = [](std::uint64_t bits, NarrowSquares linked, unsigned distance) {
      return ((bits & linked.bits_) << distance) | ((bits >> distance) & linked.bits_);
    };
    for (std::uint64_t bits = bits_;;) {
      std::uint64_t more = bits | along(bits, links[0], 1);
      more |= along(more, links[1], stride());
      if constexpr (count == link_directions.size()) {
        more |= along(more, links[2], stride() + 1) | along(more, links[3], stride() - 1);
      }
      if (more == bits) return with(bits);
      bits = more;
    }
  }

  // The least rectangle around a set that is not empty.
  Window window() const {
    if (stride() != 8) return long_window();
    std::uint64_t folded = bits_ | (bits_ >> 32U);
    folded |= folded >> 16U;
    return window_of((folded | (folded >> 8U)) & 0xFFU, 8);
  }
  // These squares, which lie in the window, on a board of its size.
  NarrowSquares cropped(const Window& window) const {
    NarrowSquares inside(window.rows, window.columns);
    inside.bits_ = bits_ >> (window.top * stride() + window.left);
    if (inside.stride() != stride()) inside.bits_ = inside.respaced_from(stride());
    return inside;
  }

  // East for west.
  NarrowSquares mirrored() const {
    return with(stride() == 8 ? mirror_bytes(bits_) >> (8 - columns()) : long_mirrored());
  }
  // North for south.
  NarrowSquares flipped() const {
    return with(stride() == 8 ? __builtin_bswap64(bits_) >> (64 - 8 * rows()) : long_flipped());
  }
  bool can_transpose() const { return stride() == 8; }
  // Rows for columns.
  NarrowSquares transposed() const {
    NarrowSquares turned(columns(), rows());
    turned.bits_ = swap_bits(bits_, 0x00AA00AA00AA00AAULL, 7);
    turned.bits_ = swap_bits(turned.bits_, 0x0000CCCC0000CCCCULL, 14);
    turned.bits_ = swap_bits(turned.bits_, 0x00000000F0F0F0F0ULL, 28);
    return turned;
  }

 private:
  template <std::size_t count>
  friend class NarrowSets;

  // Keeps a diagonal step shorter than a word.
  static constexpr std::size_t most_columns = 62;

  // For each stride, the squares of the first column.
  static constexpr auto first_columns = [] {
    std::array<std::uint64_t, most_columns + 1> masks{};
    for (std::size_t stride = 1; stride < masks.size(); ++stride) {
      for (std::size_t bit = 0; bit < 64; bit += stride) masks[stride] |= std::uint64_t{1} << bit;
    }
    return masks;
  }();

  // Exchanges the bits of `mask` with those `distance` above them.
  static std::uint64_t swap_bits(std::uint64_t bits, std::uint64_t mask, unsigned distance) {
    const std::uint64_t differences = (bits ^ (bits >> distance)) & mask;
    return bits ^ differences ^ (differences << distance);
  }

  unsigned stride() const { return shape_.stride; }
  NarrowSquares with(std::uint64_t bits) const {
    NarrowSquares other = *this;
    other.bits_ = bits;
    return other;
  }

  Window window_of(std::uint64_t used_columns, unsigned row_bits) const {
    const unsigned top = static_cast<unsigned>(std::countr_zero(bits_)) / row_bits;
    const unsigned bottom = static_cast<unsigned>(63 - std::countl_zero(bits_)) / row_bits;
    const auto left = static_cast<unsigned>(std::countr_zero(used_columns));
    return {top, left, bottom + 1 - top, std::bit_width(used_columns) - left};
  }

  // For boards longer than a chessboard.
  Window long_window() const;
  std::uint64_t respaced_from(unsigned old_stride) const;
  std::uint64_t half_turned() const;
  std::uint64_t long_mirrored() const;
  std::uint64_t long_flipped() const;

  struct alignas(4) Shape {
    std::uint8_t stride = 0;  // bits from one row to the next
    std::uint8_t rows = 0;
    std::uint8_t columns = 0;
    std::uint8_t padding = 0;  // named, so that shapes are copied and compared as one word

    bool operator==(const Shape& other) const {
      return std::bit_cast<std::uint32_t>(*this) == std::bit_cast<std::uint32_t>(other);
    }
  };

  std::uint64_t bits_ = 0;
  Shape shape_;
};

// An array of sets on one board, which keeps the board's shape only once.
template <std::size_t count>
class NarrowSets {
 public:
  NarrowSets() = default;
  NarrowSets(NarrowSquares first, std::same_as<NarrowSquares> auto... others)
      : words_{first.bits_, others.bits_...}, shape_(first.shape_) {}

  NarrowSquares operator[](std::size_t index) const {
    NarrowSquares set;
    set.bits_ = words_[index];
    set.shape_ = shape_;
    return set;
  }
  bool operator==(const NarrowSets&) const = default;

 private:
  // Aligned as a Value is, so that a table of the two has no gaps.
  using Word [[gnu::aligned(4)]] = std::uint64_t;

  Word words_[count] = {};  // NOLINT(modernize-avoid-c-arrays): std::array drops the alignment
  NarrowSquares::Shape shape_;
};

}  // namespace upstar::boards
