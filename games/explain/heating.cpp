#include "values/theory/heating.hpp"

#include <fmt/format.h>

#include <functional>

#include "games/explain/forms.hpp"
#include "games/explain/measures.hpp"
#include "values/operations.hpp"
#include "values/theory/infinitesimals.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar {
namespace {

// An operator that is applied to each option, after which the mover gains or pays t.
struct Retaxing {
  std::string_view verb;       // "cools"
  std::string_view directive;  // "Cool"
  Value t;
  Player adder;  // the player to whose options t is added
  std::function<Value(Value)> image;
};

void write_retaxed_options(Working& working, Value g, const Retaxing& rule) {
  Store& store = working.store();
  const std::string t = working.show(rule.t);
  const std::string term =
      t.starts_with('-') || store.as_number(rule.t) == nullptr ? "(" + t + ")" : t;
  PerPlayer<std::vector<Value>> values;
  for (const Player player : players) {
    const bool is_added = player == rule.adder;
    const Values options = listed_options(store, g, player);
    for (const Value option : options) {
      const Value image = rule.image(option);
      values[player].push_back(is_added ? store.add(image, rule.t) : store.subtract(image, rule.t));
    }
    if (options.empty()) continue;
    working.list("options",
                 fmt::format("{} each of {}'s options in the same way, and {} {}:", rule.directive,
                             name_of(player), is_added ? "add" : "subtract", t),
                 options.size(), [&](std::size_t index) {
                   const Value image = rule.image(options[index]);
                   const std::string change =
                       image == options[index]
                           ? "stays as it is"
                           : fmt::format("{} to {}", rule.verb, working.show(image));
                   return fmt::format("{} {}, and {} {} {} = {}", working.show(options[index]),
                                      change, working.show(image), is_added ? "+" : "−", term,
                                      working.show(values[player][index]));
                 });
  }
  explain_simplification(working, values);
}

Explanation conclude_cooling(Working& working, Value g, const Rational& t) {
  Store& store = working.store();
  const Rational heat = temperature(store, g);
  if (t.is_zero()) {
    working.step("cooling", "A tax of 0 changes nothing.");
  } else if (t > heat && store.as_number(g) != nullptr) {
    working.step("cooling", "Nobody would pay that to move in a number, so it stays as it is.");
  } else if (t > heat) {
    working.step(
        "cooling",
        fmt::format("Cooling taxes every move. The temperature of {} is {}, so a tax of {} "
                    "is more than a move is worth, and the game freezes at its mean.",
                    working.show(g), working.show(heat), working.show(t)));
    working.point_to(*value_position(g), "temperature");
  } else {
    working.step("cooling",
                 fmt::format("Cooling by {} taxes every move that much. The temperature of {} is "
                             "{}, which the tax does not exceed, so the players still move. An "
                             "option with a lower temperature than the tax freezes at its mean.",
                             working.show(t), working.show(g), working.show(heat)));
    write_retaxed_options(working, g,
                          {"cools", "Cool", store.number(t), Player::right,
                           [&](Value option) { return cool(store, option, t); }});
  }
  const Value cooled = cool(store, g, t);
  return working.conclude(cooled, fmt::format("So {} cooled by {} is {}.", working.show(g),
                                              working.show(t), working.show(cooled)));
}

}  // namespace

Explanation explain_cooling(Engine& engine, const Position& g, const Rational& t,
                            Notation notation) {
  Working working(engine, notation);
  return conclude_cooling(working, working.start_from_value(g), t);
}

Explanation explain_freezing(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const Value value = working.start_from_value(g);
  if (is_numberish(engine.store(), value)) {
    return working.conclude(
        value, fmt::format("{} is not hot, so freezing leaves it as it is.", working.show(value)));
  }
  working.step("freezing", "To freeze a game is to cool it by its own temperature.");
  return conclude_cooling(working, value, temperature(engine.store(), value));
}

Explanation explain_heating(Engine& engine, const Position& g, Value t, Notation notation) {
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = working.start_from_value(g);
  working.step("heating", fmt::format("Heating by {} adds that bonus to every move, until the game "
                                      "is a number. A number stays as it is.",
                                      working.show(t)));
  if (store.as_number(value) == nullptr && !t.is_zero()) {
    write_retaxed_options(working, value, {"heats", "Heat", t, Player::left, [&](Value option) {
                                             return heat(store, option, t);
                                           }});
  }
  const Value heated = heat(store, value, t);
  return working.conclude(heated, fmt::format("So {} heated by {} is {}.", working.show(value),
                                              working.show(t), working.show(heated)));
}

Explanation explain_overheating(Engine& engine, const Position& g, Value s, Value t,
                                Notation notation) {
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = working.start_from_value(g);
  working.step("overheating",
               fmt::format("Overheating adds a bonus of {} to every move, until the game is an "
                           "integer. An integer n becomes n copies of {}.",
                           working.show(t), working.show(s)));
  if (store.as_integer(value) == nullptr) {
    write_retaxed_options(working, value,
                          {"overheats", "Overheat", t, Player::left,
                           [&](Value option) { return overheat(store, option, s, t); }});
  }
  const Value heated = overheat(store, value, s, t);
  return working.conclude(
      heated, fmt::format("So {} overheats to {}.", working.show(value), working.show(heated)));
}

}  // namespace upstar
