#include <algorithm>
#include <iterator>
#include <utility>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/presentation.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

// A sign and the figures that it applies to, in brackets if there are several.
std::vector<Figure> figures_after(std::string sign, std::vector<Figure> figures) {
  if (figures.size() > 1) {
    sign += " (";
    figures.emplace_back(TextFigure{")"});
  }
  figures.emplace(figures.begin(), TextFigure{std::move(sign)});
  return figures;
}

bool is_drawn_after_minus(const Position& g) {
  return g.shape() == Shape::negative && !is_bare_form(g);
}

std::vector<Figure> figures_of_sum(Engine& engine, const Position& sum, Notation notation) {
  std::vector<Figure> all;
  for (const PositionPtr& term : terms_of(engine, sum)) {
    if (!all.empty() && !is_drawn_after_minus(*term)) all.emplace_back(TextFigure{"+"});
    std::ranges::move(figures_of(engine, *term, notation), std::back_inserter(all));
  }
  return all;
}

}  // namespace

std::vector<Figure> figures_of(Engine& engine, const Position& g, Notation notation) {
  engine.guard().poll();
  if (g.shape() == Shape::sum) return figures_of_sum(engine, g, notation);
  if (g.shape() == Shape::multiple) {
    return figures_after(in_notation(copies_in(g).to_string() + " ×", notation),
                         figures_of(engine, *inner_of(g), notation));
  }
  if (is_drawn_after_minus(g))
    return figures_after("-", figures_of(engine, *inner_of(g), notation));
  if (const Presentation* own = g.presentation()) {
    if (auto figures = own->figures(engine, notation); !figures.empty()) return figures;
  }
  return {TextFigure{brief_form(engine, g, notation, limits::printed_characters_at_prompt)}};
}

}  // namespace upstar
