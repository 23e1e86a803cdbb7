#include "games/grid/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "games/symbols.hpp"
#include "values/support/errors.hpp"
#include "values/support/hash.hpp"
#include "values/support/text.hpp"

namespace upstar::boards {
namespace {

// Text pasted from a PDF has no-break spaces, and ∣ for the bar.
constexpr std::array<std::string_view, 4> blanks = {" ", "\t", "\r", "\u00A0"};
constexpr std::array<std::string_view, 2> bars = {"|", "∣"};
// Other ways to write '.'.
constexpr auto empty_marks = std::to_array<std::string_view>({"_", "·", "⋅", "∙", "□", "◻", "☐"});

// A search keeps several copies of a board, and lists its squares.
constexpr std::size_t working_bytes_per_square = 64;

std::string_view trimmed(std::string_view line) {
  for (std::size_t before = SIZE_MAX; line.size() != before;) {
    before = line.size();
    for (const std::string_view blank : blanks) {
      if (line.starts_with(blank)) line.remove_prefix(blank.size());
      if (line.ends_with(blank)) line.remove_suffix(blank.size());
    }
  }
  return line;
}

// A bar at the end of a line ends the same row as the newline does.
void add_rows(std::string_view line, std::vector<std::string_view>& rows) {
  std::size_t start = 0;
  for (std::size_t end = 0; end < line.size(); ++end) {
    for (const std::string_view bar : bars) {
      if (!line.substr(end).starts_with(bar)) continue;
      rows.push_back(trimmed(line.substr(start, end - start)));
      start = end + bar.size();
    }
  }
  if (start < line.size() || line.empty()) rows.push_back(trimmed(line.substr(start)));
}

std::vector<std::string_view> rows_of(std::string_view text) {
  std::vector<std::string_view> rows;
  std::size_t rows_before_blank_lines = 0;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = trimmed(text.substr(0, end));
    if (!line.empty() || !rows.empty()) add_rows(line, rows);
    if (!line.empty()) rows_before_blank_lines = rows.size();
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  rows.resize(rows_before_blank_lines);
  return rows;
}

std::string first_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front());
  if (first == ' ') return "a space";
  if (first == '\t') return "a tab";
  if (first < ' ' || first == 0x7F) return "a control character";
  return fmt::format("'{}'", leading_character(text));
}

std::string in_words(std::string_view symbols) {
  if (symbols == every_symbol) return std::string(every_symbol_in_words);
  std::string words;
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    if (index > 0) words += index + 1 < symbols.size() ? ", " : " or ";
    words += fmt::format("'{}'", symbols[index]);
  }
  return words;
}

char read_symbol(std::string_view character, Place place, std::string_view symbols) {
  constexpr char case_bit = 'a' ^ 'A';
  const bool is_empty = std::ranges::find(empty_marks, character) != empty_marks.end();
  const char written = is_empty ? '.' : character.front();
  const bool is_letter = (written | case_bit) >= 'a' && (written | case_bit) <= 'z';
  for (const char symbol : {written, is_letter ? static_cast<char>(written ^ case_bit) : written}) {
    if (symbols.find(symbol) != std::string_view::npos) return symbol;
  }
  throw Error(fmt::format("{} of the board is {}, but a square must be {}", name_of(place),
                          first_character(character), in_words(symbols)));
}

[[noreturn]] void reject_ragged(std::size_t row, std::size_t length, std::size_t columns) {
  throw Error(fmt::format("{} of the board is {}: this row has {}, and the first has {}",
                          name_of({row, std::min(length, columns)}),
                          length < columns ? "missing" : "extra", counted(length, "square"),
                          columns));
}

// Nothing unless the text has only the symbols themselves, in equal rows between bars. A script may
// make millions of such boards.
std::optional<Board> read_plain_board(std::string_view text, std::string_view symbols) {
  const std::size_t columns = std::min(text.find('|'), text.size());
  if (columns == 0 || (text.size() + 1) % (columns + 1) != 0) return std::nullopt;
  const std::size_t rows = (text.size() + 1) / (columns + 1);
  Board board{rows, columns, std::string(rows * columns, '.')};
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t start = row * (columns + 1);
    if (row > 0 && text[start - 1] != '|') return std::nullopt;
    std::memcpy(&board.cells[row * columns], &text[start], columns);
  }
  for (std::size_t start = 0; start < board.cells.size(); start += 64) {
    const std::string_view cells = std::string_view(board.cells).substr(start, 64);
    if (places_of(cells, symbols) != UINT64_MAX >> (64 - cells.size())) return std::nullopt;
  }
  return board;
}

// Adds its symbols to `cells`, and gives their number.
std::size_t read_row(std::string_view text, std::size_t row, std::string_view symbols,
                     std::string& cells) {
  std::size_t length = 0;
  for (; !text.empty(); ++length) {
    const std::string_view character = leading_character(text);
    cells += read_symbol(character, {row, length}, symbols);
    text.remove_prefix(character.size());
  }
  return length;
}

}  // namespace

std::string name_of(Place place) {
  return fmt::format("row {}, column {}", place.row + 1, place.column + 1);
}

std::uint64_t Board::hash() const { return mix(std::hash<std::string>{}(cells), columns); }

Board read_board(std::string_view text, std::string_view symbols) {
  if (std::optional<Board> plain = read_plain_board(text, symbols)) return *std::move(plain);
  Board board;
  for (const std::string_view row : rows_of(text)) {
    const std::size_t length = read_row(row, board.rows, symbols, board.cells);
    if (board.rows == 0) board.columns = length;
    if (length != board.columns) reject_ragged(board.rows, length, board.columns);
    ++board.rows;
  }
  return board.cells.empty() ? Board{} : board;
}

std::vector<std::string> read_rows(std::string_view text, std::string_view symbols) {
  std::vector<std::string> rows;
  for (const std::string_view row : rows_of(text)) {
    const std::size_t index = rows.size();
    read_row(row, index, symbols, rows.emplace_back());
  }
  return rows;
}

Board empty_board(const Guard& guard, std::size_t rows, std::size_t columns) {
  if (rows == 0 || columns == 0) return {};
  guard.require_memory(columns, working_bytes_per_square);
  guard.require_memory(rows, columns * working_bytes_per_square);
  return {rows, columns, std::string(rows * columns, '.')};
}

std::string call_text(std::string_view game, const Board& board) {
  std::string text = fmt::format("{}(\"", game);
  for (std::size_t row = 0; row < board.rows; ++row) {
    if (row > 0) text += '|';
    text.append(board.cells, row * board.columns, board.columns);
  }
  return text + "\")";
}

std::string call_text(std::string_view game, std::size_t rows, std::size_t columns) {
  return fmt::format("{}({}, {})", game, rows, columns);
}

GridFigure figure_of(const Board& board, PerPlayer<std::string_view> pieces) {
  const auto ink_of = [&](char symbol) {
    const bool is_lefts = pieces.left.find(symbol) != std::string_view::npos;
    const bool is_rights = pieces.right.find(symbol) != std::string_view::npos;
    if (is_lefts) return is_rights ? Ink::green : Ink::blue;
    return is_rights ? Ink::red : Ink::plain;
  };
  GridFigure figure;
  figure.rows.resize(board.rows);
  for (std::size_t index = 0; index < board.cells.size(); ++index) {
    figure.rows[index / board.columns].push_back({board.cells[index], ink_of(board.cells[index])});
  }
  return figure;
}

}  // namespace upstar::boards
