#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/lettered_graph.hpp"
#include "games/explain/loopy.hpp"
#include "values/loopy/notation.hpp"
#include "values/loopy/values.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

// The other side is made the same in both, so that it has no say.
Relation relation_on_side(Store& store, loopy::Game g, loopy::Game h, Player favoured) {
  const bool is_on = favoured == Player::left;
  const loopy::Form other = named(store, is_on ? loopy::Name::off : loopy::Name::on).onside;
  const auto alone = [&](loopy::Game whole) {
    return is_on ? loopy::Game(whole.onside, other) : loopy::Game(other, whole.offside);
  };
  return compare(store, alone(g), alone(h));
}

void write_starts(Working& working, const PositionPtr& g, const PositionPtr& h, bool shows_losses) {
  const bool is_zero = h->shape() == Shape::value && plain_value_of(*h).is_zero();
  const PositionPtr difference = is_zero ? g : sum_position({g, negative_position(h)});
  const loopy::Outcome result = loopy_outcome(working.engine(), *difference);
  for (const Player player : players) {
    if (!shows_losses && result.moving_first[player] == loopy::Result::loss) continue;
    explain_loopy_start(working, *difference, player, Convention::normal,
                        " in " + working.show(*difference));
  }
}

// `lead` names the two forms.
void write_difference(Working& working, std::string_view lead, loopy::Game g, loopy::Game h,
                      Player favoured, bool shows_losses) {
  constexpr std::size_t longest_side = 100;
  Store& store = working.store();
  const loopy::Form s = g.side(favoured);
  const loopy::Form t = h.side(favoured);
  working.step("sides",
               fmt::format("{} {}.", lead,
                           verdict_text(brief_text(store, s, working.notation(), longest_side),
                                        relation_on_side(store, g, h, favoured),
                                        brief_text(store, t, working.notation(), longest_side))));
  if (s == t || !is_stopper(store, s) || !is_stopper(store, t)) return;
  write_starts(working, loopy_form_position(s), loopy_form_position(t), shows_losses);
}

void write_differences(Working& working, loopy::Game g, loopy::Game h, bool shows_losses) {
  if (is_stopper(working.store(), g) && is_stopper(working.store(), h)) {
    return write_difference(working, "Each has two equal sides, and", g, h, Player::left,
                            shows_losses);
  }
  write_difference(working, "Of the onsides,", g, h, Player::left, shows_losses);
  write_difference(working, "Of the offsides,", g, h, Player::right, shows_losses);
}

void write_values(Working& working, const Position& g, const Position& h) {
  for (const Position* side : {&g, &h}) {
    const std::string value = show_loopy(working, loopy_value(working.engine(), *side));
    const std::string form = working.show(*side);
    if (form == value || is_loopy_value(*side)) continue;
    working.lay_out("value", {.lead = fmt::format("The value of {} is {}.", form, value),
                              .figures = working.small_figures(*side)});
  }
}

}  // namespace

Explanation explain_loopy_comparison(Engine& engine, const Position& g, const Position& h,
                                     Notation notation) {
  Working working(engine, notation);
  const Relation relation = compare(engine, g, h);
  if (g.is_short() || h.is_short()) {
    working.step("rule",
                 "One of the games is short, so play their difference. G ≥ H if Right, going "
                 "first, loses G − H, and G ≤ H if Left does. A draw is not enough.");
    write_starts(working, g.shared_from_this(), h.shared_from_this(), /*shows_losses=*/true);
  } else {
    working.step(
        "rule",
        "Loopy games are compared twice: by their onsides, with draws given to Left, and by their "
        "offsides, with draws given to Right. G ≥ H only if that is so both times. For sides that "
        "are stoppers, s ≥ t unless Right, going first, wins s − t; and s ≤ t unless Left does.");
    write_values(working, g, h);
    write_differences(working, loopy_value(engine, g), loopy_value(engine, h),
                      /*shows_losses=*/true);
  }
  return working.conclude(
      std::string(symbol_of(relation)),
      fmt::format("So {}.", verdict_text(working.show(g), relation, working.show(h))));
}

std::vector<Step> loopy_comparison_witness(Engine& engine, const Position& g, const Position& h,
                                           Notation notation) {
  constexpr std::size_t most_sidled_in_a_report = 3;
  Working working(engine, notation);
  working.step("relation",
               fmt::format("In fact {}.",
                           verdict_text(working.show(g), compare(engine, g, h), working.show(h))));
  try {
    const Guard::Allowance allowance(engine.guard(), 5 * Guard::Allowance::a_second_or_so);
    if (g.is_short() || h.is_short()) {
      write_starts(working, g.shared_from_this(), h.shared_from_this(), /*shows_losses=*/false);
    } else {
      write_differences(working, loopy_value(engine, g), loopy_value(engine, h),
                        /*shows_losses=*/false);
    }
    for (const Position* side : {&g, &h}) {
      if (!is_loopy(*side) || is_loopy_value(*side)) continue;
      if (!LetteredGraph::of(engine, *side, most_sidled_in_a_report)) {
        working.point_to(*side);
        continue;
      }
      working.step("side",
                   fmt::format("The working for the {} side:", side == &g ? "left" : "right"));
      explain_sides(working, *side);
    }
  } catch (const TooCostly&) {
    working.step("sides", "The values would take too long to show.");
  }
  return working.steps();
}

}  // namespace upstar
