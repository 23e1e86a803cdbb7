#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "games/grid/board.hpp"
#include "games/grid/geometry.hpp"

// Whole boards, square by square, for rulesets that are written in the language.
namespace upstar::boards {

// A board as a map for games/symbols.hpp. Its places are the indices of the cells.
struct BoardMap {
  const Board& board;
  std::span<const Direction> steps = rook_directions;

  std::string_view symbols() const { return board.cells; }
  void for_each_neighbour(std::size_t index, auto visit) const {
    const std::size_t row = index / board.columns;
    const std::size_t column = index % board.columns;
    for (const Direction step : steps) {
      // A step off the top or the left wraps round to a huge number.
      const std::size_t next_row = row + static_cast<std::size_t>(step.down);
      const std::size_t next_column = column + static_cast<std::size_t>(step.across);
      if (next_row < board.rows && next_column < board.columns) {
        visit(next_row * board.columns + next_column);
      }
    }
  }
};

// Some squares, at least one, on the least board that holds them. Its other squares are walls.
Board cut_out(const Guard& guard, const Board& board, std::span<const std::size_t> squares);

// As surrounded_places(), and quicker.
std::vector<std::size_t> surrounded_squares(const Board& board);

// One of the eight ways to lay a board down: first rows for columns, and then the reflections.
struct Image {
  bool is_transposed = false;
  bool is_mirrored = false;  // east for west
  bool is_flipped = false;   // north for south

  bool operator==(const Image&) const = default;
};

Board image_of(const Board& board, Image image);

// Of some images, at least one, that with the fewest rows and then the least cells.
Image least_of(const Board& board, std::span<const Image> images);

}  // namespace upstar::boards
