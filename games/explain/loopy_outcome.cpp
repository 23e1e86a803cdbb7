#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "games/analysis.hpp"
#include "games/explain/lettered_graph.hpp"
#include "games/explain/loopy.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

std::string_view verb_of(loopy::Result result) {
  return std::array{"loses", "draws", "wins"}[static_cast<std::size_t>(result)];
}

void write_backward_analysis(Working& working, const LetteredGraph& lettered,
                             Convention convention) {
  lettered.write_equations(working);
  Step::Table table{.rows = {{"", "Left to move", "Right to move"}}, .has_heading = true};
  bool has_short = false;
  for (loopy::Node node = 0; const PositionPtr& g : lettered.positions()) {
    const PerPlayer<loopy::Verdict> verdicts = verdicts_of(working.engine(), *g, convention);
    auto& row = table.rows.emplace_back(1, lettered.name(working, node++));
    has_short = has_short || !is_loopy(*g);
    for (const Player player : players) {
      const auto [result, remoteness] = verdicts[player];
      const bool is_counted = is_loopy(*g) && result != loopy::Result::draw;
      row.push_back(is_counted ? fmt::format("{} in {}", verb_of(result), remoteness)
                               : std::string(verb_of(result)));
    }
  }
  working.lay_out("backward analysis",
                  {.lead = fmt::format("Each number counts the moves until the game ends{}, if the "
                                       "winner hurries and the loser delays:",
                                       has_short ? " or is short" : ""),
                   .table = std::move(table)});
}

// The last step of the analysis, with the best moves first.
void write_each_reply(Working& working, const Position& g, Player player, Convention convention) {
  Engine& engine = working.engine();
  const auto result_of = [&](const Move& move) {
    return loopy_outcome(engine, *move.result, convention).moving_first[opponent(player)];
  };
  Moves moves = distinct_moves(engine, g, player);
  if (moves.empty()) return;
  std::ranges::stable_sort(moves, {}, result_of);
  const auto item = [&](std::size_t index) {
    Step::Item line = working.item_of(g, player, moves[index]);
    line.text +=
        fmt::format(", where {} {}", name_of(opponent(player)), verb_of(result_of(moves[index])));
    return line;
  };
  working.lay_out("moves", {.lead = fmt::format("{} can:", name_of(player)),
                            .items = Working::items(moves.size(), item)});
}

void write_last_step(Working& working, const Position& g, Convention convention) {
  working.lay_out(
      "backward analysis",
      {.lead = fmt::format("The whole graph of {} cannot be shown, so here is the last step alone.",
                           working.show(g)),
       .figures = working.small_figures(g)});
  for (const Player player : players) {
    try {
      const Guard::Allowance allowance(working.engine().guard(),
                                       5 * Guard::Allowance::a_second_or_so);
      write_each_reply(working, g, player, convention);
    } catch (const TooCostly&) {
      working.step("moves", fmt::format("{}'s moves are too hard to list.", name_of(player)));
    }
  }
}

}  // namespace

void explain_loopy_start(Working& working, const Position& g, Player player, Convention convention,
                         std::string_view where) {
  Engine& engine = working.engine();
  const loopy::Result result = loopy_outcome(engine, g, convention).moving_first[player];
  const std::string start =
      fmt::format("{}, going first{}, {}", name_of(player), where,
                  result == loopy::Result::draw ? "cannot win, but can draw" : verb_of(result));
  try {
    const Guard::Allowance allowance(engine.guard(), 5 * Guard::Allowance::a_second_or_so);
    if (g.options(engine, player).empty()) {
      working.step("first move", start + ": there is no move to make.");
    } else if (result == loopy::Result::loss) {
      working.step("first move",
                   fmt::format("{}: {} wins after every move.", start, name_of(opponent(player))));
    } else {
      const Moves moves =
          result == loopy::Result::draw      ? drawing_moves(engine, g, player, convention)
          : convention == Convention::normal ? winning_moves(engine, g, player)
                                             : misere_winning_moves(engine, g, player);
      working.list_moves("first move", start + ":", g, player, {moves.at(0)});
    }
  } catch (const TooCostly&) {
    working.step("first move", start + ", though the moves are too hard to go through.");
  }
}

Explanation explain_loopy_outcome(Engine& engine, const Position& g, Convention convention,
                                  Notation notation) {
  Working working(engine, notation);
  const loopy::Outcome result = loopy_outcome(engine, g, convention);
  working.step(
      "loopy",
      fmt::format("Work backwards from the ends, where a player who cannot move {}. A player wins "
                  "if some move leaves the opponent lost, and loses if every move leaves the "
                  "opponent a win. What this never settles is a draw: play goes on for ever.",
                  convention == Convention::normal ? "loses" : "wins, as this is misère play"));
  if (const auto lettered = LetteredGraph::of(engine, g, Working::most_listed)) {
    write_backward_analysis(working, *lettered, convention);
  } else {
    write_last_step(working, g, convention);
  }
  for (const Player player : players) explain_loopy_start(working, g, player, convention);
  return working.conclude(std::string(letter_of(result)), fmt::format("So {}.", in_words(result)));
}

}  // namespace upstar
