#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "games/grid/board.hpp"
#include "tests/support/random.hpp"

// Domineering and Cram straight from their rules: no splitting, no symmetry, no bounds.
namespace upstar::test {

class PlainDominoes {
 public:
  PlainDominoes(Store& store, bool is_impartial) : store_(store), is_impartial_(is_impartial) {}

  Value value(const boards::Board& board) {
    auto& known = values_[board.columns];
    if (const auto found = known.find(board.cells); found != known.end()) return found->second;
    PerPlayer<std::vector<Value>> options;
    for (std::size_t square = 0; square < board.cells.size(); ++square) {
      const auto lay = [&](std::size_t other, Player player) {
        if (other >= board.cells.size() || board.cells[other] != '.') return;
        boards::Board next = board;
        next.cells[square] = next.cells[other] = '#';
        options[is_impartial_ ? Player::left : player].push_back(value(next));
      };
      if (board.cells[square] != '.') continue;
      lay(square + board.columns, Player::left);
      if ((square + 1) % board.columns != 0) lay(square + 1, Player::right);
    }
    return known[board.cells] =
               store_.make(options.left, is_impartial_ ? options.left : options.right);
  }

 private:
  Store& store_;
  bool is_impartial_;
  std::map<std::size_t, std::map<std::string, Value>> values_;
};

inline void for_each_board(std::size_t rows, std::size_t columns, auto visit) {
  boards::Board board{rows, columns, std::string(rows * columns, '#')};
  for (unsigned bits = 0; bits >> board.cells.size() == 0; ++bits) {
    for (std::size_t square = 0; square < board.cells.size(); ++square) {
      board.cells[square] = (bits >> square & 1U) != 0 ? '.' : '#';
    }
    visit(board);
  }
}

// The empty squares are those of a random walk, so they hang together.
inline boards::Board walked_board(Random& random, int rows, int columns, int empty_squares) {
  boards::Board board{static_cast<std::size_t>(rows), static_cast<std::size_t>(columns), {}};
  board.cells.assign(board.rows * board.columns, '#');
  int row = random.between(0, rows - 1);
  int column = random.between(0, columns - 1);
  while (empty_squares > 0) {
    char& cell = board.cells[row * columns + column];
    if (cell == '#') --empty_squares;
    cell = '.';
    const bool is_vertical = random.one_in(2);
    int& moved = is_vertical ? row : column;
    moved = std::clamp(moved + (random.one_in(2) ? 1 : -1), 0, (is_vertical ? rows : columns) - 1);
  }
  return board;
}

inline std::string rows_text(const boards::Board& board) {
  std::string text;
  for (std::size_t row = 0; row < board.rows; ++row) {
    text += (row == 0 ? "" : "|") + board.cells.substr(row * board.columns, board.columns);
  }
  return text;
}

}  // namespace upstar::test
