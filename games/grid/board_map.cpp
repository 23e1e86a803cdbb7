#include "games/grid/board_map.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "games/grid/grid.hpp"
#include "games/symbols.hpp"

namespace upstar::boards {
namespace {

// Reads an image of a board without making it.
class ImageReader {
 public:
  ImageReader(const Board& board, Image image)
      : cells_(board.cells.data()),
        rows_(static_cast<std::ptrdiff_t>(board.rows)),
        columns_(static_cast<std::ptrdiff_t>(board.columns)),
        down_(columns_) {
    if (image.is_transposed) {
      std::swap(rows_, columns_);
      std::swap(down_, across_);
    }
    if (image.is_mirrored) start_ += (columns_ - 1) * std::exchange(across_, -across_);
    if (image.is_flipped) start_ += (rows_ - 1) * std::exchange(down_, -down_);
  }

  bool operator<(const ImageReader& other) const {
    if (rows_ != other.rows_) return rows_ < other.rows_;
    for (std::ptrdiff_t row = 0; row < rows_; ++row) {
      for (std::ptrdiff_t column = 0; column < columns_; ++column) {
        if (at(row, column) != other.at(row, column))
          return at(row, column) < other.at(row, column);
      }
    }
    return false;
  }

  Board board() const {
    Board image{static_cast<std::size_t>(rows_), static_cast<std::size_t>(columns_)};
    image.cells.resize(image.rows * image.columns);
    auto cell = image.cells.begin();
    for (std::ptrdiff_t row = 0; row < rows_; ++row) {
      for (std::ptrdiff_t column = 0; column < columns_; ++column) *cell++ = at(row, column);
    }
    return image;
  }

 private:
  char at(std::ptrdiff_t row, std::ptrdiff_t column) const {
    return cells_[start_ + row * down_ + column * across_];
  }

  const char* cells_;
  std::ptrdiff_t rows_;
  std::ptrdiff_t columns_;
  std::ptrdiff_t down_;
  std::ptrdiff_t across_ = 1;
  std::ptrdiff_t start_ = 0;
};

}  // namespace

Board cut_out(const Guard& guard, const Board& board, std::span<const std::size_t> squares) {
  constexpr std::size_t most_unchecked = 4096;
  const auto [first, last] = std::ranges::minmax(squares);
  const std::size_t top = first / board.columns;
  std::size_t left = board.columns;
  std::size_t right = 0;
  for (const std::size_t square : squares) {
    left = std::min(left, square % board.columns);
    right = std::max(right, square % board.columns);
  }
  Board part{last / board.columns + 1 - top, right + 1 - left};
  if (part.rows * part.columns > most_unchecked) guard.require_memory(part.rows, part.columns);
  part.cells.assign(part.rows * part.columns, wall_symbol);
  for (const std::size_t square : squares) {
    part[{square / board.columns - top, square % board.columns - left}] = board.cells[square];
  }
  return part;
}

std::vector<std::size_t> surrounded_squares(const Board& board) {
  if (board.cells.empty() || !NarrowSquares::fits(board.rows, board.columns)) {
    return surrounded_places(BoardMap{board});
  }
  const auto showing = [&](const char& symbol) { return NarrowSquares(board, {&symbol, 1}); };
  const NarrowSquares airy = beside(showing(empty_symbol));
  NarrowSquares surrounded = airy.none();
  Symbols seen(".#");
  for (const char symbol : board.cells) {
    if (seen.has(symbol)) continue;
    seen.insert(symbol);
    const NarrowSquares pieces = showing(symbol);
    surrounded = surrounded | (pieces - (pieces & airy).flooded(sides_shared(pieces)));
  }
  std::vector<std::size_t> squares;
  squares.reserve(surrounded.count());
  surrounded.for_each([&](NarrowSquares square) {
    squares.push_back(square.place().row * board.columns + square.place().column);
  });
  return squares;
}

Board image_of(const Board& board, Image image) { return ImageReader(board, image).board(); }

Image least_of(const Board& board, std::span<const Image> images) {
  return std::ranges::min(images, std::less(),
                          [&](Image image) { return ImageReader(board, image); });
}

}  // namespace upstar::boards
