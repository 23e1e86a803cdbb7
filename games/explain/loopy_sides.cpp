#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/explain/lettered_graph.hpp"
#include "games/explain/loopy.hpp"
#include "values/loopy/notation.hpp"
#include "values/loopy/values.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

constexpr std::size_t most_sidled = 6;
constexpr std::size_t most_sidled_in_a_sum = 2;  // where the terms tell more
constexpr std::size_t most_sidling_rounds = 5;

std::string show_side(const Working& working, loopy::Form side) {
  return brief_text(working.store(), side, working.notation());
}

void write_sidling(Working& working, const LetteredGraph& lettered, const loopy::Graph& graph,
                   Player favoured) {
  constexpr std::size_t longest_round = 30;
  const bool is_on = favoured == Player::left;
  const loopy::Sidling sidling = sidle(working.store(), graph, favoured, most_sidling_rounds);
  Step::Layout layout{
      .lead = is_on ? "For the onside, start every letter at on, the best for Left. Each round "
                      "puts the last values into the equations:"
                    : "For the offside, start from off, the best for Right:"};
  for (loopy::Node node = 0; node < graph.size(); ++node) {
    if (graph.known(node) != nullptr) continue;
    std::vector<std::string> values;
    for (const auto& round : sidling.rounds) {
      std::string value = show_side(working, round[node]);
      if (character_count(value) > longest_round) break;
      values.push_back(std::move(value));
    }
    if (!sidling.has_settled || values.size() < sidling.rounds.size()) values.emplace_back("…");
    layout.items.push_back(
        {fmt::format("{}: {}", lettered.name(working, node), fmt::join(values, ", "))});
  }
  const std::string_view name = is_on ? "onside" : "offside";
  const std::string side = show_side(
      working, loopy_value(working.engine(), *lettered.positions().front()).side(favoured));
  layout.closing =
      sidling.has_settled
          ? fmt::format("A further round changes nothing, so the {} is {}.", name, side)
          : fmt::format(
                "These have not settled. They {} towards the {} solution of the "
                "equations, in which A is {}: that is the {}.",
                is_on ? "fall" : "rise", is_on ? "greatest" : "least", side, name);
  working.lay_out("sidling", std::move(layout));
}

// False, having written nothing, if the game is too large.
bool explain_by_sidling(Working& working, const Position& g, std::size_t most) {
  const auto lettered = LetteredGraph::of(working.engine(), g, most);
  if (!lettered) return false;
  loopy::Graph graph;
  Positions worked_out;
  for (const PositionPtr& position : lettered->positions()) {
    const loopy::Node node = graph.size();
    if (is_loopy(*position)) {
      graph.add(lettered->graph().options(node, Player::left),
                lettered->graph().options(node, Player::right));
      continue;
    }
    graph.add_known(position->value(working.engine()));
    if (!is_bare_value(*position)) worked_out.push_back(position);
  }
  try {
    const Guard::Allowance allowance(working.engine().guard());
    Working draft = working;
    lettered->write_equations(draft);
    if (!worked_out.empty()) {
      draft.list_positions("short", "The short options have these values:", worked_out,
                           [&](const Position& each) { return draft.show_with_value(each); });
    }
    for (const Player favoured : players) write_sidling(draft, *lettered, graph, favoured);
    working.adopt(draft);
    return true;
  } catch (const TooCostly&) {
    return false;
  }
}

std::string with_loopy_value(const Working& working, const std::string& text, const Position& g) {
  const std::string value = show_loopy(working, loopy_value(working.engine(), g));
  return value == working.show(g) ? text : text + " = " + value;
}

void explain_by_loopy_terms(Working& working, const Position& g, const Positions& terms) {
  working.list_positions(
      "terms", "The terms of the sum have these values:", terms,
      [&](const Position& term) { return with_loopy_value(working, working.show(term), term); });
  const loopy::Game total = loopy_value(working.engine(), g);
  working.step("sum",
               fmt::format("With draws given to Left, their onsides add up to {}. With "
                           "draws given to Right, their offsides add up to {}.",
                           show_side(working, total.onside), show_side(working, total.offside)));
}

void explain_by_loopy_moves(Working& working, const Position& g) {
  working.lay_out("moves",
                  {.lead = fmt::format("The sidling of {} cannot be shown whole. Its value is that "
                                       "of the braces round the values of its options.",
                                       working.show(g)),
                   .figures = working.small_figures(g)});
  PositionPtr next_to_explain;
  for (const Player player : players) {
    const Moves moves = distinct_moves(working.engine(), g, player);
    const auto item = [&](std::size_t index) {
      const PositionPtr& result = moves[index].result;
      if (!next_to_explain && !is_bare_value(*result) && !is_loopy_value(*result) &&
          result->identity(working.engine()) != g.identity(working.engine())) {
        next_to_explain = result;
      }
      Step::Item line = working.item_of(g, player, moves[index]);
      line.text = with_loopy_value(working, line.text, *result);
      return line;
    };
    working.lay_out("moves", {.lead = fmt::format("{} {}", name_of(player),
                                                  moves.empty() ? "has no move." : "can:"),
                              .items = Working::items(moves.size(), item)});
  }
  if (next_to_explain) working.point_to(*next_to_explain);
}

}  // namespace

std::string show_loopy(const Working& working, loopy::Game g) {
  constexpr std::size_t longest_value = 100;
  return brief_text(working.store(), g, working.notation(), longest_value);
}

void explain_sides(Working& working, const Position& g) {
  Engine& engine = working.engine();
  loopy_value(engine, g);  // a fault in the game is then no fault of the working
  working.step("loopy",
               "In a loopy game, play that never ends is a draw. So it has two sides: the onside "
               "is its value if draws go to Left, and the offside if they go to Right.");
  const Positions terms = g.shape() == Shape::other ? g.parts(engine) : terms_of(engine, g);
  if (terms.size() > 1) {
    explain_by_loopy_terms(working, g, terms);
    explain_by_sidling(working, g, most_sidled_in_a_sum);
  } else if (!explain_by_sidling(working, g, most_sidled)) {
    try {
      explain_by_loopy_moves(working, g);
    } catch (const TooCostly&) {
      working.step("moves", "Those are too hard to list.");
    }
  }
}

Explanation explain_loopy_value(Engine& engine, const Position& g, Notation notation) {
  constexpr std::size_t longest_value = 400;
  Working working(engine, notation);
  explain_sides(working, g);
  const loopy::Game value = loopy_value(engine, g);
  const std::string_view kind = value.short_value()                 ? ", with no loop left in it"
                                : is_stopper(engine.store(), value) ? ", as the two sides agree"
                                                                    : "";
  return working.conclude(brief_text(engine.store(), value, notation, limits::printed_characters),
                          fmt::format("The value is {}{}. On its own, {}.",
                                      brief_text(engine.store(), value, notation, longest_value),
                                      kind, in_words(outcome(engine.store(), value))));
}

}  // namespace upstar
