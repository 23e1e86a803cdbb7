#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "games/explain/explain.hpp"
#include "values/operations.hpp"
#include "values/theory/infinitesimals.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar {
namespace {

// constant + slope·t, from t = `from` to where the next stretch begins.
struct Stretch {
  Rational from;
  Rational constant;
  int slope;
};
using Stretches = std::vector<Stretch>;

// The wall plus tilt·t.
Stretches stretches_of(const Wall& wall, int tilt) {
  Stretches stretches;
  for (std::size_t index = 0; index < wall.corners.size(); ++index) {
    const auto& [t, stop] = wall.corners[index];
    const bool is_last = index + 1 == wall.corners.size();
    const int slope = is_last ? 0 : (wall.corners[index + 1].stop - stop).sign();
    if (stretches.empty() || stretches.back().slope != slope + tilt) {
      stretches.push_back({.from = t, .constant = stop - t * slope, .slope = slope + tilt});
    }
  }
  return stretches;
}

std::string formula_of(const Working& working, const Stretch& stretch) {
  if (stretch.slope == 0) return working.show(stretch.constant);
  if (stretch.constant.is_zero()) return stretch.slope > 0 ? "t" : "-t";
  return working.show(stretch.constant) + (stretch.slope > 0 ? " + t" : " − t");
}

// "1 up to t = 1½, then -½ + t".
std::string formula_of(const Working& working, const Stretches& stretches) {
  constexpr std::size_t most_shown = 4;
  const std::size_t bends = stretches.size() - 1;
  std::string text;
  for (std::size_t index = 0; index < std::min(bends, most_shown); ++index) {
    text += fmt::format("{} up to t = {}, then ", formula_of(working, stretches[index]),
                        working.show(stretches[index + 1].from));
  }
  if (bends > most_shown) text += fmt::format("({} more pieces) and last ", bends - most_shown);
  return text + formula_of(working, stretches.back());
}

std::string option_wall_line(const Working& working, Value option, Player replier) {
  const Thermograph& graph = thermograph(working.store(), option);
  if (graph.temperature.sign() < 0)
    return working.show(option) + " is a number, so play stops there";
  if (graph.temperature.is_zero()) {
    return fmt::format("{} is infinitely close to {}, which is its wall at every t",
                       working.show(option), working.show(graph.mast));
  }
  return fmt::format("{} (mean {}, temperature {}) has the wall {}", working.show(option),
                     working.show(graph.mast), working.show(graph.temperature),
                     formula_of(working, stretches_of(graph.walls[replier], 0)));
}

// Writes the player's wall as far as the foot of the mast, and returns its last stretch.
Stretch write_scaffold(Working& working, Value g, Player player) {
  Store& store = working.store();
  const bool is_left = player == Player::left;
  const Values options = listed_options(store, g, player);
  working.list("options",
               fmt::format("After {}'s move it is {}'s turn, so each option counts by its {} wall:",
                           name_of(player), name_of(opponent(player)), is_left ? "right" : "left"),
               options.size(), [&](std::size_t index) {
                 return option_wall_line(working, options[index], opponent(player));
               });
  Stretches scaffold = stretches_of(best_reply_wall(store, g, player), is_left ? -1 : 1);
  const Rational top = temperature(store, g);
  std::erase_if(scaffold, [&](const Stretch& stretch) { return stretch.from >= top; });
  const std::string choice =
      options.size() == 1
          ? ""
          : fmt::format(" takes the {} of these at each t and", is_left ? "greatest" : "least");
  working.step("wall", fmt::format("{}{} pays the tax, which {} t. So the {} wall is:\n  {}",
                                   name_of(player), choice, is_left ? "subtracts" : "adds",
                                   is_left ? "left" : "right", formula_of(working, scaffold)));
  return scaffold.back();
}

void write_hot_game(Working& working, Value g) {
  const Thermograph& graph = thermograph(working.store(), g);
  const std::string heat = working.show(graph.temperature);
  const std::string mast = working.show(graph.mast);
  working.step(
      "tax",
      "Charge a tax of t for every move. A game's left and right walls are the scores when Left "
      "starts and when Right does.\nIts temperature is the least t at which the two walls meet.");
  const Stretch left = write_scaffold(working, g, Player::left);
  const Stretch right = write_scaffold(working, g, Player::right);
  working.step("mast",
               fmt::format("The walls first meet where {} = {}: at t = {}, when both are {}.",
                           formula_of(working, left), formula_of(working, right), heat, mast));
  working.step("conclusion",
               fmt::format("So the temperature is {0} and the mean is {1}.\nIn a sum, count this "
                           "game as about {1}; it is worth paying up to {0} to move here first.",
                           heat, mast));
}

void write_tepid_game(Working& working, Value g) {
  const std::string mast = working.show(mean(working.store(), g));
  working.step("stops", fmt::format("Play in {0} stops at {1} whoever starts, yet {0} is not a "
                                    "number: it differs from {1} by an infinitesimal.",
                                    working.show(g), mast));
  working.step("conclusion",
               fmt::format("So the temperature is 0 and the mean is {}.\nA move here gains no "
                           "points, but it may decide who moves last: play in any hot game first.",
                           mast));
}

void write_cold_game(Working& working, const Rational& x, const Rational& temperature) {
  const std::string cost = working.show(-temperature);
  working.step("number",
               x.is_integer()
                   ? fmt::format("{} is an integer, and every integer has temperature -1: a move "
                                 "in one only uses up a spare move.",
                                 working.show(x))
                   : fmt::format("{} is the number {{{}|{}}}, so either player loses {} by moving.",
                                 working.show(x), working.show(x + temperature),
                                 working.show(x - temperature), cost));
  working.step("conclusion",
               fmt::format("So the temperature is {} and the mean is {}.\nThe game is cold: never "
                           "move in a number while there is anything else to do.",
                           working.show(temperature), working.show(x)));
}

}  // namespace

Explanation explain_temperature(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = g.value(engine);
  if (working.show(g) != working.show(value)) {
    working.step("value", fmt::format("Start from the value: {}.", working.show_with_value(g)));
  }
  const Rational answer = temperature(store, value);
  if (const Rational* x = store.as_number(value)) {
    write_cold_game(working, *x, answer);
  } else if (is_numberish(store, value)) {
    write_tepid_game(working, value);
  } else {
    write_hot_game(working, value);
  }
  return {.result = to_text(answer, notation), .steps = working.steps()};
}

}  // namespace upstar
