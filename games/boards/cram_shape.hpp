#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "games/grid/bits.hpp"
#include "games/grid/grid.hpp"
#include "values/platform/instructions.hpp"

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

  bool operator==(const CramShape& other) const {
    const auto word = [](Frame frame) { return std::bit_cast<std::uint32_t>(frame); };
    return ((bits_ ^ other.bits_) | (word(frame_) ^ word(other.frame_))) == 0;
  }
  std::uint64_t hash() const { return mix(bits_); }

  // Calls visit(shape) for each domino that can be laid. These are not in normal form.
  void for_each_option(auto visit) const {
    const std::uint64_t middle = middle_rows(frame_.rows / 4U);
    const std::array<std::uint64_t, 4> starts = {across() & middle, down() & middle,
                                                 across() & ~middle, down() & ~middle};
    for (std::size_t group = 0; group < starts.size(); ++group) {
      const std::uint64_t cover = group % 2 == 0 ? 3 : domino();
      for (std::uint64_t rest = starts[group]; rest != 0; rest &= rest - 1) {
        visit(CramShape(bits_ ^ ((rest & -rest) * cover), frame_));
      }
    }
  }

  // Calls visit(shape) for parts in normal form whose sum has the same value.
  void for_each_part(auto visit) const {
    std::array<Piece, most_parts> pieces;  // NOLINT(*-member-init): for speed
    Piece* const end = split(pieces.data());
    if (pieces[0].stars != 0 && pieces[0].bits == domino()) return;
    if (pieces[0].stars != 0) visit(CramShape(domino(), {frame_.stride, 2, 1, 1, 2}));
    for (const Piece* piece = pieces.data(); piece != end; ++piece) visit(CramShape(*piece));
  }

  // These three are for a normal form.
  int count() const { return frame_.count; }
  // Whether the second player can answer each domino with its image in the centre.
  bool can_be_copied() const {
    if (frame_.is_symmetric == 0) return false;
    const unsigned centre = (frame_.rows - 1U) / 2 * frame_.stride + (frame_.columns - 1U) / 2;
    return ((frame_.rows | frame_.columns) & 1U) == 0 || ((bits_ >> centre) & 1U) == 0;
  }
  int difficulty() const;

 private:
  friend class CramOptions;

  static constexpr std::size_t most_parts = 64 / 3;

  // Bit-fields of one word, which the compiler puts together in a register.
  struct Frame {
    std::uint32_t stride : 8 = 0;  // bits from one row to the next
    // These hold only in a normal form.
    std::uint32_t rows : 8 = 0;
    std::uint32_t columns : 7 = 0;
    std::uint32_t is_symmetric : 1 = 0;  // under a half turn
    std::uint32_t count : 8 = 0;
  };

  // A shape in normal form, and perhaps a lone domino beside it. These are plain words, so that
  // nothing is spent on clearing a list of them.
  struct Piece {
    std::uint64_t bits;
    std::uint32_t frame;
    std::uint16_t stars;
    std::uint16_t is_last;  // of its board
  };

  explicit CramShape(const Piece& piece)
      : bits_(piece.bits), frame_(std::bit_cast<Frame>(piece.frame)) {}
  CramShape(std::uint64_t bits, Frame frame) : bits_(bits), frame_(frame) {}

  std::uint64_t domino() const { return 1 | (std::uint64_t{1} << frame_.stride); }

  // The first squares of the dominoes that fit.
  std::uint64_t across() const;
  std::uint64_t down() const { return bits_ & (bits_ >> frame_.stride); }

  // All but so many at each end.
  std::uint64_t middle_rows(unsigned ends) const {
    return UINT64_MAX >> (64 - (frame_.rows - 2 * ends) * frame_.stride) << (ends * frame_.stride);
  }

  // These two write pieces from `next` on, and give their end. The first writes at least one, if
  // only a domino that its star cancels.
  Piece* split(Piece* next) const;
  Piece* add_pieces(std::uint64_t set, Piece* next) const;

  // Aligned so that an entry of a table takes 16 bytes.
  using Word [[gnu::aligned(4)]] = std::uint64_t;

  Word bits_ = 0;
  Frame frame_;
};

// The options of a shape, split into pieces a few at a time: see Hook::split_options.
class CramOptions {
  static constexpr std::size_t most_options = 112;
  static constexpr std::size_t batch = 4;

 public:
  static constexpr std::size_t most = most_options * CramShape::most_parts;

  CramOptions(CramShape shape, Instructions instructions);

  bool split_more();
  std::size_t size() const { return size_; }
  CramShape part(std::size_t index) const { return CramShape(pieces_[index]); }
  unsigned stars(std::size_t index) const { return pieces_[index].stars; }
  bool ends_option(std::size_t index) const { return pieces_[index].is_last != 0; }

 private:
  CramShape::Piece* split_in_lanes(std::size_t count, CramShape::Piece* next) const;

  CramShape shape_;
  bool has_lanes_;
  std::size_t option_count_ = 0;
  std::size_t next_option_ = 0;
  std::size_t size_ = 0;
  std::array<std::uint64_t, most_options + batch> options_;
  std::array<CramShape::Piece, most> pieces_;
};

}  // namespace upstar::boards
