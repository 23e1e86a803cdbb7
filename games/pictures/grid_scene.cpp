#include "games/pictures/grid_scene.hpp"

#include <algorithm>
#include <string>

#include "games/pictures/limits.hpp"

namespace upstar::pictures {
namespace {

constexpr double square_side = 0.75;

Point centre_of(const GridFigure& grid, std::size_t row, std::size_t column) {
  return square_side * Point{static_cast<double>(column) + 0.5,
                             static_cast<double>(grid.rows.size() - row) - 0.5};
}

Path square_at(Point centre, Paint fill) {
  constexpr double half = square_side / 2;
  return {.points = {centre + Point{-half, -half}, centre + Point{half, -half},
                     centre + Point{half, half}, centre + Point{-half, half}},
          .fill = fill};
}

void add_skull(Scene& scene, Point centre) {
  const auto at = [&](double x, double y) { return centre + Point{x, y}; };
  for (const double side : {-1.0, 1.0}) {
    scene.add(Path{.points = {at(-0.24 * side, -0.25), at(0.24 * side, 0.02)},
                   .pen = {Paint::black, 0.06}});
  }
  scene.add(Disc{at(0, 0.09), 0.17});
  for (const double side : {-1.0, 1.0}) {
    scene.add(Disc{at(0.065 * side, 0.11), 0.04, {Paint::none}, Paint::black});
  }
  scene.add(Path{{at(-0.05, -0.005), at(0.05, -0.005)}});
}

// Two squares long, with a pointed front.
void add_long_piece(Scene& scene, Point back, Point ahead, const GridFigure::Cell& cell) {
  const auto at = [&](double along, double across) {
    return back + square_side * (along * ahead + across * ahead.turned_left());
  };
  const bool is_blue = cell.ink == Ink::blue;
  scene.add(
      Path{.points = {at(-0.34, -0.3), at(1.05, -0.3), at(1.36, 0), at(1.05, 0.3), at(-0.34, 0.3)},
           .pen = {paint_of(cell.ink), 0.06},
           .fill = is_blue ? Paint::blue : Paint::pink});
  scene.add(Label{.at = at(0.45, 0),
                  .text = std::string(1, cell.symbol),
                  .paint = is_blue ? Paint::white : Paint::black,
                  .is_name = true});
}

void add_piece(Scene& scene, Point centre, const GridFigure::Cell& cell) {
  const std::string symbol(1, cell.symbol);
  switch (cell.mark) {
    case GridFigure::Mark::piece:
      return scene.add_inked(Disc{centre, 0.36 * square_side}, cell.ink, symbol);
    case GridFigure::Mark::reserved:
      scene.add(Label{.at = centre + Point{0, 0.11},
                      .text = symbol,
                      .paint = paint_of(cell.ink),
                      .size = 0.8,
                      .is_name = true});
      return scene.add(Label{
          .at = centre - Point{0, 0.15}, .text = "only", .paint = paint_of(cell.ink), .size = 0.6});
    case GridFigure::Mark::poison:
      return add_skull(scene, centre);
    case GridFigure::Mark::long_across:
      return add_long_piece(scene, centre, {1, 0}, cell);
    case GridFigure::Mark::long_down:
      return add_long_piece(scene, centre, {0, -1}, cell);
    case GridFigure::Mark::covered:
      return;
  }
}

// Moves on a strip name no row.
void add_numbers(Scene& scene, const GridFigure& grid, std::size_t columns) {
  const auto add = [&](Point at, std::size_t index, Label::Anchor anchor) {
    scene.add(Label{at, std::to_string(index + 1), anchor, Paint::grey, 0.8});
  };
  for (std::size_t column = 0; column < columns; ++column) {
    add(centre_of(grid, 0, column) + Point{0, square_side / 2 + 0.22}, column,
        Label::Anchor::middle);
  }
  for (std::size_t row = 0; row < grid.rows.size() && grid.rows.size() > 1; ++row) {
    add(centre_of(grid, row, 0) - Point{square_side / 2 + 0.13, 0}, row, Label::Anchor::end);
  }
}

}  // namespace

Scene grid_scene(const GridFigure& grid, Numbers numbers) {
  const std::size_t columns = grid.rows.empty() ? 0 : grid.rows[0].size();
  require_drawable(grid.rows.size() * columns, most_squares, "squares");
  Scene squares;
  Scene pieces;
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const GridFigure::Cell& cell = grid.rows[row][column];
      if (cell.symbol == ' ') continue;
      const Point centre = centre_of(grid, row, column);
      squares.add(square_at(centre, cell.symbol == '#' ? Paint::grey : Paint::white));
      if (cell.symbol != '#' && cell.symbol != '.') add_piece(pieces, centre, cell);
    }
  }
  squares.add(pieces, {});
  if (numbers == Numbers::shown && columns > 0) add_numbers(squares, grid, columns);
  return squares;
}

}  // namespace upstar::pictures
