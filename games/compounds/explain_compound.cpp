#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/compounds/explain.hpp"
#include "games/compounds/laws.hpp"

namespace upstar::compounds {
namespace {

std::string_view rules_of(Kind kind) {
  switch (kind) {
    case Kind::conjunctive:
      return "In a conjunctive sum you must move in every game at once, so you lose as soon as "
             "any one of them has no move for you.";
    case Kind::selective:
      return "In a selective sum you move in as many of the games as you like, and in at least "
             "one.";
    case Kind::product:
      break;
  }
  return "In a product G × H you pick a move from G to A and a move from H to B, and leave "
         "A × H + G × B − A × B. Left picks two moves of one player, and Right picks one of "
         "each player's.";
}

std::string_view statement_of(Law law) {
  switch (law) {
    case Law::least_heap:
      return "These are Nim heaps. A move can make the least of them any smaller size, so they "
             "play just like the least heap.";
    case Law::total_heap:
      return "These are Nim heaps. A move can lower their total by any amount, so they play just "
             "like one heap with all the counters.";
    case Law::least_count:
      return "These are integers, and each counts spare moves. A player has only as many as he or "
             "she has in every game.";
    case Law::number_sum:
      return "These are numbers, in which every move costs the player who makes it. So nobody "
             "moves in two at once, and they add as usual.";
    case Law::numbers:
      return "For numbers this is the usual product.";
    case Law::copies:
      return "The product of an integer n and any game is n copies of that game.";
    case Law::nimbers:
      return "The product of impartial games has the nim-product of their nim-values.";
    case Law::distribution:
      break;
  }
  return "The product distributes over sums.";
}

void write_reduction(Working& working, const Compound& compound, const Reduction& reduction) {
  Engine& engine = working.engine();
  working.step("law", statement_of(reduction.law));
  if (reduction.law == Law::nimbers) {
    const auto nim_value = [&](const PositionPtr& g) {
      return working.show(*engine.store().as_nimber(g->value(engine)));
    };
    const std::string m = nim_value(compound.components[0]);
    const std::string n = nim_value(compound.components[1]);
    working.step("law", fmt::format("Those are {0} and {1}, and nim_product({0}, {1}) = {2}.", m, n,
                                    nim_value(reduction.simpler)));
  } else if (!is_bare_value(*reduction.simpler)) {
    working.step("law", fmt::format("So this equals {}.", working.show(*reduction.simpler)));
    working.by_position(*reduction.simpler);
  }
}

}  // namespace

bool explain_winner_of_sum(Working& working, const Compound& sum) {
  Engine& engine = working.engine();
  if (sum.kind == Kind::selective) {
    const auto is_lost = [&](const PositionPtr& g) {
      return outcome(engine, *g) == Outcome::previous;
    };
    const bool are_all_lost = std::ranges::all_of(sum.components, is_lost);
    working.list("selective",
                 "With impartial games, the winner moves in every game that the first player "
                 "wins, and in no other. So the second player wins only by winning them all:",
                 sum.components.size(), [&](std::size_t index) {
                   const Position& g = *sum.components[index];
                   return fmt::format("in {}, {}", working.show(g), in_words(outcome(engine, g)));
                 });
    return are_all_lost;
  }
  const Integer least = least_remoteness(engine, sum.components);
  working.step("conjunctive",
               fmt::format("With impartial games, the one that ends first decides: the one of "
                           "least remoteness. Here the least is {}, which is {} player wins.",
                           working.show(least),
                           least.is_odd() ? "odd, so the first" : "even, so the second"));
  return !least.is_odd();
}

void explain_compound(Working& working, const Position& g) {
  Engine& engine = working.engine();
  const Compound compound = *as_compound(g);
  working.step("compound", rules_of(compound.kind));
  if (const std::optional<Reduction> reduction = reduction_of(engine, compound)) {
    return write_reduction(working, compound, *reduction);
  }
  if (compound.kind != Kind::product && are_plainly_impartial(engine, compound.components)) {
    if (explain_winner_of_sum(working, compound)) return;
    working.step("compound", "The value itself needs the moves.");
  }
  working.by_moves(g);
}

}  // namespace upstar::compounds
