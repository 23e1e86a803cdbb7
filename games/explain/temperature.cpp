#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "games/explain/measures.hpp"
#include "games/explain/sums.hpp"
#include "games/infinite.hpp"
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
  working.step("wall", fmt::format("{}{} pays the tax, which {} t. So the {} wall is {}.",
                                   name_of(player), choice, is_left ? "subtracts" : "adds",
                                   is_left ? "left" : "right", formula_of(working, scaffold)));
  return scaffold.back();
}

// The game is hot.
bool is_switch(Store& store, Value g) {
  return std::ranges::all_of(players, [&](Player player) {
    const Values options = store.options(g, player);
    return options.size() == 1 && store.as_number(options.front()) != nullptr;
  });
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
  if (is_switch(working.store(), g)) {
    working.step("switch",
                 "For any switch {a|b} between numbers, that is at t = (a − b)/2, when both are "
                 "(a + b)/2.");
  }
  working.step("conclusion",
               fmt::format("So the temperature is {} and the mean is {}.", heat, mast));
  working.step("meaning", fmt::format("In a sum, count this game as about {}; it is worth paying "
                                      "up to {} to move here first.",
                                      mast, heat));
}

void write_tepid_game(Working& working, Value g) {
  const std::string mast = working.show(mean(working.store(), g));
  working.step("stops", fmt::format("Play in {0} stops at {1} whoever starts, yet {0} is not a "
                                    "number: it differs from {1} by an infinitesimal.",
                                    working.show(g), mast));
  working.step("conclusion", fmt::format("So the temperature is 0 and the mean is {}.", mast));
  working.step(
      "meaning",
      "A move here gains no points, but it may decide who moves last: play in any hot game first.");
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
  working.step("conclusion", fmt::format("So the temperature is {} and the mean is {}.",
                                         working.show(temperature), working.show(x)));
  working.step("meaning",
               "The game is cold: never move in a number while there is anything else to do.");
}

// Ends with the temperature and the mean.
void write_thermograph(Working& working, Value g) {
  Store& store = working.store();
  if (const Rational* x = store.as_number(g)) {
    write_cold_game(working, *x, temperature(store, g));
  } else if (is_numberish(store, g)) {
    write_tepid_game(working, g);
  } else {
    write_hot_game(working, g);
  }
}

}  // namespace

Explanation explain_temperature(Engine& engine, const Position& g, Notation notation) {
  if (infinite::is_infinite(g)) return infinite::explain_temperature(engine, g, notation);
  Working working(engine, notation);
  if (g.shape() == Shape::sum) working.step("sum", "Temperatures do not add, so add the games.");
  const Value value = working.start_from_value(g);
  write_thermograph(working, value);
  return {to_text(temperature(engine.store(), value), notation), working.steps()};
}

Explanation explain_mean(Engine& engine, const Position& g, Notation notation) {
  if (infinite::is_infinite(g)) return infinite::explain_mean(engine, g, notation);
  Working working(engine, notation);
  Store& store = engine.store();
  const Rational answer = mean(store, g.value(engine));
  const Positions parts = valued_parts(engine, g);
  if (parts.empty()) {
    write_thermograph(working, working.start_from_value(g));
    return {to_text(answer, notation), working.steps()};
  }
  std::vector<Value> means;
  for (const PositionPtr& part : parts) {
    means.push_back(store.number(mean(store, part->value(engine))));
  }
  working.list_positions("parts", "Means add, so find the mean of each part:", parts,
                         [&](const Position& part) {
                           return fmt::format("{} has mean {}", working.show_with_value(part),
                                              working.show(mean(store, part.value(engine))));
                         });
  const auto hot = std::ranges::find_if(
      parts, [&](const PositionPtr& part) { return !is_numberish(store, part->value(engine)); });
  if (hot != parts.end()) working.point_to(**hot, "mean");
  return working.conclude(
      to_text(answer, notation),
      fmt::format("So the mean is {} = {}.", working.show_sum(means), working.show(answer)));
}

Explanation explain_wall(Engine& engine, const Position& g, Player player, const Rational& t,
                         Notation notation) {
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = working.start_from_value(g);
  write_thermograph(working, value);
  const Rational answer = wall_at(store, value, player, t);
  return working.conclude(
      to_text(answer, notation),
      fmt::format("At t = {}{} the {} wall stands at {}.", working.show(t),
                  t >= temperature(store, value) ? " the walls have joined in the mast, so" : "",
                  player == Player::left ? "left" : "right", working.show(answer)));
}

}  // namespace upstar
