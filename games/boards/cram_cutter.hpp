#pragma once

#include <array>
#include <cstdint>

#include "games/grid/lanes.hpp"

namespace upstar::boards {

// Cuts the empty squares of a Cram board into parts, and turns each to its normal form. The Word is
// an integer, or Lanes for four boards at once.
template <class Word>
class CramCutter {
 public:
  // A reflection of a part, in the corner of the board.
  struct Image {
    Word bits;
    Word rows;
    Word columns;
    Word is_symmetric;  // under a half turn
  };

  // `stride` is the number of bits from one row to the next, and at most 8.
  [[gnu::always_inline]] CramCutter(unsigned stride, std::uint64_t first_column)
      : row_bits_(stride), stride_(stride), first_column_(first_column) {}

  // The squares whose neighbour that way is in the set too.
  [[gnu::always_inline]] Word with_east(const Word& set) const {
    return set & ((set & ~first_column_) >> 1U);
  }
  [[gnu::always_inline]] Word with_south(const Word& set) const { return set & (set >> stride_); }

  // Call a square with one neighbour a leaf, and that neighbour a stem. A move that covers a stem
  // and a square with only stems beside it might as well cover the stem and one chosen leaf. So
  // all such squares can go but for those leaves, as can those with no neighbour.
  [[gnu::always_inline]] Word pruned(const Word& empty) const {
    const Word ends = ~joints_of(empty);
    const Word across = with_east(empty);
    const Word down = with_south(empty);
    // The stems, by the side on which they keep a leaf.
    const Word by_west = (across & ends) << 1U;
    const Word by_east = across & (ends >> 1U) & ~by_west;
    const Word by_north = ((down & ends) << stride_) & ~(by_west | by_east);
    const Word by_south = down & (ends >> stride_) & ~(by_west | by_east | by_north);
    const Word stems = by_west | by_east | by_north | by_south;
    const Word leaves =
        (by_west >> 1U) | (by_east << 1U) | (by_north >> stride_) | (by_south << stride_);
    return stems | leaves | covered(with_east(empty & ~stems), with_south(empty & ~stems));
  }

  // Most small parts are lone dominoes, which need no flood. Takes them from the set, and gives one
  // square of each.
  [[gnu::always_inline]] Word take_lone_dominoes(Word& set) const {
    const Word leaves = set & ~joints_of(set);
    const Word across = with_east(leaves);
    const Word down = with_south(leaves);
    set = set ^ covered(across, down);
    return across | down;
  }

  // The part that has the first square. That is in the top row, so the flood runs down quickly.
  [[gnu::always_inline]] Word take_part(Word& set) const {
    const Word across = with_east(set);
    const Word down = with_south(set);
    const Word far_down = with_south(down);
    Word part = set & -set;
    const auto spread = [&]() __attribute__((always_inline)) {
      part = part | (((part & across) + across) ^ across) | ((part & down) << stride_);
      part = part | ((part >> 1U) & across) | ((part & far_down) << (stride_ + stride_));
      part = part | ((part >> stride_) & down) | ((part & down) << stride_);
    };
    do {
      spread();
      spread();
    } while (
        static_cast<bool>(((part ^ (part >> 1U)) & across) | ((part ^ (part >> stride_)) & down)));
    set = set ^ part;
    return part;
  }

  // Of a set that is not empty.
  [[gnu::always_inline]] Image normal_form(const Word& set) const {
    Word mirrored = 0;
    Word row_starts = 0;
    Word rest = set;
    for (unsigned column = 0; column < row_bits_; ++column, rest = rest >> 1U) {
      mirrored = mirrored + mirrored + (rest & first_column_);
      row_starts = row_starts | (rest & first_column_);
    }
    Word folded = set;
    for (unsigned distance = row_bits_; distance < 64; distance *= 2) {
      folded = folded | (folded >> distance);
    }
    const Word used_columns = folded & ((1U << row_bits_) - 1);
    const Word left = lowest_bit(used_columns);
    const Word past_right = highest_bit(used_columns) + 1;
    const Word top = lowest_bit(row_starts);
    const Word depth = highest_bit(row_starts) - top;
    const Word columns = past_right - left;

    const Word upright = set >> (top + left);
    mirrored = mirrored >> (top + stride_ - past_right);
    const Word spare_bits = Word(64) - depth - columns;
    const Word turned = reversed_bits(upright) >> spare_bits;
    const Word flipped = reversed_bits(mirrored) >> spare_bits;
    return {lesser(lesser(upright, mirrored), lesser(turned, flipped)), rows_in(depth) + 1, columns,
            one_if_equal(upright, turned)};
  }

  // The squares with two neighbours or more.
  [[gnu::always_inline]] Word joints_of(const Word& set) const {
    const Word across = with_east(set);
    const Word down = with_south(set);
    return (across & (across << 1U)) | (down & (down << stride_)) |
           ((across | (across << 1U)) & (down | (down << stride_)));
  }

 private:
  // By the dominoes that start on these squares.
  [[gnu::always_inline]] Word covered(const Word& across, const Word& down) const {
    return across | (across << 1U) | down | (down << stride_);
  }

  // Of whole rows in a word. Vectors cannot divide.
  [[gnu::always_inline]] Word rows_in(const Word& bits) const {
    constexpr std::array<std::uint8_t, 9> parts_of_128 = {0, 128, 64, 43, 32, 26, 22, 19, 16};
    return (bits * parts_of_128[row_bits_]) >> 7U;
  }

  unsigned row_bits_;
  Word stride_;
  Word first_column_;
};

}  // namespace upstar::boards
