#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

#include "values/numbers/integer.hpp"

// What a position looks like, before any layout. games/pictures draws these.
namespace upstar {

// Blue is Left's, red is Right's, and green is both players'.
enum class Ink : std::uint8_t { plain, blue, red, green };

struct GridFigure {
  enum class Mark : std::uint8_t {
    piece,
    reserved,     // empty, but only one player may use it
    poison,       // whoever takes it loses
    long_across,  // a piece that also covers the square on its right, and faces that way
    long_down,    // the same, downward
    covered,      // by one of those two
  };
  struct Cell {
    char symbol = '.';  // as in the board's string: '.' is empty, '#' filled, ' ' off the board
    Ink ink = Ink::plain;
    Mark mark = Mark::piece;
  };
  std::vector<std::vector<Cell>> rows;  // of equal length
};

struct HeapsFigure {
  std::vector<Integer> heaps;
  std::map<std::size_t, std::string> infinite_sizes{};  // by place; `heaps` has a 0 there
};

struct GraphFigure {
  struct Vertex {
    std::string name;
    Ink ink = Ink::plain;
    bool is_reserved = false;  // it is not coloured yet, but only that player may use it
  };
  struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    Ink ink = Ink::plain;
    std::string note{};  // written beside it
    std::string
        repeat{};  // "[RB]", if it stands for edges that repeat for ever, upward from `from`
  };
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;   // moves number them from 1, in this order
  bool is_grounded = false;  // vertex 0 is Hackenbush's ground
};

struct TextFigure {
  std::string text;
};

using Figure = std::variant<GridFigure, HeapsFigure, GraphFigure, TextFigure>;

}  // namespace upstar
