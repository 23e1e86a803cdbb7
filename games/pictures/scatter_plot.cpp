#include "games/pictures/scatter_plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace upstar::pictures {
namespace {

// A range that holds 0 and the data, with round numbers to mark on it.
class Axis {
 public:
  Axis(double least, double greatest, bool is_whole, int most_ticks)
      : low_(std::min(least, 0.0)), high_(std::max(greatest, 0.0)) {
    if (high_ - low_ < 1 / largest_plotted) high_ = low_ + 1;
    const double least_step = std::max((high_ - low_) / most_ticks, is_whole ? 1.0 : 0.0);
    const double power = std::pow(10, std::floor(std::log10(least_step)));
    for (const int factor : {10, 5, 2, 1}) {
      if (factor * power >= least_step) step_ = factor * power;
    }
  }

  double span() const { return high_ - low_; }
  // From 0 to 1.
  double share_of(double value) const { return (value - low_) / span(); }
  int cell_of(double value, int last_cell) const {
    return static_cast<int>(std::lround(share_of(value) * last_cell));
  }

  std::vector<double> ticks() const {
    std::vector<double> all;
    for (auto count = std::lround(std::ceil(low_ / step_));; ++count) {
      const double tick = static_cast<double>(count) * step_;
      if (share_of(tick) > 1 + 1e-9) return all;
      all.push_back(tick);
    }
  }

 private:
  double low_;
  double high_;
  double step_ = 1;
};

std::string tick_text(double tick, Heights kind = Heights::numbers) {
  if (kind == Heights::numbers || tick == 0) return fmt::format("{:.10g}", tick);
  return tick == 1 ? "*" : fmt::format("*{:.0f}", tick);
}

Axis place_axis(const std::vector<double>& heights, int most_ticks) {
  return {0, static_cast<double>(heights.size() - 1), true, most_ticks};
}

bool are_whole(const std::vector<double>& heights) {
  return std::ranges::all_of(heights, [](double height) { return height == std::floor(height); });
}

Axis height_axis(const std::vector<double>& heights, int most_ticks) {
  const auto [least, greatest] = std::ranges::minmax(heights);
  return {least, greatest, are_whole(heights), most_ticks};
}

// Which cells of a grid hold a point: [row][column], from the bottom left.
std::vector<std::vector<bool>> occupied_cells(const std::vector<double>& heights,
                                              const Axis& across, int last_column, const Axis& up,
                                              int last_row) {
  std::vector cells(last_row + 1, std::vector<bool>(last_column + 1));
  for (double place = 0; const double height : heights) {
    cells[up.cell_of(height, last_row)][across.cell_of(place++, last_column)] = true;
  }
  return cells;
}

constexpr Point plot_size{14, 7};

// Many points are merged into dashes, which keeps the file small enough for TeX.
void add_cloud(Scene& scene, const std::vector<double>& heights, const Axis& across,
               const Axis& up) {
  constexpr int last_column = 200;
  constexpr int last_row = 100;
  const auto cells = occupied_cells(heights, across, last_column, up, last_row);
  const auto point_at = [](int column, int row) {
    return Point{plot_size.x * column / last_column, plot_size.y * row / last_row};
  };
  for (int row = 0; row <= last_row; ++row) {
    for (int column = 0; column <= last_column; ++column) {
      if (!cells[row][column]) continue;
      const Point first = point_at(column, row);
      while (column < last_column && cells[row][column + 1]) ++column;
      scene.add(Path{.points = {first, point_at(column, row) + Point{0.005, 0}},
                     .pen = {Paint::blue, 0.065}});
    }
  }
}

}  // namespace

Canvas scatter_canvas(const std::vector<double>& heights, Notation notation, Heights kind) {
  constexpr int most_columns = 72;
  constexpr int most_rows = 20;
  const Axis across = place_axis(heights, 7);
  const Axis up = height_axis(heights, 8);
  // Where they fit, whole numbers get whole cells.
  const int places = across.span() > most_columns ? 0 : static_cast<int>(across.span());
  const int last_column = places == 0 ? most_columns : places * std::min(3, most_columns / places);
  const int last_row =
      are_whole(heights) && up.span() <= most_rows ? static_cast<int>(up.span()) : most_rows;

  int axis = 0;
  for (const double tick : up.ticks()) axis = std::max(axis, width_of(tick_text(tick, kind)) + 1);
  Canvas canvas(notation);
  const auto cells = occupied_cells(heights, across, last_column, up, last_row);
  for (int row = 0; row <= last_row; ++row) {
    canvas.draw(last_row - row, axis, "│");
    for (int column = 0; column <= last_column; ++column) {
      if (cells[row][column]) canvas.draw(last_row - row, axis + 2 + column, "•", Ink::blue);
    }
  }
  for (const double tick : up.ticks()) {
    const int row = last_row - up.cell_of(tick, last_row);
    canvas.write(row, axis - 1 - width_of(tick_text(tick, kind)), tick_text(tick, kind));
    canvas.draw(row, axis, "┤");
  }
  for (int column = 0; column <= last_column + 2; ++column) {
    canvas.draw(last_row + 1, axis + column, column == 0 ? "└" : "─");
  }
  for (const double tick : across.ticks()) {
    const int column = axis + 2 + across.cell_of(tick, last_column);
    canvas.draw(last_row + 1, column, "┬");
    canvas.write(last_row + 2, column - width_of(tick_text(tick)) / 2, tick_text(tick));
  }
  return canvas;
}

Scene scatter_scene(const std::vector<double>& heights, Heights kind) {
  constexpr double margin = 0.25;
  constexpr std::size_t most_dots = 3000;
  const Axis across = place_axis(heights, 8);
  const Axis up = height_axis(heights, 10);
  Scene scene;
  for (const double tick : up.ticks()) {
    const double y = plot_size.y * up.share_of(tick);
    scene.add(Path{.points = {{-margin, y}, {plot_size.x, y}}, .pen = {Paint::pale, 0.02}});
    scene.add(Label{{-margin - 0.15, y}, tick_text(tick, kind), Label::Anchor::end});
  }
  for (const double tick : across.ticks()) {
    const double x = plot_size.x * across.share_of(tick);
    scene.add(Path{{{x, -margin}, {x, -margin - 0.1}}});
    scene.add(Label{{x, -margin - 0.38}, tick_text(tick)});
  }
  scene.add(Path{{{-margin, plot_size.y}, {-margin, -margin}, {plot_size.x, -margin}}});
  if (heights.size() > most_dots) {
    add_cloud(scene, heights, across, up);
    return scene;
  }
  for (double place = 0; const double height : heights) {
    const Point centre{plot_size.x * across.share_of(place++), plot_size.y * up.share_of(height)};
    scene.add(Disc{centre, heights.size() > 250 ? 0.03 : 0.06, {Paint::none}, Paint::blue});
  }
  return scene;
}

}  // namespace upstar::pictures
