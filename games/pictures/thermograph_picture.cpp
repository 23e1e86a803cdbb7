#include "games/pictures/thermograph_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace upstar::pictures {
namespace {

using Curve = ThermographPlot::Curve;

constexpr std::size_t longest_option_name = 28;

Ink ink_of_wall(Player player) { return player == Player::left ? Ink::blue : Ink::red; }

// The least number of rows, from 6, that gives each corner a row and a column of its own; or
// else 16.
int rows_for(const ThermographPlot& plot) {
  constexpr int most = 16;
  for (int rows = 6; rows < most; ++rows) {
    const auto is_on_grid = [&](Point corner) {
      return std::abs(std::remainder(corner.y * rows, 1.0)) < 1e-9 &&
             std::abs(std::remainder(corner.x * 2 * rows, 1.0)) < 1e-9;
    };
    const auto fits = [&](const Curve& curve) {
      return std::ranges::all_of(plot.wall(curve, Player::left), is_on_grid) &&
             std::ranges::all_of(plot.wall(curve, Player::right), is_on_grid);
    };
    if (fits(plot.main()) && std::ranges::all_of(plot.options(), fits)) return rows;
  }
  return most;
}

// Above its last corner a wall is the mast.
double wall_x_at(const std::vector<Point>& wall, double y) {
  const auto above = std::ranges::find_if(wall, [&](Point corner) { return corner.y > y; });
  if (above == wall.end()) return wall.back().x;
  const Point below = *(above - 1);
  return below.x + (above->x - below.x) * (y - below.y) / (above->y - below.y);
}

std::string option_line(Store& store, const Curve& option, Notation notation) {
  const char* owner =
      std::array{"", "Left's", "Right's", "both players'"}[static_cast<std::size_t>(option.ink)];
  return fmt::format("{} option {}: {}", owner,
                     brief_text(store, option.game, notation, longest_option_name),
                     ThermographPlot::caption(option, notation));
}

constexpr double plot_unit = 5;

std::vector<Point> wall_in_scene(const ThermographPlot& plot, const Curve& curve, Player player) {
  std::vector<Point> wall = plot.wall(curve, player);
  for (Point& point : wall) point = plot_unit * point;
  return wall;
}

void add_axes(Scene& scene, const ThermographPlot& plot, double top) {
  constexpr Pen guide{Paint::pale, 0.02};
  const double left = plot_unit * plot.leftmost() - 1;
  const double right = plot_unit * plot.rightmost() + 1;
  for (const auto& [y, text] :
       plot.temperature_ticks(1.2 * Label::height / plot_unit, Notation::book)) {
    const double at = plot_unit * y;
    scene.add(Path{.points = {{left, at}, {right, at}}, .pen = text == "0" ? Pen{} : guide});
    scene.add(Path{{{left - 0.1, at}, {left, at}}});
    scene.add(Label{{left - 0.2, at}, text, Label::Anchor::end});
  }
  for (const auto& [x, text] : plot.value_ticks(Label::width_of("0") / plot_unit, Notation::book)) {
    const double at = plot_unit * x;
    scene.add(Path{.points = {{at, 0}, {at, plot_unit}}, .pen = guide});
    scene.add(Path{{{at, 0}, {at, -0.1}}});
    scene.add(Label{{at, -0.38}, text});
  }
  scene.add(Path{{{left, top}, {left, 0}, {right, 0}}});
  scene.add(Label{{left, top + 0.3}, "temperature"});
  scene.add(Label{{(left + right) / 2, -0.9}, "value, greater to the left"});
}

// Each is thin, and is named at the top of its mast. A name that would meet another goes higher.
void add_options(Scene& scene, Store& store, const ThermographPlot& plot, double top) {
  std::vector<Bounds> taken{{{-0.15, top - 0.6}, {0.15, top}}};
  for (const Curve& option : plot.options()) {
    const Paint paint = paint_of(option.ink);
    const Pen pen{paint, 0.03, 0.12, 0.08};
    for (const Player player : players) {
      std::vector<Point> wall = wall_in_scene(plot, option, player);
      if (wall.size() > 1) scene.add(Path{.points = std::move(wall), .pen = pen});
    }
    const Point foot = wall_in_scene(plot, option, Player::left).back();
    Label name{{foot.x, top - 0.4},
               brief_text(store, option.game, Notation::book, longest_option_name),
               Label::Anchor::middle,
               paint};
    while (std::ranges::any_of(taken,
                               [&](const Bounds& other) { return other.meets(name.bounds()); })) {
      name.at.y += 0.25;
    }
    taken.push_back(name.bounds().widened(0.08));
    scene.add(Path{.points = {foot, {foot.x, top - 0.7}}, .pen = pen});
    scene.add(std::move(name));
  }
}

}  // namespace

