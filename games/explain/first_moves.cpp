#include "games/explain/first_moves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

void explain_losing_start(Working& working, Player player) {
  working.step("first move",
               fmt::format("{}, going first, loses: {} has a winning reply to every move.",
                           name_of(player), name_of(opponent(player))));
}

Explanation conclude_with_winner(Working& working, Outcome result) {
  working.step("conclusion", fmt::format("So {}.", in_words(result)));
  return {std::string(letter_of(result)), working.steps()};
}

}  // namespace

void explain_winning_start(Working& working, const Position& g, Player player) {
  std::string how;
  try {
    // The move is all that this working has to show, so it is worth a longer wait.
    const Guard::Allowance allowance(working.engine().guard(),
                                     5 * Guard::Allowance::a_second_or_so);
    const Move move = winning_moves_beside(working.engine(), g, player, {}).at(0);
    how = fmt::format(": {} → {}", move.action, working.show(*move.result));
  } catch (const TooCostly&) {
    how = ", though naming the move would take too long";
  }
  working.step("first move", fmt::format("{}, going first, wins{}.", name_of(player), how));
}

Outcome explain_first_moves(Working& working, const Position& g) {
  const Outcome result = outcome(working.engine(), g);
  const auto pairs = cancel_pairs(working.engine(), g);
  if (pairs) working.by_cancelling(*pairs);
  if (!pairs || !pairs->rest->is_value_within_reach(working.engine())) {
    working.step("search", fmt::format("{} is too large to find its value quickly, but the winner "
                                       "can be found without it.",
                                       working.show(pairs ? *pairs->rest : g)));
  }
  for (const Player player : players) {
    if (wins_moving_first(player, result)) {
      explain_winning_start(working, g, player);
    } else {
      explain_losing_start(working, player);
    }
  }
  return result;
}

Explanation explain_winner(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  return conclude_with_winner(working, explain_first_moves(working, g));
}

Explanation explain_misere_winner(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  working.step("misere", "In misère play whoever moves last loses, so values do not apply.");
  const Outcome result = misere_outcome(engine, g);
  for (const Player player : players) {
    if (!wins_moving_first(player, result)) {
      explain_losing_start(working, player);
    } else if (const Moves moves = misere_winning_moves(engine, g, player); moves.empty()) {
      working.step("first move", fmt::format("{}, going first, wins: there is no move to make.",
                                             name_of(player)));
    } else {
      working.list_moves("first move", fmt::format("{}, going first, wins by:", name_of(player)),
                         moves);
    }
  }
  return conclude_with_winner(working, result);
}

void add_chosen_moves(Explanation& explanation, Engine& engine, std::string_view kind,
                      const Moves& moves, Notation notation) {
  // Nim and its kin have listed theirs already.
  if (std::ranges::find(explanation.steps, kind, &Step::rule) != explanation.steps.end()) return;
  Working working(engine, notation);
  if (moves.empty()) {
    working.step("answer", fmt::format("So there is no {} move.", kind));
  } else {
    working.list_moves(
        "answer", fmt::format("So the {} {}:", kind, moves.size() == 1 ? "move is" : "moves are"),
        moves);
  }
  explanation.steps.push_back(working.steps().front());
}

}  // namespace upstar
