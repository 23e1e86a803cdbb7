#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/explain/binary_table.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/first_moves.hpp"
#include "games/explain/loopy.hpp"
#include "games/explain/move_lists.hpp"
#include "games/misere.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

// The heaps that are not empty. There are none unless g plays just like Nim.
std::vector<Integer> nim_heaps_in(Engine& engine, const Position& g) {
  std::vector<Integer> heaps;
  for (const PositionPtr& part : parts_or_whole(engine, g)) {
    const std::optional<Integer> heap = as_nim_heap(engine, *part);
    if (!heap) return {};
    if (!heap->is_zero()) heaps.push_back(*heap);
  }
  return heaps;
}

void write_boutons_rule(Working& working, const std::vector<Integer>& heaps) {
  working.step("misere nim",
               "This is Nim, so Bouton's rule applies: leave a nim-sum of 0, as in normal play, "
               "unless that leaves no heap of 2 or more. Then leave an odd number of heaps of 1.");
  const auto singles = static_cast<std::size_t>(std::ranges::count(heaps, Integer(1)));
  const std::size_t large = heaps.size() - singles;
  if (large == 0) {
    return working.step(
        "misere nim",
        fmt::format("Here there is nothing but {} of 1, so each move takes one. That number is {}, "
                    "so the {} player takes the last.",
                    counted(singles, "heap"), singles % 2 == 0 ? "even" : "odd",
                    singles % 2 == 0 ? "second" : "first"));
  }
  if (large == 1) {
    return working.step(
        "misere nim",
        singles == 0
            ? "Here there is just one heap. Cutting it down to 1 leaves the last move to the "
              "opponent."
            : fmt::format("Here just one heap has 2 or more, beside {} of 1. Cutting it down to {} "
                          "leaves an odd number of those.",
                          counted(singles, "heap"), singles % 2 == 0 ? 1 : 0));
  }
  std::vector<std::string> labels;
  Integer nim_sum;
  for (const Integer& heap : heaps) {
    working.engine().guard().poll();
    labels.push_back(working.show(heap));
    nim_sum ^= heap;
  }
  working.lay_out(
      "nim-sum",
      {.lead = fmt::format("Here {} heaps have 2 or more, so one such heap will remain. Add the "
                           "sizes in binary without carrying:",
                           large),
       .table = binary_table(labels, heaps),
       .closing = nim_sum.is_zero() ? "The nim-sum is 0, and any move would change it."
                                    : fmt::format("The nim-sum is {}, so some move makes it 0.",
                                                  working.show(nim_sum))});
}

void write_misere_start(Working& working, const Position& g, std::optional<Player> player,
                        bool wins, const Moves& moves) {
  const std::string start =
      player ? fmt::format("{}, going first,", name_of(*player)) : "Whoever goes first";
  if (!wins) {
    working.step("first move", start + " loses: there is a winning reply to every move.");
  } else if (moves.empty()) {
    working.step("first move", start + " wins: there is no move to make.");
  } else {
    working.list_moves("first move", start + " wins by:", g, player, moves);
  }
}

}  // namespace

Explanation explain_misere_winner(Engine& engine, const Position& g, Notation notation) {
  if (is_loopy(g)) return explain_loopy_outcome(engine, g, Convention::misere, notation);
  Working working(engine, notation);
  const Outcome result = misere_outcome(engine, g);
  working.step("misere", "In misère play whoever moves last loses, so values do not apply.");
  if (const std::vector<Integer> heaps = nim_heaps_in(engine, g); !heaps.empty()) {
    write_boutons_rule(working, heaps);
  } else if (!misere::explain_by_theory(working, g)) {
    working.step("search", "The winner is found by trying every line of play.");
  }
  PerPlayer<Moves> moves;
  bool are_shared = result == Outcome::next || result == Outcome::previous;
  try {
    const Guard::Allowance allowance(engine.guard(), 5 * Guard::Allowance::a_second_or_so);
    for (const Player player : players) {
      if (wins_moving_first(player, result))
        moves[player] = misere_winning_moves(engine, g, player);
    }
    are_shared = are_shared && are_same_moves(engine, moves.left, moves.right);
  } catch (const TooCostly&) {
    working.step("first move", "Naming the winning moves would take too long.");
    return conclude_with_winner(working, result);
  }
  if (are_shared) {
    write_misere_start(working, g, std::nullopt, result == Outcome::next, moves.left);
  } else {
    for (const Player player : players) {
      write_misere_start(working, g, player, wins_moving_first(player, result), moves[player]);
    }
  }
  return conclude_with_winner(working, result);
}

}  // namespace upstar
