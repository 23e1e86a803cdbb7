#include "games/explain/first_moves.hpp"

#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/loopy.hpp"
#include "games/explain/measures.hpp"
#include "games/infinite.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {

Explanation conclude_with_winner(Working& working, Outcome result) {
  return working.conclude(std::string(letter_of(result)), fmt::format("So {}.", in_words(result)));
}

void explain_winning_start(Working& working, const Position& g, Player player) {
  const std::string start = fmt::format("{}, going first, wins", name_of(player));
  Moves moves;
  try {
    // The move is all that this working has to show, so it is worth a longer wait.
    const Guard::Allowance allowance(working.engine().guard(),
                                     5 * Guard::Allowance::a_second_or_so);
    moves = winning_moves_beside(working.engine(), g, player, {});
  } catch (const TooCostly&) {
    return working.step("first move", start + ", though naming the move would take too long.");
  }
  working.list_moves("first move", start + ":", g, player, {moves.at(0)});
}

void explain_each_start(Working& working, const Position& g, Outcome result) {
  for (const Player player : players) {
    if (wins_moving_first(player, result)) {
      explain_winning_start(working, g, player);
    } else {
      working.step("first move",
                   fmt::format("{}, going first, loses: {} has a winning reply to every move.",
                               name_of(player), name_of(opponent(player))));
    }
  }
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
  if (const auto* own = dynamic_cast<const HasTheoryOfWinner*>(&g)) own->explain_winner(working);
  explain_each_start(working, g, result);
  return result;
}

Explanation explain_outcome(Engine& engine, const Position& g, Notation notation,
                            Audience audience) {
  if (infinite::is_infinite(g)) return infinite::explain_value(engine, g, notation);
  if (is_loopy(g)) return explain_loopy_outcome(engine, g, Convention::normal, notation);
  std::optional<Explanation> garden = explain_flower_garden(engine, g, notation);
  if (!g.is_value_within_reach(engine)) {
    if (garden) return *garden;
    Working working(engine, notation);
    return conclude_with_winner(working, explain_first_moves(working, g));
  }
  if (!garden) return explain_value(engine, g, notation, audience);
  garden->result =
      brief_text(engine.store(), g.value(engine), notation, limits::printed_characters);
  return *garden;
}

}  // namespace upstar
