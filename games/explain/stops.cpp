#include <fmt/format.h>

#include <algorithm>

#include "games/explain/loopy.hpp"
#include "games/explain/measures.hpp"
#include "games/infinite.hpp"
#include "values/operations.hpp"
#include "values/theory/incentives.hpp"

namespace upstar {
namespace {

// "Left moves to {1|-2}, and Right to -2". The game is not a number.
std::string best_line(const Working& working, Value g, Player mover) {
  constexpr std::size_t most_moves = 6;
  Store& store = working.store();
  const Rational end = store.stop(g, mover);
  std::string line;
  for (std::size_t count = 0; store.as_number(g) == nullptr; ++count, mover = opponent(mover)) {
    if (count == most_moves) return line + ", and so on";
    const Values options = listed_options(store, g, mover);
    g = *std::ranges::find_if(
        options, [&](Value option) { return store.stop(option, opponent(mover)) == end; });
    line += fmt::format("{}{} moves to {}", count == 0 ? "" : ", then ", name_of(mover),
                        working.show(g));
  }
  return line;
}

void write_stops_of_options(Working& working, Value g, Player starter) {
  Store& store = working.store();
  const Player replier = opponent(starter);
  const Values listed = listed_options(store, g, starter);
  std::vector<Value> options(listed.begin(), listed.end());
  const Rational end = store.stop(g, starter);
  std::ranges::stable_partition(options,
                                [&](Value option) { return store.stop(option, replier) == end; });
  Step::Layout layout = Working::listing(
      fmt::format("Play stops as soon as it reaches a number. After {}'s move it is {}'s turn, so "
                  "each option counts by its {} stop:",
                  name_of(starter), name_of(replier), name_of(replier)),
      options.size(), [&](std::size_t index) {
        const Value option = options[index];
        return store.as_number(option) != nullptr
                   ? working.show(option) + " is a number, so play stops there"
                   : fmt::format("{} has {} stop {}: {}", working.show(option), name_of(replier),
                                 working.show(store.stop(option, replier)),
                                 best_line(working, option, replier));
      });
  if (options.size() > 1) {
    layout.closing = fmt::format("{} takes the {} of these.", name_of(starter),
                                 starter == Player::left ? "greatest" : "least");
  }
  working.lay_out("stops", std::move(layout));
}

}  // namespace

Explanation explain_stop(Engine& engine, const Position& g, Player starter, Notation notation) {
  if (infinite::is_infinite(g)) return infinite::explain_stop(engine, g, starter, notation);
  if (const loopy::Game sides = loopy_value(engine, g); !sides.short_value()) {
    return explain_loopy_stop(engine, sides, starter, notation);
  }
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = working.start_from_value(g);
  const Rational answer = store.stop(value, starter);
  if (store.as_number(value) != nullptr) {
    working.step("stops", fmt::format("{} is a number already, so play stops at once.",
                                      working.show(value)));
  } else if (store.as_leaf(value) != nullptr) {
    working.step("stops",
                 fmt::format("A move in {} changes only its ups and its nimber, so play stops at "
                             "{} whoever starts.",
                             working.show(value), working.show(answer)));
  } else {
    write_stops_of_options(working, value, starter);
  }
  return working.conclude(
      to_text(answer, notation),
      fmt::format("So the {} stop is {}.", name_of(starter), working.show(answer)));
}

Explanation explain_incentives(Engine& engine, const Position& g, Player mover, Notation notation) {
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = working.start_from_value(g);
  const Values options = listed_options(store, value, mover);
  if (options.empty()) {
    return working.conclude("", fmt::format("{} has no move in {}, and so no incentive.",
                                            name_of(mover), working.show(value)));
  }
  const bool is_left = mover == Player::left;
  working.list(
      "incentives",
      fmt::format("{}'s incentive is what a move in the canonical form gains: {}.", name_of(mover),
                  is_left ? "the option less the game" : "the game less the option"),
      options.size(), [&](std::size_t index) {
        const Value option = options[index];
        return fmt::format("{} − ({}) = {}", working.show(is_left ? option : value),
                           working.show(is_left ? value : option),
                           working.show(incentive(store, value, mover, option)));
      });
  return {"", working.steps()};
}

}  // namespace upstar
