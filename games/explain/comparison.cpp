#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/first_moves.hpp"
#include "games/explain/loopy.hpp"
#include "games/explain/proof.hpp"
#include "games/infinite.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

std::string as_written(const Working& working, const Position& g) {
  return g.shape() == Shape::sum && members_of(g).size() <= Working::most_listed
             ? working.show_sum(Positions(members_of(g).begin(), members_of(g).end()))
             : working.show(g);
}

// "{0|↑*} − (↑ + ↑)".
std::string difference_text(const Working& working, const Position& g, const Position& h) {
  const std::string subtracted = as_written(working, h);
  const bool is_bracketed = h.shape() == Shape::sum || h.shape() == Shape::ordinal_sum ||
                            subtracted.starts_with('-') || subtracted.starts_with("±") ||
                            (is_bare_value(h) && subtracted.find('+') != std::string::npos &&
                             !subtracted.starts_with('{'));
  return fmt::format("{} − {}", as_written(working, g),
                     is_bracketed ? "(" + subtracted + ")" : subtracted);
}

bool is_plain_zero(const Position& g) {
  return g.shape() == Shape::value && plain_value_of(g).is_zero();
}

// The values of both are known.
Outcome outcome_of_difference(Engine& engine, const Position& g, const Position& h) {
  return outcome_of(!engine.store().leq(g.value(engine), h.value(engine)),
                    !engine.store().leq(h.value(engine), g.value(engine)));
}

// "½ − ¼ = ¼".
std::string difference_of_values(const Working& working, Value g, Value h) {
  if (h.is_zero()) return working.show(g);
  std::string text = difference_text(working, *value_position(g), *value_position(h));
  try {
    const Guard::Allowance allowance(working.engine().guard());
    return text + " = " + working.show(working.store().subtract(g, h));
  } catch (const TooCostly&) {
    return text;
  }
}

// `where` is empty, or names the game.
void write_winning_start(Working& working, const Position& g, const Position& h, Player player,
                         std::string_view where) {
  Engine& engine = working.engine();
  const std::string start = fmt::format("{}, going first{}, wins", name_of(player), where);
  if (auto move = DifferenceGame(working, g, h).winning_start(player)) {
    return working.lay_out("first move", {.lead = start + ":", .items = *std::move(move)});
  }
  // A move in the values can be at hand when none in the positions is.
  const DifferenceGame values(working, *value_position(g.value(engine)),
                              *value_position(h.value(engine)));
  auto move = is_bare_value(g) && is_bare_value(h) ? std::nullopt : values.winning_start(player);
  if (!move) return working.step("first move", start + ".");
  working.lay_out("first move",
                  {.lead = fmt::format("{}. In the game {}, which is equal:", start, values.text()),
                   .items = *std::move(move)});
}

void write_losing_start(Working& working, const DifferenceGame& game, Player player) {
  const std::string start = fmt::format("{}, going first, loses", name_of(player));
  auto lines = game.losing_starts(player);
  if (!lines) {
    working.step("first move", start + ", though the replies would take too long to list.");
  } else if (lines->empty()) {
    working.step("first move", start + ": there is no move to make.");
  } else {
    working.lay_out("first move",
                    {.lead = fmt::format("{}, as {} has a winning reply to each move:", start,
                                         name_of(opponent(player))),
                     .items = *std::move(lines)});
  }
}

void introduce_difference(Working& working, const Position& g, const Position& h,
                          const DifferenceGame& game) {
  std::string lead;
  if (is_plain_zero(h)) {
    lead = fmt::format("To compare a game with 0, see who wins it. So play {}.", game.text());
  } else {
    const std::string written = difference_text(working, g, h);
    lead = fmt::format(
        "To compare two games, play their difference: {}. In the game that is "
        "subtracted the players swap roles{}.",
        written, written == game.text() ? "" : ", so this is " + game.text());
  }
  working.lay_out("difference", {.lead = lead, .figures = game.figures()});
  working.step("rule", "Left wins by leaving a game ≥ 0, and Right by leaving one ≤ 0.");
}

std::string_view consequence_of(Relation relation) {
  switch (relation) {
    case Relation::greater:
      return "In any sum, Left would rather have the first game, and Right the second.";
    case Relation::less:
      return "In any sum, Left would rather have the second game, and Right the first.";
    case Relation::confused:
      return "Which of them a player would rather have depends on the rest of the sum.";
    case Relation::equal:
      break;
  }
  return "Either can replace the other in any sum without changing who wins.";
}

