#include "lang/runtime/picture.hpp"

#include <algorithm>
#include <iterator>

#include "games/pictures/figure_scene.hpp"
#include "games/pictures/terminal.hpp"

namespace upstar {

Picture picture_of_positions(Engine& engine, const Positions& positions, pictures::Numbers numbers,
                             EdgeValues edge_values) {
  const auto figures = [&engine, positions, edge_values](Notation notation) {
    std::vector<Figure> all;
    for (const PositionPtr& g : positions) {
      engine.guard().poll();
      if (!all.empty()) all.emplace_back(TextFigure{","});
      std::ranges::move(figures_of(engine, *g, notation, edge_values), std::back_inserter(all));
    }
    return all;
  };
  return {
      positions,
      [figures](Notation notation, bool has_colour) {
        return canvas_of(figures(notation), notation, pictures::Numbers::shown).text(has_colour);
      },
      [&engine, figures, numbers] {
        return pictures::scene_of(engine.guard(), figures(Notation::book), numbers);
      }};
}

}  // namespace upstar
