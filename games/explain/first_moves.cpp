#include "games/explain/first_moves.hpp"

#include <fmt/core.h>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "values/support/errors.hpp"

namespace upstar {

void explain_winning_start(Working& working, const Position& g, Player player) {
  std::string how;
  try {
    const Move move = g.winning_moves(working.engine(), player, {}).at(0);
    how = fmt::format(": {} → {}", move.action, working.show(*move.result));
  } catch (const TooManyOptions&) {
    how = ", but has too many moves to list";
  }
  working.step("first move", fmt::format("{}, going first, wins{}.", name_of(player), how));
}

Outcome explain_first_moves(Working& working, const Position& g) {
  const Outcome result = outcome(working.engine(), g);
  working.step("search", fmt::format("{} is too large to find its value quickly, but the winner "
                                     "can be found without it.",
                                     working.show(g)));
  for (const Player player : players) {
    if (wins_moving_first(player, result)) {
      explain_winning_start(working, g, player);
    } else {
      working.step("first move", fmt::format("{}, going first, loses: {} has a winning reply to "
                                             "every move.",
                                             name_of(player), name_of(opponent(player))));
    }
  }
  return result;
}

Explanation explain_winner(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const Outcome result = explain_first_moves(working, g);
  working.step("conclusion", fmt::format("So {}.", in_words(result)));
  return {std::string(letter_of(result)), working.steps()};
}

}  // namespace upstar
