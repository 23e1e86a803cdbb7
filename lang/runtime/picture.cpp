#include "lang/runtime/picture.hpp"

#include <algorithm>
#include <iterator>

#include "games/pictures/figure_scene.hpp"
#include "games/pictures/terminal.hpp"
#include "games/presentation.hpp"

namespace upstar {

Picture picture_of_positions(Engine& engine, const Positions& positions) {
  const auto figures = [&engine, positions](Notation notation) {
    std::vector<Figure> all;
    for (const PositionPtr& g : positions) {
      engine.guard().poll();
      if (!all.empty()) all.emplace_back(TextFigure{","});
      std::ranges::move(figures_of(engine, *g, notation), std::back_inserter(all));
    }
    return all;
  };
  return {
      positions,
      [figures](Notation notation, bool has_colour) {
        return draw_in_terminal(figures(notation), notation, has_colour);
      },
      [&engine, figures] { return pictures::scene_of(engine.guard(), figures(Notation::book)); }};
}

}  // namespace upstar
