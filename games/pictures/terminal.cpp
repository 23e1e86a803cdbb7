#include "games/pictures/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/pictures/terminal_graph.hpp"
#include "values/support/text.hpp"

namespace upstar::pictures {
namespace {

constexpr int space_between_figures = 3;

void add_count_of_hidden(Canvas& canvas, std::size_t hidden, std::string_view noun) {
  if (hidden == 0) return;
  const std::string count = counted(hidden, fmt::format("more {}", noun));
  canvas.add_line(in_notation("… and " + count, canvas.notation()));
}

std::string symbol_of(const GridFigure& grid, std::size_t row, std::size_t column) {
  const GridFigure::Cell& cell = grid.rows[row][column];
  if (cell.mark == GridFigure::Mark::poison) return "☠";
  if (cell.mark == GridFigure::Mark::covered) {
    const bool is_across =
        column > 0 && grid.rows[row][column - 1].mark == GridFigure::Mark::long_across;
    return is_across ? "►" : "▼";
  }
  return cell.symbol == '.' ? "·" : std::string(1, cell.symbol);
}

Canvas figure_canvas(const GridFigure& grid, Notation notation, Numbers numbers) {
  Canvas canvas(notation);
  const std::size_t all_columns = grid.rows.empty() ? 0 : grid.rows[0].size();
  if (all_columns == 0) {
    canvas.add_line("no squares");
    return canvas;
  }
  const bool has_numbers = numbers == Numbers::shown;
  const int top = has_numbers ? 1 : 0;
  const int pitch = all_columns < 10 || !has_numbers ? 2 : 3;
  const auto rows = static_cast<int>(std::min<std::size_t>(grid.rows.size(), terminal_rows));
  const auto columns =
      static_cast<int>(std::min<std::size_t>(all_columns, terminal_columns / 3 - 1));
  const int margin =
      grid.rows.size() == 1 || !has_numbers ? 0 : width_of(std::to_string(rows)) + pitch - 1;
  for (int column = 0; column < columns && has_numbers; ++column) {
    canvas.write(0, margin + pitch * column - (column < 9 ? 0 : 1), std::to_string(column + 1));
  }
  for (int row = 0; row < rows; ++row) {
    if (margin > 0) canvas.write(row + 1, 0, fmt::format("{:>{}}", row + 1, margin - pitch + 1));
    for (int column = 0; column < columns; ++column) {
      canvas.draw(row + top, margin + pitch * column, symbol_of(grid, row, column),
                  grid.rows[row][column].ink);
    }
  }
  add_count_of_hidden(canvas, grid.rows.size() - rows, "row");
  add_count_of_hidden(canvas, all_columns - columns, "column");
  return canvas;
}

// One heap a row, with its counters in fives.
Canvas figure_canvas(const HeapsFigure& figure, Notation notation, Numbers numbers) {
  constexpr int most_counters = 40;
  Canvas canvas(notation);
  const auto rows = static_cast<int>(std::min<std::size_t>(figure.heaps.size(), terminal_rows));
  for (int row = 0; row < rows; ++row) {
    const Integer& heap = figure.heaps[row];
    const std::string label = numbers == Numbers::hidden
                                  ? ""
                                  : fmt::format("{:>{}}: ", row + 1, std::to_string(rows).size());
    canvas.write(row, 0, label);
    const auto infinite = figure.infinite_sizes.find(static_cast<std::size_t>(row));
    const bool is_infinite = infinite != figure.infinite_sizes.end();
    const bool is_cut = is_infinite || heap > most_counters;
    const int shown = is_cut ? 10 : static_cast<int>(heap.word());
    int column = width_of(label);
    for (int counter = 1; counter <= shown; ++counter) {
      canvas.draw(row, column++, "●", Ink::green);
      if (counter % 5 == 0 || counter == shown) ++column;
    }
    canvas.write(
        row, column,
        in_notation(is_cut ? "… " : "", notation) +
            shortened(is_infinite ? infinite->second : heap.to_string(), most_counters, notation));
  }
  add_count_of_hidden(canvas, figure.heaps.size() - rows, "heap");
  if (figure.heaps.empty()) canvas.add_line("no heaps");
  return canvas;
}

Canvas figure_canvas(const GraphFigure& graph, Notation notation, Numbers numbers) {
  return graph_canvas(graph, notation, numbers);
}

Canvas figure_canvas(const TextFigure& figure, Notation notation, Numbers /*numbers*/) {
  Canvas canvas(notation);
  canvas.add_line(figure.text);
  return canvas;
}

// Below what is on the page.
void add_shelf(Canvas& page, const std::vector<Canvas>& shelf, Level level) {
  int tallest = 0;
  for (const Canvas& canvas : shelf) tallest = std::max(tallest, canvas.height());
  const int bottom = page.height() + (page.height() == 0 ? 0 : 1) + tallest;
  int column = 0;
  for (const Canvas& canvas : shelf) {
    page.paste(bottom - (level == Level::tops ? tallest : canvas.height()), column, canvas);
    column += canvas.width() + space_between_figures;
  }
}

}  // namespace

Canvas side_by_side(std::size_t count, const std::function<Canvas(std::size_t)>& picture,
                    Notation notation, Level level) {
  Canvas page(notation);
  std::vector<Canvas> shelf;
  int used = 0;
  std::size_t drawn = 0;
  for (; drawn < count; ++drawn) {
    Canvas canvas = picture(drawn);
    if (!shelf.empty() && used + canvas.width() > terminal_columns) {
      add_shelf(page, std::exchange(shelf, {}), level);
      used = 0;
      if (page.height() > terminal_rows) break;
    }
    used += canvas.width() + space_between_figures;
    shelf.push_back(std::move(canvas));
  }
  add_shelf(page, shelf, level);
  if (drawn < count) page.add_line(in_notation("… and more, too many to draw", notation));
  return page;
}

Canvas canvas_of(const std::vector<Figure>& figures, Notation notation, Numbers numbers) {
  const auto picture = [&](std::size_t index) {
    return std::visit([&](const auto& figure) { return figure_canvas(figure, notation, numbers); },
                      figures[index]);
  };
  return side_by_side(figures.size(), picture, notation, Level::bottoms);
}

}  // namespace upstar::pictures
