#include "games/pictures/figure_scene.hpp"

#include <algorithm>

#include "games/pictures/graph_scene.hpp"
#include "games/pictures/limits.hpp"
#include "values/notation.hpp"

namespace upstar::pictures {
namespace {

// Each of these stands on y = 0.

Scene figure_scene(Guard& /*guard*/, const GridFigure& grid) {
  constexpr double side = 0.75;
  require_drawable(grid.rows.empty() ? 0 : grid.rows.size() * grid.rows[0].size(), most_squares,
                   "squares");
  Scene scene;
  double y = side * static_cast<double>(grid.rows.size());
  for (const auto& row : grid.rows) {
    y -= side;
    double x = -side;
    for (const auto& [symbol, ink, mark] : row) {
      x += side;
      if (symbol == ' ') continue;
      scene.add(Path{.points = {{x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}},
                     .fill = symbol == '#' ? Paint::grey : Paint::white});
      if (symbol == '#' || symbol == '.') continue;
      scene.add_inked(Disc{{x + side / 2, y + side / 2}, 0.36 * side}, ink, std::string(1, symbol));
    }
  }
  return scene;
}

// A tall heap has a break in it.
Scene figure_scene(Guard& /*guard*/, const HeapsFigure& figure) {
  constexpr int most_counters = 24;
  constexpr double pitch = 0.36;
  require_drawable(figure.heaps.size(), most_heaps, "heaps");
  Scene scene;
  double x = 0;
  for (const Integer& heap : figure.heaps) {
    const std::string size = shortened(heap.to_string(), 32, Notation::book);
    const double width = std::max(0.7, Label::width_of(size) + 0.25);
    const double middle = x + width / 2;
    const bool is_broken = heap > most_counters;
    for (int place = 0; place < (is_broken ? most_counters + 2 : heap.word()); ++place) {
      const Point centre{middle, pitch * (place + 0.5)};
      const bool is_dot = is_broken && std::abs(place - most_counters / 2) <= 1;
      scene.add(is_dot ? Disc{.centre = centre, .radius = 0.025, .fill = Paint::black}
                       : Disc{.centre = centre, .radius = 0.46 * pitch, .fill = Paint::pale});
    }
    scene.add(Path{{{middle - 0.26, 0}, {middle + 0.26, 0}}});
    scene.add(Label{{middle, -0.3}, size});
    x += width;
  }
  return scene;
}

Scene figure_scene(Guard& guard, const GraphFigure& graph) { return graph_scene(guard, graph); }

Scene figure_scene(Guard& /*guard*/, const TextFigure& figure) {
  Scene scene;
  scene.add(Label{{0, 0.4}, shortened(figure.text, 100, Notation::book)});
  return scene;
}

}  // namespace

Scene scene_of(Guard& guard, const std::vector<Figure>& figures) {
  // The signs between the parts of a sum do not count.
  require_drawable((figures.size() + 1) / 2, most_figures, "parts");
  Scene all;
  double x = 0;
  for (const Figure& figure : figures) {
    guard.poll();
    const Scene scene =
        std::visit([&](const auto& kind) { return figure_scene(guard, kind); }, figure);
    const Bounds bounds = scene.bounds();
    all.add(scene, {x - bounds.low.x, 0});
    x += bounds.size().x + 0.4;
  }
  return all;
}

}  // namespace upstar::pictures
