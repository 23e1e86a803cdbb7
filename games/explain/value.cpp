#include <fmt/format.h>

#include "games/compose.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/forms.hpp"
#include "games/explain/loopy.hpp"
#include "games/infinite.hpp"

namespace upstar {
namespace {

constexpr std::size_t longest_conclusion = 400;

std::string meaning_for_play(const Working& working, Value g) {
  Store& store = working.store();
  const std::string winner(in_words(store.outcome(g)));
  if (g.is_zero()) return "Whoever moves first loses: " + winner + ".";
  if (const Rational* x = store.as_number(g)) {
    const std::string_view moves = abs(*x) < 1 ? "of a move" : (abs(*x) == 1 ? "move" : "moves");
    return fmt::format("It is worth {} {} to {}, so {}.", working.show(abs(*x)), moves,
                       x->sign() > 0 ? "Left" : "Right", winner);
  }
  if (const Integer* heap = store.as_nimber(g)) {
    return fmt::format("It plays like a Nim heap of {}, so {}, by a move to a position worth 0.",
                       working.show(*heap), winner);
  }
  const Rational& high = store.stop(g, Player::left);
  const Rational& low = store.stop(g, Player::right);
  if (high != low) {
    return fmt::format(
        "It is hot: play stops at {} if Left starts, and at {} if Right starts. On "
        "its own, {}.",
        working.show(high), working.show(low), winner);
  }
  if (!high.is_zero()) {
    return fmt::format("It is infinitely close to {}, so {}.", working.show(high), winner);
  }
  const Relation to_zero = store.compare(g, {});
  return fmt::format("It is infinitesimal and {}, so {}.",
                     to_zero == Relation::confused  ? "confused with 0"
                     : to_zero == Relation::greater ? "positive"
                                                    : "negative",
                     winner);
}

}  // namespace

Explanation explain_value(Engine& engine, const Position& g, Notation notation, Audience audience) {
  if (infinite::is_infinite(g)) return infinite::explain_value(engine, g, notation);
  if (is_loopy(g)) return explain_loopy_value(engine, g, notation);
  Working working(engine, notation);
  if (audience == Audience::program && unsigned_shape_of(g) == Shape::braces) {
    explain_written_form(working, g, limits_for_a_program);
  } else {
    working.by_position(g);
  }
  const Value value = g.value(engine);
  return working.conclude(
      value, fmt::format("The value is {}. {}",
                         brief_text(engine.store(), value, notation, longest_conclusion),
                         meaning_for_play(working, value)));
}

}  // namespace upstar