// A row is two columns wide in value, and its characters stand halfway up it.
Canvas thermograph_canvas(Store& store, const ThermographPlot& plot, Notation notation) {
  const int rows = rows_for(plot);
  const double columns = 2 * rows;
  const int base = rows + 3;
  const auto heights = plot.temperature_ticks(0.99 / rows, notation);
  const auto values = plot.value_ticks(1 / columns, notation);

  int axis = 0;
  for (const auto& tick : heights) axis = std::max(axis, width_of(tick.text) + 1);
  const int margin =
      3 + width_of(std::ranges::min(values, {}, &ThermographPlot::Tick::at).text) / 2;
  const auto column_of = [&](double x) {
    return axis + margin + static_cast<int>(std::lround((x - plot.leftmost()) * columns));
  };

  Canvas canvas(notation);
  for (int row = 0; row < base; ++row) canvas.draw(row, axis, row == 0 ? "t" : "│");
  for (const auto& [y, text] : heights) {
    const int row = base - static_cast<int>(std::lround(y * rows));
    canvas.write(row, axis - 1 - width_of(text), text);
    canvas.draw(row, axis, row == base ? "└" : "┤");
  }
  for (int column = axis + 1; column <= column_of(plot.rightmost()) + 3; ++column) {
    canvas.draw(base, column, "─");
  }
  for (const auto& [x, text] : values) {
    canvas.draw(base, column_of(x), "┬");
    canvas.write(base + 1, std::max(column_of(x) - width_of(text) / 2, 0), text);
  }
  const auto draw_walls = [&](const Curve& curve) {
    for (const Player player : players) {
      const std::vector<Point> wall = plot.wall(curve, player);
      for (int level = 1; level < base; ++level) {
        const int from = column_of(wall_x_at(wall, (level - 1.0) / rows));
        const int to = column_of(wall_x_at(wall, static_cast<double>(level) / rows));
        const char* stroke = from == to ? "│" : (to > from ? "╱" : "╲");
        const bool is_mast = (level - 1.0) / rows > wall.back().y - 1e-9;
        if (curve.ink != Ink::plain) {
          canvas.draw(base - level, (from + to) / 2, from == to ? ":" : "·", curve.ink);
        } else {
          canvas.draw(base - level, (from + to) / 2, stroke,
                      is_mast ? Ink::plain : ink_of_wall(player));
        }
      }
    }
  };
  std::ranges::for_each(plot.options(), draw_walls);
  draw_walls(plot.main());
  canvas.draw(0, column_of(0), "↑");
  canvas.add_line(ThermographPlot::caption(plot.main(), notation));
  for (const Curve& option : plot.options()) {
    canvas.write(canvas.height(), 0, option_line(store, option, notation), option.ink);
  }
  return canvas;
}

Scene thermograph_scene(Store& store, const ThermographPlot& plot) {
  const double top = plot_unit + 1.5;
  Scene scene;
  add_axes(scene, plot, top);
  add_options(scene, store, plot, top);
  for (const Player player : players) {
    std::vector<Point> wall = wall_in_scene(plot, plot.main(), player);
    if (wall.size() > 1) scene.add_inked(Path{std::move(wall)}, ink_of_wall(player));
  }
  const Point foot = wall_in_scene(plot, plot.main(), Player::left).back();
  scene.add(Path{.points = {foot, {0, top - 0.5}}, .pen = {Paint::black, 0.08}});
  scene.add(Path{.points = {{-0.12, top - 0.5}, {0, top - 0.15}, {0.12, top - 0.5}},
                 .fill = Paint::black});
  const double middle = plot_unit * (plot.leftmost() + plot.rightmost()) / 2;
  scene.add(Label{{middle, -1.4}, ThermographPlot::caption(plot.main(), Notation::book)});
  return scene;
}

}  // namespace upstar::pictures
