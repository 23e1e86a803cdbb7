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

std::vector<Figure> figures_of_sum(Engine& engine, const Position& sum, Notation notation,
                                   EdgeValues edge_values) {
  std::vector<Figure> all;
  for (const PositionPtr& term : terms_of(engine, sum)) {
    if (!all.empty() && !is_drawn_after_minus(*term)) all.emplace_back(TextFigure{"+"});
    std::ranges::move(figures_of(engine, *term, notation, edge_values), std::back_inserter(all));
  }
  return all;
}

void write_on_edges(Store& store, const std::vector<std::optional<Value>>& values,
                    Notation notation, std::vector<Figure>& figures) {
  constexpr std::size_t longest_note = 24;
  for (std::size_t edge = 0; const std::optional<Value>& value : values) {
    std::string& note = std::get<GraphFigure>(figures.at(0)).edges.at(edge++).note;
    if (value) note = brief_text(store, *value, notation, longest_note);
  }
}

}  // namespace

std::vector<Figure> figures_of(Engine& engine, const Position& g, Notation notation,
                               EdgeValues edge_values) {
  engine.guard().poll();
  if (g.shape() == Shape::sum) return figures_of_sum(engine, g, notation, edge_values);
  if (g.shape() == Shape::multiple) {
    return figures_after(in_notation(copies_in(g).to_string() + " ×", notation),
                         figures_of(engine, *inner_of(g), notation, edge_values));
  }
  if (is_drawn_after_minus(g))
    return figures_after("-", figures_of(engine, *inner_of(g), notation, edge_values));
  if (const Presentation* own = g.presentation()) {
    std::vector<Figure> figures = own->figures(engine, notation);
    if (edge_values != EdgeValues::none) {
      write_on_edges(engine.store(), own->edge_values(engine, edge_values), notation, figures);
    }
    if (!figures.empty()) return figures;
  }
  return {TextFigure{brief_form(engine, g, notation, limits::printed_characters_at_prompt)}};
}

}  // namespace upstar
