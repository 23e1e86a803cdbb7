#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/first_moves.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

// "↑ is confused with *"
std::string verdict_text(std::string_view g, Relation relation, std::string_view h) {
  return fmt::format("{} {} {}", g,
                     relation == Relation::confused ? "is confused with" : symbol_of(relation), h);
}

// G and H, and the game G − H that decides between them.
class Difference {
 public:
  Difference(Working& working, const PositionPtr& g, const PositionPtr& h)
      : working_(working),
        store_(working.store()),
        g_(g),
        h_(h),
        g_value_(g->value(working.engine())),
        h_value_(h->value(working.engine())),
        outcome_(outcome_of(!store_.leq(g_value_, h_value_), !store_.leq(h_value_, g_value_))) {}

  Outcome outcome() const { return outcome_; }
  bool is_won_by_first(Player player) const { return wins_moving_first(player, outcome_); }

  std::string verdict() const {
    return verdict_text(working_.show(g_value_), relation_of(outcome_), working_.show(h_value_));
  }

  // "↑ − * = ↑*"
  std::string game() const { return show(g_value_, h_value_); }

  std::string going_first(Player player) const {
    const bool wins = is_won_by_first(player);
    const std::string start =
        fmt::format("{}, going first, {}", name_of(player), wins ? "wins" : "loses");
    const auto detail = [&](const PositionPtr& g,
                            const PositionPtr& h) -> std::optional<std::string> {
      try {
        const Guard::Allowance allowance(working_.engine().guard());
        return wins ? winning_move(*g, *h, player) : losing_moves(*g, *h, player);
      } catch (const TooCostly&) {
        return std::nullopt;
      }
    };
    auto found = detail(playable(g_), playable(h_));
    // A move in the values can be at hand when none in the positions is.
    if (!found && wins) found = detail(value_position(g_value_), value_position(h_value_));
    return start + found.value_or(".");
  }

 private:
  std::string show(Value g, Value h) const {
    if (h_value_.is_zero() && h.is_zero()) return working_.show(g);
    const std::string subtracted = working_.show(h);
    const bool is_bracketed = subtracted.starts_with('-') || subtracted.starts_with("±") ||
                              (subtracted.find('+') != std::string::npos && subtracted[0] != '{');
    std::string text = fmt::format("{} − {}", working_.show(g),
                                   is_bracketed ? "(" + subtracted + ")" : subtracted);
    try {
      const Guard::Allowance allowance(working_.engine().guard());
      return text + " = " + working_.show(store_.subtract(g, h));
    } catch (const TooCostly&) {
      return text;
    }
  }

  // Listing every winning move of a very large picture would cost far more than its value did.
  PositionPtr playable(const PositionPtr& side) const {
    constexpr std::size_t longest_played = 2'000;
    Engine& engine = working_.engine();
    const bool is_large =
        brief_form(engine, *side, Notation::ascii, longest_played).size() > longest_played;
    return is_large ? value_position(side->value(engine)) : side;
  }

  static std::string action_of(const Working& working, const Position& from, const Move& move) {
    return !is_bare_form(from)
               ? move.action
               : fmt::format("move {} to {}", working.show(from), working.show(*move.result));
  }

  std::string in_first_game(const Position& g, const Move& move) const {
    return fmt::format("{}, leaving {}", action_of(working_, g, move),
                       show(move.result->value(working_.engine()), h_value_));
  }

  std::string in_second_game(const Position& h, const Move& move, Player player) const {
    return fmt::format("as {} in the subtracted game, {}, leaving {}", name_of(opponent(player)),
                       action_of(working_, h, move),
                       show(g_value_, move.result->value(working_.engine())));
  }

