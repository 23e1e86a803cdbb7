#include "games/explain/working.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "games/analysis.hpp"
#include "games/explain/move_lists.hpp"
#include "games/presentation.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

constexpr std::size_t longest_shown = 100;

bool is_small(const Figure& figure) {
  constexpr std::size_t longest_side = 12;
  constexpr std::size_t most_edges = 16;
  if (const auto* grid = std::get_if<GridFigure>(&figure)) {
    return !grid->rows.empty() && grid->rows.size() <= longest_side &&
           grid->rows.front().size() <= longest_side;
  }
  if (const auto* graph = std::get_if<GraphFigure>(&figure)) {
    return graph->edges.size() <= most_edges && graph->vertices.size() <= most_edges;
  }
  const auto* sign = std::get_if<TextFigure>(&figure);
  return sign != nullptr && character_count(sign->text) <= longest_side;
}

void respell(Step::Layout& layout, Notation notation) {
  layout.lead = in_notation(layout.lead, notation);
  layout.closing = in_notation(layout.closing, notation);
  for (Step::Item& item : layout.items) item.text = in_notation(item.text, notation);
  if (!layout.table) return;
  for (auto& row : layout.table->rows) {
    for (std::string& cell : row) cell = in_notation(cell, notation);
  }
}

}  // namespace

std::string Working::show(Value g) const {
  return brief_text(store(), g, notation_, longest_shown);
}

std::string Working::show(const Rational& x) const {
  return shortened(to_text(x, notation_), longest_shown, notation_);
}

std::string Working::show(const Position& g) const {
  return brief_form(engine_, g, notation_, longest_shown);
}

std::string Working::show_with_value(const Position& g) const {
  const std::string form = show(g);
  const std::string value = show(g.value(engine_));
  return form == value ? form : form + " = " + value;
}

std::string Working::show_sum(Values terms) const {
  Positions positions;
  for (const Value term : terms) positions.push_back(value_position(term));
  return show_sum(positions);
}

std::string Working::show_sum(const Positions& terms) const {
  if (terms.empty()) return "0";
  std::string text = show(*terms.front());
  for (std::size_t index = 1; index < std::min(terms.size(), most_listed); ++index) {
    const Position& g = *terms[index];
    const std::string term = show(g);
    if (!term.starts_with('-')) {
      text += " + " + term;
    } else if (is_bare_value(g) ? store().as_number(g.value(engine_)) != nullptr
                                : g.shape() == Shape::negative) {
      text += " − " + term.substr(1);
    } else {
      text += " + (" + term + ")";  // the minus of -1↑ belongs to the 1 alone
    }
  }
  return terms.size() <= most_listed ? text : fmt::format("{} + … ({} terms)", text, terms.size());
}

std::vector<Figure> Working::small_figures(const Position& g) const {
  constexpr std::size_t most_figures = 7;
  constexpr std::size_t longest_form = 500;
  if (is_bare_form(g) ||
      brief_form(engine_, g, Notation::ascii, longest_form).size() > longest_form) {
    return {};
  }
  std::vector<Figure> figures = figures_of(engine_, g, notation_);
  const auto is_text = [](const Figure& one) { return std::holds_alternative<TextFigure>(one); };
  if (figures.size() > most_figures || !std::ranges::all_of(figures, is_small) ||
      std::ranges::all_of(figures, is_text)) {
    figures.clear();
  }
  return figures;
}

Step::Item Working::item_of(const Position& from, std::optional<Player> player,
                            const Move& move) const {
  constexpr std::size_t longest_action = 120;
  const std::string result = show(*move.result);
  const std::optional<std::string_view> place = place_of_bare_choice(move.action);
  std::string text;
  if (is_bare_form(from) || (place && place->empty())) {
    text = "move to " + result;
  } else {
    const std::string action = place ? fmt::format("move {}", *place) : move.action;
    text = fmt::format("{} → {}", shortened(action, longest_action, notation_), result);
  }
  return {text, small_figures(*move.result),
          Step::NamedMove{from.shared_from_this(), player, move.action}};
}

std::vector<Step::Item> Working::items(std::size_t count,
                                       const std::function<Step::Item(std::size_t)>& item) {
  std::vector<Step::Item> shown;
  while (shown.size() < std::min(count, most_listed)) shown.push_back(item(shown.size()));
  if (shown.size() < count) shown.push_back({fmt::format("… and {} more", count - shown.size())});
  return shown;
}

Step::Layout Working::listing(std::string_view heading, std::size_t count,
                              const std::function<std::string(std::size_t)>& line) {
  return {.lead = std::string(heading),
          .items = items(count, [&](std::size_t index) { return Step::Item{line(index)}; })};
}

void Working::step(std::string_view rule, std::string_view text,
                   std::optional<Step::Rewrite> rewrite) {
  steps_.push_back({std::string(rule), in_notation(text, notation_), std::move(rewrite)});
}

void Working::lay_out(std::string_view rule, Step::Layout layout,
                      std::optional<Step::Rewrite> rewrite) {
  respell(layout, notation_);
  steps_.push_back({std::string(rule), layout.text(), std::move(rewrite)});
  if (!layout.items.empty() || layout.table || !layout.figures.empty()) {
    steps_.back().layout = std::move(layout);
  }
}

void Working::list(std::string_view rule, std::string_view heading, std::size_t count,
                   const std::function<std::string(std::size_t)>& line) {
  lay_out(rule, listing(heading, count, line));
}

void Working::list_positions(std::string_view rule, std::string_view heading,
                             const Positions& positions,
                             const std::function<std::string(const Position&)>& line) {
  const auto item = [&](std::size_t index) {
    return Step::Item{line(*positions[index]), small_figures(*positions[index])};
  };
  lay_out(rule, {.lead = std::string(heading), .items = items(positions.size(), item)});
}

void Working::list_moves(std::string_view rule, std::string_view heading, const Position& from,
                         std::optional<Player> player, const Moves& moves) {
  const auto item = [&](std::size_t index) { return item_of(from, player, moves[index]); };
  lay_out(rule, {.lead = std::string(heading), .items = items(moves.size(), item)});
}

Value Working::start_from_value(const Position& g) {
  const Value value = g.value(engine_);
  const std::string name = show(value);
  const bool differs_only_in_bars = name.starts_with('{') && g.shape() == Shape::braces &&
                                    g.is_short() && is_canonical(engine_, g);
  if (show(g) != name && !differs_only_in_bars) {
    lay_out("value", {.lead = fmt::format("Start from the value: {} = {}.", show(g), name),
                      .figures = small_figures(g)});
  }
  return value;
}

Explanation Working::conclude(std::string result, std::string_view text) {
  step("conclusion", text);
  return {std::move(result), steps_};
}

Explanation Working::conclude(Value result, std::string_view text) {
  return conclude(brief_text(store(), result, notation_, limits::printed_characters), text);
}

void Working::point_to(const Position& g, std::string_view builtin) {
  const std::string form = brief_form(engine_, g, notation_, 2 * longest_shown);
  const bool is_whole = character_count(form) <= 2 * longest_shown;
  const std::string subject = builtin.empty() ? form : fmt::format("{}({})", builtin, form);
  step("pointer", is_whole ? fmt::format("(To go a level deeper: explain {})", subject)
                           : "(To go a level deeper, explain one of these.)");
}

}  // namespace upstar
