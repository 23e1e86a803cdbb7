#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/analysis.hpp"
#include "games/compounds/explain.hpp"
#include "games/explain/move_lists.hpp"

namespace upstar::compounds {
namespace {

std::string_view meaning_of(Length length) {
  return length == Length::remoteness
             ? "The remoteness is the number of moves that a game lasts when the winner hurries "
               "and the loser delays."
             : "The suspense is the number of moves that a game lasts when the winner delays and "
               "the loser hurries.";
}

std::string_view law_of(Kind kind, Length length) {
  if (kind == Kind::conjunctive) {
    return "A conjunctive sum ends with the first of its games, so take the least.";
  }
  return length == Length::remoteness
             ? "In a selective sum the winner's first move serves for all the odd games at once. "
               "Then the loser plays one game at a time. So round each down to an even number, "
               "add those, and add 1 if any was odd."
             : "In a selective sum the winner's first move serves for all the odd games at once. "
               "Then the loser plays every game at each turn. So round each down to an even "
               "number, take the greatest, and add 1 if any was odd.";
}

// A conjunctive sum has its answer without that of a game that lasts much longer.
std::string length_in_words(Working& working, const Position& g, Length length) {
  constexpr std::uint64_t polls = Guard::Allowance::a_second_or_so / Working::most_listed;
  const std::optional<Integer> moves = length_if_quick(working.engine(), g, length, polls);
  return moves ? fmt::format("has {} {}", name_of(length), working.show(*moves))
               : "needs too long a search to show";
}

void by_components(Working& working, const Compound& sum, Length length) {
  working.list("components", "Take each game on its own:", sum.components.size(),
               [&](std::size_t index) {
                 const Position& g = *sum.components[index];
                 return working.show(g) + " " + length_in_words(working, g, length);
               });
  working.step("law", law_of(sum.kind, length));
}

void by_counters(Working& working, const std::vector<Integer>& heaps, const Integer& moves) {
  if (heaps.size() == 1) {
    return working.step("nim",
                        "This plays as one Nim heap, and the only way to win is to take "
                        "all of it.");
  }
  working.step("nim",
               "This is Nim. From a nim-sum of 0, the loser takes one counter from the heap with "
               "the fewest factors of 2, and the winner's reply can take only one. So play lasts "
               "a move for each counter.");
  Integer counters;
  for (const Integer& heap : heaps) counters += heap;
  working.step("nim",
               moves.is_odd()
                   ? fmt::format("Here the nim-sum is not 0. Of the {} counters, the largest "
                                 "winning move takes {} and leaves {}.",
                                 working.show(counters), working.show(counters - moves + 1),
                                 working.show(moves - 1))
                   : fmt::format("Here the nim-sum is 0, and there are {} counters.",
                                 working.show(counters)));
}

void by_options(Working& working, const Position& g, Length length) {
  Engine& engine = working.engine();
  Moves lefts = distinct_moves(engine, g, Player::left);
  // Right has the same game trees to move to, but perhaps by other moves.
  const bool are_shared = are_same_moves(engine, lefts, distinct_moves(engine, g, Player::right));
  const auto mover = are_shared ? std::nullopt : std::optional(Player::left);
  std::vector<std::pair<Integer, Move>> moves;
  for (Move& move : lefts) {
    moves.emplace_back(length_of(engine, *move.result, length), std::move(move));
  }
  std::ranges::stable_sort(
      moves, [&](const auto& a, const auto& b) { return is_preferred(a.first, b.first, length); });
  const auto item = [&](std::size_t index) {
    Step::Item line = working.item_of(g, mover, moves[index].second);
    line.text += fmt::format(", of {} {}", name_of(length), working.show(moves[index].first));
    return line;
  };
  const auto& [best, best_move] = moves.front();
  const bool takes_least = best.is_odd() == (length == Length::suspense);
  working.lay_out(
      "moves", {.lead = fmt::format(
                    "A move wins if it leaves an even {}. Here are {} moves in {}, best first:",
                    name_of(length), mover ? "Left's" : "the", working.show(g)),
                .figures = working.small_figures(g),
                .items = Working::items(moves.size(), item),
                .closing = fmt::format(
                    "{} picks the {}, {}, and the move itself adds 1.",
                    best.is_odd() ? "All are odd, so the loser" : "Of the even numbers, the winner",
                    takes_least ? "least" : "greatest", working.show(best))});
  if (best > 1) working.point_to(*best_move.result, name_of(length));
}

}  // namespace

Explanation explain_length(Engine& engine, const Position& g, Length length, Notation notation) {
  Working working(engine, notation);
  const Integer moves = length_of(engine, g, length);
  working.step("length", meaning_of(length));
  if (moves.is_zero()) {
    working.step("moves", fmt::format("There is no move in {}.", working.show(g)));
  } else if (const std::optional<Compound> sum = compound_with_law(engine, g, length)) {
    by_components(working, *sum, length);
  } else if (const auto heaps = nim_with_law(engine, g, length)) {
    by_counters(working, *heaps, moves);
  } else {
    by_options(working, g, length);
  }
  return working.conclude(
      moves.to_string(),
      fmt::format("So the {} is {}. That is {} player wins.", name_of(length), working.show(moves),
                  moves.is_odd() ? "odd, so the first" : "even, so the second"));
}

}  // namespace upstar::compounds
