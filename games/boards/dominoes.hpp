#pragma once

#include <string>

#include "games/grid/board.hpp"
#include "games/grid/grid.hpp"

// What Domineering and Cram share: dominoes are laid on the empty squares of a grid.
namespace upstar::boards {

// "place a domino in row 1, columns 2 and 3".
std::string describe_domino(Place start, Direction direction);

// Calls visit(next, describe) for a domino on each of `starts` and its neighbour that way.
template <class Squares>
void lay_dominoes(const Squares& empty, const Squares& starts, Direction direction, auto visit) {
  starts.for_each([&](const Squares& start) {
    visit(Grid<Squares>{{empty - start - start.step(direction)}},
          [&] { return describe_domino(start.place(), direction); });
  });
}

template <class Squares>
void split_empty_squares(const Grid<Squares>& grid, auto visit) {
  const Links<Squares, 2> links = sides_shared(grid.area());
  for_each_region(grid, links[0] | links[1], links, visit);
}

inline Grid<WideSquares> empty_squares(const Board& board) { return {{WideSquares(board, ".")}}; }

}  // namespace upstar::boards
