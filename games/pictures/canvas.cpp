#include "games/pictures/canvas.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/pictures/characters.hpp"

namespace upstar::pictures {
namespace {

// Each ASCII character, and the symbols that it stands in for.
constexpr auto ascii_stand_ins = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"-", "─"},
    {"|", "│"},
    {"+", "┌└┘├┤┬┴┼┷"},
    {"=", "━"},
    {"o", "●"},
    {"*", "•"},
    {".", "·"},
    {"/", "╱"},
    {"\\", "╲"},
    {"^", "↑"},
    {"v", "▼"},
    {">", "►"},
    {"X", "☠"},
});

std::string_view colour_code(Ink ink) {
  return std::array{"\x1b[0m", "\x1b[1;34m", "\x1b[1;31m",
                    "\x1b[1;32m"}[static_cast<std::size_t>(ink)];
}

}  // namespace

int Canvas::width() const {
  std::size_t widest = 0;
  for (const auto& row : rows_) widest = std::max(widest, row.size());
  return static_cast<int>(widest);
}

Canvas::Cell& Canvas::at(int row, int column) {
  if (row >= height()) rows_.resize(row + 1);
  std::vector<Cell>& cells = rows_[row];
  if (column >= std::ssize(cells)) cells.resize(column + 1);
  return cells[column];
}

void Canvas::write(int row, int column, std::string_view text, Ink ink) {
  for (const std::string_view character : printable_characters(text)) {
    at(row, column++) = {std::string(character), ink};
  }
}

void Canvas::draw(int row, int column, std::string_view symbols, Ink ink) {
  for (std::string_view symbol : printable_characters(symbols)) {
    for (const auto& [stand_in, originals] : ascii_stand_ins) {
      if (is_ascii_ && originals.find(symbol) != std::string_view::npos) symbol = stand_in;
    }
    at(row, column++) = {std::string(symbol), ink};
  }
}

void Canvas::paste(int row, int column, const Canvas& other) {
  for (const auto& cells : other.rows_) {
    for (int offset = 0; const Cell& cell : cells) at(row, column + offset++) = cell;
    ++row;
  }
}

std::string Canvas::text(bool colour) const {
  std::string text;
  for (const auto& cells : rows_) {
    if (&cells != rows_.data()) text += '\n';
    Ink ink = Ink::plain;
    for (const Cell& cell : cells) {
      if (colour && cell.ink != ink) text += colour_code(ink = cell.ink);
      text += cell.character;
    }
    if (ink != Ink::plain) text += colour_code(Ink::plain);
    while (text.ends_with(' ')) text.pop_back();
  }
  return text;
}

}  // namespace upstar::pictures
