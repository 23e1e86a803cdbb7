#include "games/pictures/figure_scene.hpp"

#include <algorithm>

#include "games/pictures/graph_scene.hpp"
#include "games/pictures/grid_scene.hpp"
#include "games/pictures/limits.hpp"
#include "values/notation.hpp"

namespace upstar::pictures {
namespace {

// Each of these stands on y = 0.

Scene nothing_left() {
  Scene scene;
  scene.add(Label{{0, 0.4}, "∅"});
  return scene;
}

Scene figure_scene(Guard& /*guard*/, const GridFigure& grid, Numbers numbers) {
  Scene scene = grid_scene(grid, numbers);
  return scene.shapes().empty() ? nothing_left() : scene;
}

// A tall heap has a break in it.
Scene figure_scene(Guard& /*guard*/, const HeapsFigure& figure, Numbers numbers) {
  constexpr int most_counters = 24;
  constexpr double pitch = 0.36;
  require_drawable(figure.heaps.size(), most_heaps, "heaps");
  if (figure.heaps.empty()) return nothing_left();
  std::vector<Scene> heaps;
  for (const Integer& heap : figure.heaps) {
    Scene& scene = heaps.emplace_back();
    const auto infinite = figure.infinite_sizes.find(heaps.size() - 1);
    const bool is_infinite = infinite != figure.infinite_sizes.end();
    const std::string size =
        shortened(is_infinite ? infinite->second : heap.to_string(), 32, Notation::book);
    const bool is_broken = is_infinite || heap > most_counters;
    for (int place = 0; place < (is_broken ? most_counters + 2 : heap.word()); ++place) {
      const Point centre{0, pitch * (place + 0.5)};
      const bool is_dot = is_broken && std::abs(place - most_counters / 2) <= 1;
      scene.add(is_dot ? Disc{.centre = centre, .radius = 0.025, .fill = Paint::black}
                       : Disc{.centre = centre, .radius = 0.46 * pitch, .fill = Paint::pale});
    }
    scene.add(Path{{{-0.26, 0}, {0.26, 0}}});
    scene.add(Label{{0, -0.3}, size});
    if (numbers == Numbers::hidden) continue;
    scene.add(Label{.at = {0, -0.7},
                    .text = "heap " + std::to_string(heaps.size()),
                    .paint = Paint::grey,
                    .size = 0.75});
  }
  return in_rows(heaps, 0.22);
}

Scene figure_scene(Guard& guard, const GraphFigure& graph, Numbers numbers) {
  return graph.vertices.empty() ? nothing_left() : graph_scene(guard, graph, numbers);
}

Scene figure_scene(Guard& /*guard*/, const TextFigure& figure, Numbers /*numbers*/) {
  Scene scene;
  scene.add(
      Label{{0, 0.4}, figure.text == "-" ? "−" : shortened(figure.text, 100, Notation::book)});
  return scene;
}

}  // namespace

Scene scene_of(Guard& guard, const std::vector<Figure>& figures, Numbers numbers) {
  // The signs between the parts of a sum do not count.
  require_drawable((figures.size() + 1) / 2, most_figures, "parts");
  std::vector<Scene> scenes;
  for (const Figure& figure : figures) {
    guard.poll();
    scenes.push_back(
        std::visit([&](const auto& kind) { return figure_scene(guard, kind, numbers); }, figure));
  }
  return in_rows(scenes, 0.4);
}

}  // namespace upstar::pictures
