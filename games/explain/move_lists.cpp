#include "games/explain/move_lists.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/loopy.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

std::string heading_of_moves(std::string_view kind, std::optional<Player> player,
                             std::size_t count) {
  if (count == 0) {
    return player ? fmt::format("{} has no {} move.", name_of(*player), kind)
                  : fmt::format("There is no {} move.", kind);
  }
  return fmt::format("{} {} {}:", player ? fmt::format("{}'s", name_of(*player)) : "The", kind,
                     count == 1 ? "move is" : "moves are");
}

// The value, or else the form.
std::string result_for_moves(Engine& engine, const Position& g, Notation notation) {
  return g.is_value_within_reach(engine)
             ? brief_text(engine.store(), g.value(engine), notation, limits::printed_characters)
             : brief_form(engine, g, notation, limits::printed_characters);
}

Explanation followed_by_moves(Explanation explanation, Working working, std::string_view kind,
                              const Position& g, std::optional<Player> asked,
                              Moves (*select)(Engine&, const Position&, Player)) {
  list_chosen_moves(working, kind, g, asked,
                    [&](Player player) { return select(working.engine(), g, player); });
  explanation.steps.insert(explanation.steps.end(), working.steps().begin(), working.steps().end());
  return explanation;
}

}  // namespace

bool are_same_moves(Engine& engine, const Moves& lefts, const Moves& rights) {
  return std::ranges::equal(lefts, rights, [&](const Move& ours, const Move& theirs) {
    engine.guard().poll();
    return ours.action == theirs.action &&
           ours.result->identity(engine) == theirs.result->identity(engine);
  });
}

std::optional<std::string_view> place_of_bare_choice(std::string_view action) {
  if (action.find(';') != std::string_view::npos) return std::nullopt;  // several moves at once
  const std::size_t comma = action.rfind(", ");
  const bool has_place = comma != std::string_view::npos;
  const std::string_view last = has_place ? action.substr(comma + 2) : action;
  if (last != "make the only move" && !last.starts_with("choose option ")) return std::nullopt;
  return action.substr(0, has_place ? comma : 0);
}

void list_chosen_moves(Working& working, std::string_view kind, const Position& g,
                       std::optional<Player> asked, const MovesOfPlayer& moves_of) {
  const auto list = [&](std::optional<Player> player, const Moves& moves) {
    working.list_moves(kind, heading_of_moves(kind, player, moves.size()), g, player, moves);
  };
  if (asked) return list(asked, moves_of(*asked));
  const PerPlayer<Moves> moves{moves_of(Player::left), moves_of(Player::right)};
  if (are_same_moves(working.engine(), moves.left, moves.right)) {
    return list(std::nullopt, moves.left);
  }
  for (const Player player : players) list(player, moves[player]);
}

Explanation explain_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                          Notation notation) {
  Working working(engine, notation);
  working.lay_out("moves",
                  {.lead = fmt::format("The moves in {} follow from its rules, and need no "
                                       "working. Those that lead to the same position "
                                       "count once.",
                                       working.show(g)),
                   .figures = working.small_figures(g)});
  return followed_by_moves({result_for_moves(engine, g, notation), {}}, working, "legal", g, asked,
                           distinct_moves);
}

Explanation explain_winning_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                                  Notation notation, Audience audience) {
  Explanation explanation = explain_outcome(engine, g, notation, audience);
  // Nim and its kin have listed theirs already.
  if (g.shape() == Shape::other &&
      std::ranges::find(explanation.steps, "winning", &Step::rule) != explanation.steps.end()) {
    return explanation;
  }
  Working working(engine, notation);
  working.step(
      "rule",
      is_loopy(g)
          ? "A move wins if it leaves the opponent lost. To make progress, it must also be "
            "one that can never be undone, or one that wins as soon as any."
          : "A move wins for Left if it leaves a game ≥ 0, and for Right if it leaves one ≤ 0.");
  return followed_by_moves(std::move(explanation), working, "winning", g, asked, winning_moves);
}

Explanation explain_best_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                               Notation notation) {
  Working working(engine, notation);
  for (const Player player : players) {
    if (asked && player != *asked) continue;
    const Moves moves = distinct_moves(engine, g, player);
    const auto item = [&](std::size_t index) {
      Step::Item line = working.item_of(g, player, moves[index]);
      const std::string value = show_loopy(working, loopy_value(engine, *moves[index].result));
      if (value != working.show(*moves[index].result)) line.text += " = " + value;
      return line;
    };
    if (moves.empty()) continue;
    working.lay_out("moves", {.lead = fmt::format("{} can:", name_of(player)),
                              .items = Working::items(moves.size(), item)});
  }
  working.step("rule",
               "A move is best unless another leaves a greater value, for Left, or a lesser one, "
               "for Right. Moves whose values are confused can both be best.");
  return followed_by_moves({result_for_moves(engine, g, notation), {}}, working, "best", g, asked,
                           best_moves);
}

}  // namespace upstar
