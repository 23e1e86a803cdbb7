#include <fmt/format.h>

#include <algorithm>

#include "games/compose.hpp"
#include "games/explain/forms.hpp"
#include "games/explain/loopy.hpp"
#include "games/explain/sums.hpp"
#include "games/explain/working.hpp"
#include "games/presentation.hpp"

namespace upstar {
namespace {

constexpr int most_copies_spelt_out = 4;

void explain_negative(Working& working, const Position& g) {
  if (unsigned_shape_of(g) == Shape::braces) {
    working.step("negative", "The minus sign swaps the two sides, and negates each option.");
    return explain_written_form(working, g);
  }
  const Position& inner = *inner_of(g);
  if (!is_bare_value(inner)) {
    working.step("negative", fmt::format("First find the value of {}, with no minus sign.",
                                         working.show(inner)));
  }
  working.by_position(inner);
  working.step("negative",
               fmt::format("The minus sign swaps the players' roles, which turns {} into {}.",
                           working.show(inner.value(working.engine())),
                           working.show(g.value(working.engine()))));
}

void explain_multiple(Working& working, const Integer& times, const Position& copy) {
  const Value one = copy.value(working.engine());
  const std::string worth =
      working.show(copy) == working.show(one) ? "" : ", each worth " + working.show(one);
  working.step("multiple", fmt::format("This is {} copies of {}{}.", working.show(times),
                                       working.show(copy), worth));
  if (times <= most_copies_spelt_out) {
    working.by_adding(std::vector(static_cast<std::size_t>(times.word()), one));
  } else if (working.store().as_leaf(one) != nullptr) {
    working.step("multiple", "Numbers and ups multiply as usual, and nimbers cancel in pairs.");
  } else {
    working.step("multiple", fmt::format("Doubling again and again adds them up. To see the "
                                         "first doubling: explain 2 * ({})",
                                         working.show(one)));
  }
}

void explain_ordinal_sum(Working& working, const Position& g) {
  working.step(
      "ordinal sum",
      fmt::format("In an ordinal sum, a move in the base {} wipes out the branch {}, "
                  "and a move in the branch leaves the base as it is.",
                  working.show(*members_of(g).front()), working.show(*members_of(g).back())));
  working.by_moves(g);
}

// The usual working gives the value of each term, which is better if those can be had.
bool explain_by_pairs(Working& working, const Position& g) {
  const auto pairs = cancel_pairs(working.engine(), g);
  const auto is_within_reach = [&](const PositionPtr& term) {
    return term->is_value_within_reach(working.engine());
  };
  if (!pairs || std::ranges::all_of(pairs->paired, is_within_reach)) return false;
  working.by_cancelling(*pairs);
  if (!is_bare_value(*pairs->rest)) working.by_position(*pairs->rest);
  return true;
}

void explain_ruleset(Working& working, const Position& g) {
  if (g.presentation() != nullptr && g.presentation()->explain(working)) return;
  const Positions pieces = g.parts(working.engine());
  if (pieces.size() < 2) return working.by_moves(g);
  working.lay_out("split", {.lead = fmt::format(
                                "{} falls into {} parts, and a move in one never affects another.",
                                working.show(g), pieces.size()),
                            .figures = working.small_figures(g)});
  working.by_terms(pieces);
}

}  // namespace

void Working::by_cancelling(const CancelledPairs& pairs) {
  list("cancel",
       "Two copies of an impartial game cancel, as the second player copies each move. So take "
       "away, two at a time, the copies of:",
       pairs.paired.size(), [&](std::size_t index) { return show(*pairs.paired[index]); });
  step("cancel", fmt::format("That leaves {}.", show(*pairs.rest)));
}

void Working::by_position(const Position& g) {
  if (is_loopy(g)) return explain_sides(*this, g);
  if (explain_by_pairs(*this, g)) return;
  switch (g.shape()) {
    case Shape::value:
      return explain_canonical_form(*this, plain_value_of(g));
    case Shape::braces:
      return explain_written_form(*this, g);
    case Shape::sum:
      return explain_sum(*this, terms_of(engine_, g));
    case Shape::negative:
      return explain_negative(*this, g);
    case Shape::multiple:
      return explain_multiple(*this, copies_in(g), *inner_of(g));
    case Shape::ordinal_sum:
      return explain_ordinal_sum(*this, g);
    case Shape::other:
    case Shape::loopy_form:
      return explain_ruleset(*this, g);
  }
}

}  // namespace upstar
