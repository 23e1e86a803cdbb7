#include "games/pictures/thermograph_picture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace upstar::pictures {
namespace {

// Scales a thermograph of any size so that the foot of its mast is at (0, 1), or at (0, 0) if it is
// not hot. The walls then lie within x = ±1.
class ThermographFrame {
 public:
  struct Tick {
    double at;
    std::string text;
  };

  ThermographFrame(const Thermograph& graph, Notation notation)
      : graph_(graph), notation_(notation) {}

  bool is_hot() const { return graph_.temperature.sign() > 0; }
  double x_of(const Rational& value) const { return scaled(graph_.mast - value); }

  std::vector<Point> wall(Player player) const {
    std::vector<Point> points;
    for (const auto& [t, stop] : graph_.walls[player].corners)
      points.push_back({x_of(stop), scaled(t)});
    return points;
  }

  // The most telling come first, and each keeps clear of those before it. A label is as wide as
  // `character` times its length and one more.
  std::vector<Tick> value_ticks(double character) const {
    std::vector<Rational> values{graph_.walls.left.corners[0].stop,
                                 graph_.walls.right.corners[0].stop, graph_.mast};
    for (const Player player : players) {
      for (const auto& corner : graph_.walls[player].corners) values.push_back(corner.stop);
    }
    std::vector<Tick> ticks;
    for (const Rational& value : values) {
      add_if_clear(ticks, {x_of(value), text_of(value)},
                   [&](const Tick& tick) { return character * (width_of(tick.text) + 1); });
    }
    return ticks;
  }

  std::vector<Tick> temperature_ticks(double line_height) const {
    const auto size_of = [&](const Tick& /*tick*/) { return line_height; };
    std::vector<Tick> ticks{{0, "0"}};
    if (is_hot()) ticks.push_back({1, text_of(graph_.temperature)});
    for (const Player player : players) {
      for (const auto& corner : graph_.walls[player].corners) {
        add_if_clear(ticks, {scaled(corner.t), text_of(corner.t)}, size_of);
      }
    }
    return ticks;
  }

  std::string caption() const {
    return "mean " + text_of(graph_.mast) + ", temperature " + text_of(graph_.temperature);
  }

 private:
  static void add_if_clear(std::vector<Tick>& ticks, Tick tick, auto size_of) {
    const auto is_clear = [&](const Tick& other) {
      return 2 * std::abs(tick.at - other.at) >= size_of(tick) + size_of(other);
    };
    if (std::ranges::all_of(ticks, is_clear)) ticks.push_back(std::move(tick));
  }

  double scaled(const Rational& length) const {
    return is_hot() ? (length / graph_.temperature).to_double() : 0;
  }

  std::string text_of(const Rational& x) const {
    return shortened(to_text(x, notation_), 16, notation_);
  }

  const Thermograph& graph_;
  Notation notation_;
};

Ink ink_of_wall(Player player) { return player == Player::left ? Ink::blue : Ink::red; }

// The least number of rows, from 6, that gives each corner a row of its own; or else 16.
int rows_for(const ThermographFrame& frame) {
  constexpr int most = 16;
  for (int rows = 6; rows < most; ++rows) {
    const auto is_on_row = [&](Point corner) {
      return std::abs(std::remainder(corner.y * rows, 1.0)) < 1e-9;
    };
    if (std::ranges::all_of(frame.wall(Player::left), is_on_row) &&
        std::ranges::all_of(frame.wall(Player::right), is_on_row)) {
      return rows;
    }
  }
  return most;
}

// For a height from 0 to 1.
double wall_x_at(const std::vector<Point>& wall, double y) {
  const auto above =
      std::find_if(wall.begin() + 1, wall.end() - 1, [&](Point p) { return p.y >= y; });
  const Point below = *(above - 1);
  return below.x + (above->x - below.x) * (y - below.y) / std::max(above->y - below.y, 1e-12);
}

}  // namespace