  std::string winning_move(const Position& g, const Position& h, Player player) const {
    Engine& engine = working_.engine();
    const Moves moves = winning_moves_beside(engine, g, player, store_.negate(h_value_));
    if (!moves.empty()) return fmt::format(": {}.", in_first_game(g, moves[0]));
    const Move move =
        winning_moves_beside(engine, h, opponent(player), store_.negate(g_value_)).at(0);
    return fmt::format(": {}.", in_second_game(h, move, player));
  }

  std::string losing_moves(const Position& g, const Position& h, Player player) const {
    const Moves in_g = distinct_moves(working_.engine(), g, player);
    const Moves in_h = distinct_moves(working_.engine(), h, opponent(player));
    if (in_g.empty() && in_h.empty()) return ": there is no move to make.";
    return Working::listing(fmt::format(". Each move leaves a game that {} wins by moving next:",
                                        name_of(opponent(player))),
                            in_g.size() + in_h.size(), [&](std::size_t index) {
                              return index < in_g.size()
                                         ? in_first_game(g, in_g[index])
                                         : in_second_game(h, in_h[index - in_g.size()], player);
                            });
  }

  Working& working_;
  Store& store_;
  PositionPtr g_;
  PositionPtr h_;
  Value g_value_;
  Value h_value_;
  Outcome outcome_;
};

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
  if (terms.size() < 2) return;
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

Explanation concluded(Working& working, Outcome of_difference, std::string_view verdict) {
  const Relation relation = relation_of(of_difference);
  working.step("conclusion", fmt::format("In the difference {}, so {}. {}", in_words(of_difference),
                                         verdict, consequence_of(relation)));
  return {std::string(symbol_of(relation)), working.steps()};
}

bool are_values_within_reach(Engine& engine, const Position& g, const Position& h) {
  return g.is_value_within_reach(engine) && h.is_value_within_reach(engine);
}

Explanation compare_by_search(Working& working, const PositionPtr& g, const PositionPtr& h) {
  const PositionPtr difference = difference_position(working.engine(), *g, *h);
  working.step("difference", fmt::format("To compare two games, play their difference: {}.",
                                         working.show(*difference)));
  const Outcome result = explain_first_moves(working, *difference);
  return concluded(working, result,
                   verdict_text(working.show(*g), relation_of(result), working.show(*h)));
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

Explanation explain_comparison(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                               Notation notation) {
  Working working(engine, notation);
  compare(engine, *g, *h);  // whatever values this needs are then known
  if (!are_values_within_reach(engine, *g, *h)) return compare_by_search(working, g, h);
  const Difference difference(working, g, h);
  for (const PositionPtr& side : {g, h}) {
    const std::string line = working.show_with_value(*side);
    if (line != working.show(*side)) working.step("value", line + ".");
  }
  working.step("difference",
               h->value(engine).is_zero()
                   ? fmt::format("Subtracting 0 changes nothing, so the difference to play is {}.",
                                 difference.game())
                   : fmt::format("To compare two games, play their difference: {}. In the "
                                 "subtracted game the players swap roles.",
                                 difference.game()));
  for (const Player player : players) working.step("first move", difference.going_first(player));
  return concluded(working, difference.outcome(), difference.verdict());
}

std::vector<Step> comparison_witness(Engine& engine, const PositionPtr& g, const PositionPtr& h,
                                     Notation notation) {
  Working working(engine, notation);
  if (!are_values_within_reach(engine, *g, *h)) {
    witness_by_search(working, g, h);
    return working.steps();
  }
  const Difference difference(working, g, h);
  working.step("relation",
               fmt::format("In fact {}: in the difference {}, {}.", difference.verdict(),
                           difference.game(), in_words(difference.outcome())));
  // Plain integers are usually counts, and a move between them would teach nothing.
  const auto is_count = [&](const Position& side) {
    return is_bare_value(side) && engine.store().as_integer(side.value(engine)) != nullptr;
  };
  for (const Player player : players) {
    if (difference.is_won_by_first(player) && !(is_count(*g) && is_count(*h))) {
      working.step("first move", difference.going_first(player));
    }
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
