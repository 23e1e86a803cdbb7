#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/figure.hpp"
#include "values/notation.hpp"

namespace upstar::pictures {

// A picture made of characters. It grows to hold whatever is written, from row 0 and column 0.
class Canvas {
 public:
  // Anything but ASCII notation allows box-drawing characters.
  explicit Canvas(Notation notation) : is_ascii_(notation == Notation::ascii) {}

  Notation notation() const { return is_ascii_ ? Notation::ascii : Notation::book; }
  int width() const;
  int height() const { return static_cast<int>(rows_.size()); }

  // For the user's text, which stays as it is but for control characters.
  void write(int row, int column, std::string_view text, Ink ink = Ink::plain);
  // For the picture's own lines and symbols, which are respelt for ASCII, one for one.
  void draw(int row, int column, std::string_view symbols, Ink ink = Ink::plain);
  // Below all that is there.
  void add_line(std::string_view text) { write(height(), 0, text); }
  void paste(int row, int column, const Canvas& other);

  // With no final newline, and with the terminal's colour codes if asked.
  std::string text(bool colour) const;

 private:
  struct Cell {
    std::string character = " ";
    Ink ink = Ink::plain;
  };

  Cell& at(int row, int column);

  bool is_ascii_;
  std::vector<std::vector<Cell>> rows_;
};

inline int width_of(std::string_view text) { return static_cast<int>(character_count(text)); }

// A picture in the terminal aims to stay within these.
inline constexpr int terminal_columns = 100;
inline constexpr int terminal_rows = 64;

}  // namespace upstar::pictures
