#include "games/grid/narrow_squares.hpp"

#include "games/symbols.hpp"

namespace upstar::boards {
namespace {

std::uint64_t low_bits(std::size_t count) { return (std::uint64_t{1} << count) - 1; }

}  // namespace

NarrowSquares::NarrowSquares(const Board& board, std::string_view symbols)
    : NarrowSquares(board.rows, board.columns) {
  bits_ = places_of(board.cells, symbols);
  bits_ = respaced_from(static_cast<unsigned>(board.columns));
}

Window NarrowSquares::long_window() const {
  std::uint64_t folded = bits_;
  for (unsigned distance = stride(); distance < 64; distance *= 2) folded |= folded >> distance;
  return window_of(folded & low_bits(stride()), stride());
}

std::uint64_t NarrowSquares::respaced_from(unsigned old_stride) const {
  std::uint64_t bits = 0;
  for (std::size_t row = 0; row < rows(); ++row) {
    bits |= ((bits_ >> (row * old_stride)) & low_bits(columns())) << (row * stride());
  }
  return bits;
}

std::uint64_t NarrowSquares::half_turned() const {
  return reversed_bits(bits_) >> (64 - rows() * columns());
}

// A mirror and a flip make a half turn, so either needs a loop over the short side only.
std::uint64_t NarrowSquares::long_mirrored() const {
  if (rows() < columns()) return with(half_turned()).long_flipped();
  std::uint64_t bits = 0;
  for (std::size_t column = 0; column < columns(); ++column) {
    bits = (bits << 1U) | ((bits_ >> column) & first_columns[stride()]);
  }
  return bits;
}

std::uint64_t NarrowSquares::long_flipped() const {
  if (rows() >= columns()) return with(half_turned()).long_mirrored();
  std::uint64_t bits = 0;
  for (std::size_t row = 0; row < rows(); ++row) {
    bits = (bits << stride()) | ((bits_ >> (row * stride())) & low_bits(stride()));
  }
  return bits;
}

}  // namespace upstar::boards
