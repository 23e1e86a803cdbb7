#include "web/engine/play/parts.hpp"

#include <algorithm>
#include <cctype>
#include <variant>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/presentation.hpp"

namespace upstar::web {
namespace {

constexpr int most_copies_laid_out = 64;

void add_parts(Engine& engine, const PositionPtr& g, bool is_negated, Positions& parts) {
  engine.guard().poll();
  if (g->shape() == Shape::sum) {
    for (const PositionPtr& term : terms_of(engine, *g)) add_parts(engine, term, is_negated, parts);
  } else if (g->shape() == Shape::negative) {
    add_parts(engine, inner_of(*g), !is_negated, parts);
  } else if (g->shape() == Shape::multiple && copies_in(*g) <= most_copies_laid_out) {
    for (int copy = 0; copy < copies_in(*g).word(); ++copy) {
      add_parts(engine, inner_of(*g), is_negated, parts);
    }
  } else {
    parts.push_back(is_negated ? negative_position(g) : g);
    require_listable(parts.size());
  }
}

void exchange_colours(Ink& ink) {
  if (ink == Ink::blue || ink == Ink::red) ink = ink == Ink::blue ? Ink::red : Ink::blue;
}

void exchange_colours(Figure& figure) {
  if (auto* grid = std::get_if<GridFigure>(&figure)) {
    for (auto& row : grid->rows) {
      for (auto& cell : row) exchange_colours(cell.ink);
    }
  } else if (auto* graph = std::get_if<GraphFigure>(&figure)) {
    for (auto& vertex : graph->vertices) exchange_colours(vertex.ink);
    for (auto& edge : graph->edges) {
      exchange_colours(edge.ink);
      for (char& letter : edge.repeat) {
        if (letter == 'B' || letter == 'R') letter = letter == 'B' ? 'R' : 'B';
      }
    }
  }
}

bool is_in_word(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

}  // namespace

Positions parts_on_table(Engine& engine, const PositionPtr& g) {
  Positions parts;
  add_parts(engine, g, false, parts);
  return parts;
}

std::vector<Figure> figures_of_part(Engine& engine, const Position& part) {
  const bool is_negative = part.shape() == Shape::negative;
  const Presentation* own = (is_negative ? *inner_of(part) : part).presentation();
  if (own == nullptr) return {};
  std::vector<Figure> figures = own->figures(engine, Notation::book);
  if (is_negative) {
    for (Figure& figure : figures) exchange_colours(figure);
  }
  return figures;
}

std::string call_name_of(Engine& engine, const Position& part) {
  constexpr std::size_t longest_name = 40;
  const Position& inner = part.shape() == Shape::negative ? *inner_of(part) : part;
  std::string name = brief_form(engine, inner, Notation::ascii, longest_name);
  name.erase(std::ranges::find_if_not(name, is_in_word), name.end());
  return name;
}

std::size_t find_name(std::string_view action, std::string_view name) {
  std::size_t start = action.find(name);
  for (; start != std::string_view::npos; start = action.find(name, start + 1)) {
    const std::size_t end = start + name.size();
    const bool starts_word = start == 0 || !is_in_word(action[start - 1]);
    if (starts_word && (end == action.size() || !is_in_word(action[end]))) break;
  }
  return start;
}

std::vector<std::size_t> edges_cut_by(const Moves& moves) {
  constexpr std::string_view before_number = "edge ";
  std::vector<std::size_t> edges;
  for (const Move& move : moves) {
    const std::size_t start = move.action.find(before_number) + before_number.size();
    edges.push_back(std::stoul(move.action.substr(start)) - 1);
  }
  return edges;
}

}  // namespace upstar::web
