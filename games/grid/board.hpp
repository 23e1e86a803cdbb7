#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/figure.hpp"
#include "games/search/ruleset.hpp"
#include "values/player.hpp"
#include "values/support/guard.hpp"

// Boards as the user writes them: one character a square.
namespace upstar::boards {

using search::Hook;

// Counted from 0, from the top left corner.
struct Place {
  std::size_t row = 0;
  std::size_t column = 0;
};

// "row 2, column 3".
std::string name_of(Place place);

struct Board {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::string cells{};  // row by row

  char& operator[](Place place) { return cells[place.row * columns + place.column]; }
  char operator[](Place place) const { return cells[place.row * columns + place.column]; }
  bool operator==(const Board&) const = default;
  std::uint64_t hash() const;
};

// Reads rows that end with '|' or a newline. A letter may be in either case, unless `symbols` has
// both, and '.' may be written '_', '·' or '□'. Throws Error, with the row and column, for a ragged
// or misspelt board.
Board read_board(std::string_view text, std::string_view symbols);

// The same for rows that may differ in length.
std::vector<std::string> read_rows(std::string_view text, std::string_view symbols);

// All of '.'. Throws OutOfMemory if there is no room to play on it.
Board empty_board(const Guard& guard, std::size_t rows, std::size_t columns);

// game("..#|...").
std::string call_text(std::string_view game, const Board& board);
// game(2, 3).
std::string call_text(std::string_view game, std::size_t rows, std::size_t columns);

// `pieces` has the symbols that belong to each player. One that both have is green.
GridFigure figure_of(const Board& board, PerPlayer<std::string_view> pieces);

// Gives form() and figure() to rules that have `name`, `pieces` and `Board board(state)`.
template <class Rules>
struct BoardRules {
  static constexpr search::Hooks hooks{};

  static std::string form(const auto& state) { return call_text(Rules::name, Rules::board(state)); }
  static Figure figure(const auto& state) { return figure_of(Rules::board(state), Rules::pieces); }

 private:
  friend Rules;
  BoardRules() = default;
};

}  // namespace upstar::boards