// A row is two columns wide in value, and its characters stand halfway up it.
Canvas thermograph_canvas(const Thermograph& graph, Notation notation) {
  const ThermographFrame frame(graph, notation);
  const int rows = frame.is_hot() ? rows_for(frame) : 0;
  const double columns = std::max(2 * rows, 1);
  const int base = rows + 3;
  const auto heights = frame.temperature_ticks(0.99 / std::max(rows, 1));
  const auto values = frame.value_ticks(1 / columns);

  int axis = 0;
  for (const auto& tick : heights) axis = std::max(axis, width_of(tick.text) + 1);
  const int margin = 3 + width_of(values[0].text) / 2;
  const auto column_of = [&](double x) {
    return axis + margin + static_cast<int>(std::lround((x - values[0].at) * columns));
  };

  Canvas canvas(notation);
  for (int row = 0; row < base; ++row) canvas.draw(row, axis, row == 0 ? "t" : "│");
  for (const auto& [y, text] : heights) {
    const int row = base - static_cast<int>(std::lround(y * rows));
    canvas.write(row, axis - 1 - width_of(text), text);
    canvas.draw(row, axis, row == base ? "└" : "┤");
  }
  const int last = column_of(frame.wall(Player::right)[0].x) + 3;
  for (int column = axis + 1; column <= last; ++column) canvas.draw(base, column, "─");
  for (const auto& [x, text] : values) {
    canvas.draw(base, column_of(x), rows == 0 ? "┼" : "┬");
    canvas.write(base + 1, column_of(x) - width_of(text) / 2, text);
  }
  for (int row = 0; row < 3; ++row) canvas.draw(row, column_of(0), row == 0 ? "↑" : "│");
  for (int level = 1; level <= rows; ++level) {
    for (const Player player : players) {
      const std::vector<Point> wall = frame.wall(player);
      const int from = column_of(wall_x_at(wall, (level - 1.0) / rows));
      const int to = column_of(wall_x_at(wall, static_cast<double>(level) / rows));
      const char* slant = to > from ? "╱" : "╲";
      canvas.draw(base - level, (from + to) / 2, from == to ? "│" : slant, ink_of_wall(player));
    }
  }
  canvas.add_line(frame.caption());
  return canvas;
}

Scene thermograph_scene(const Thermograph& graph) {
  constexpr double unit = 5;
  constexpr Pen guide{Paint::pale, 0.02};
  const ThermographFrame frame(graph, Notation::book);
  const double left = unit * frame.wall(Player::left)[0].x - 1;
  const double right = unit * frame.wall(Player::right)[0].x + 1;
  const double foot = frame.is_hot() ? unit : 0;
  const double top = foot + 1.5;

  Scene scene;
  const auto values = frame.value_ticks(Label::width_of("0") / unit);
  const auto heights = frame.temperature_ticks(1.2 * Label::height / unit);
  for (const auto& [y, text] : heights) {
    scene.add(Path{.points = {{left, unit * y}, {right, unit * y}}, .pen = guide});
    scene.add(Path{{{left - 0.1, unit * y}, {left, unit * y}}});
    scene.add(Label{{left - 0.2, unit * y}, text, Label::Anchor::end});
  }
  for (const auto& [x, text] : values) {
    scene.add(Path{.points = {{unit * x, 0}, {unit * x, foot}}, .pen = guide});
    scene.add(Path{{{unit * x, 0}, {unit * x, -0.1}}});
    scene.add(Label{{unit * x, -0.38}, text});
  }
  scene.add(Path{{{left, top}, {left, 0}, {right, 0}}});
  scene.add(Label{{left, top + 0.3}, "temperature"});
  scene.add(Label{{(left + right) / 2, -0.9}, "value, greater to the left"});

  for (const Player player : players) {
    std::vector<Point> wall = frame.wall(player);
    for (Point& point : wall) point = unit * point;
    if (wall.size() > 1) scene.add_inked(Path{std::move(wall)}, ink_of_wall(player));
  }
  scene.add(Path{.points = {{0, foot}, {0, top - 0.5}}, .pen = {Paint::black, 0.08}});
  scene.add(Path{.points = {{-0.12, top - 0.5}, {0, top - 0.15}, {0.12, top - 0.5}},
                 .fill = Paint::black});
  return scene;
}

}  // namespace upstar::pictures