// The usual slip is in one part of a sum.
void list_terms(Working& working, const Position& side, std::string_view name) {
  Positions terms = terms_of(working.engine(), side);
  if (terms.size() < 2) terms = side.parts(working.engine());
  const auto is_bare = [](const PositionPtr& term) { return is_bare_value(*term); };
  if (terms.size() < 2 || std::ranges::all_of(terms, is_bare)) return;
  std::vector<std::pair<PositionPtr, std::size_t>> runs;
  for (const PositionPtr& term : terms) {
    if (runs.empty() || runs.back().first != term) runs.emplace_back(term, 0);
    ++runs.back().second;
  }
  working.list("parts", fmt::format("The parts of the {} side:", name), runs.size(),
               [&](std::size_t index) {
                 const auto& [term, copies] = runs[index];
                 return (copies == 1 ? "" : fmt::format("{} copies of ", copies)) +
                        working.show_with_value(*term);
               });
}

Explanation concluded(Working& working, Outcome of_difference, const Position& g,
                      const Position& h) {
  const Relation relation = relation_of(of_difference);
  return working.conclude(
      std::string(symbol_of(relation)),
      fmt::format("So {}, which means that {}. {}", in_words(of_difference),
                  verdict_text(as_written(working, g), relation, as_written(working, h)),
                  consequence_of(relation)));
}

bool are_values_within_reach(Engine& engine, const Position& g, const Position& h) {
  return g.is_value_within_reach(engine) && h.is_value_within_reach(engine);
}

Explanation compare_by_search(Working& working, const PositionPtr& g, const PositionPtr& h) {
  const PositionPtr difference = difference_position(working.engine(), *g, *h);
  working.step("difference", fmt::format("To compare two games, play their difference: {}.",
                                         working.show(*difference)));
  return concluded(working, explain_first_moves(working, *difference), *g, *h);
}

void witness_by_search(Working& working, const PositionPtr& g, const PositionPtr& h) {
  const PositionPtr difference = difference_position(working.engine(), *g, *h);
  const Outcome result = outcome(working.engine(), *difference);
  working.step("relation",
               fmt::format("In fact {}: in their difference, {}.",
                           verdict_text(working.show(*g), relation_of(result), working.show(*h)),
                           in_words(result)));
  for (const Player player : players) {
    if (wins_moving_first(player, result)) explain_winning_start(working, *difference, player);
  }
}

}  // namespace

std::string verdict_text(std::string_view g, Relation relation, std::string_view h) {
  return fmt::format("{} {} {}", g,
                     relation == Relation::confused ? "is confused with" : symbol_of(relation), h);
}

Explanation explain_comparison(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                               Notation notation) {
  if (infinite::has_infinite(*g, *h)) return infinite::explain_comparison(engine, *g, *h, notation);
  if (has_loopy(*g, *h)) return explain_loopy_comparison(engine, *g, *h, notation);
  Working working(engine, notation);
  compare(engine, *g, *h);  // whatever values this needs are then known
  if (!are_values_within_reach(engine, *g, *h)) return compare_by_search(working, g, h);
  const DifferenceGame game(working, *g, *h);
  const Outcome result = outcome_of_difference(engine, *g, *h);
  introduce_difference(working, *g, *h, game);
  for (const Player player : players) {
    if (wins_moving_first(player, result)) {
      write_winning_start(working, *g, *h, player, "");
    } else {
      write_losing_start(working, game, player);
    }
  }
  return concluded(working, result, *g, *h);
}

std::vector<Step> comparison_witness(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                                     Notation notation) {
  if (infinite::has_infinite(*g, *h))
    return infinite::explain_comparison(engine, *g, *h, notation).steps;
  if (has_loopy(*g, *h)) return loopy_comparison_witness(engine, *g, *h, notation);
  Working working(engine, notation);
  if (!are_values_within_reach(engine, *g, *h)) {
    witness_by_search(working, g, h);
    return working.steps();
  }
  const Value first = g->value(engine);
  const Value second = h->value(engine);
  const Outcome result = outcome_of_difference(engine, *g, *h);
  working.step(
      "relation",
      fmt::format("In fact {}: in the difference {}, {}.",
                  verdict_text(working.show(first), relation_of(result), working.show(second)),
                  difference_of_values(working, first, second), in_words(result)));
  for (const Player player : players) {
    if (!wins_moving_first(player, result)) continue;
    write_winning_start(working, *g, *h, player, " in " + DifferenceGame(working, *g, *h).text());
  }
  try {
    const Guard::Allowance allowance(engine.guard());
    list_terms(working, *g, "left");
    list_terms(working, *h, "right");
  } catch (const TooCostly&) {
    working.step("parts", "The parts are too many, or too large, to list with their values.");
  }
  return working.steps();
}

}  // namespace upstar
