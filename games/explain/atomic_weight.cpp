#include "values/theory/atomic_weight.hpp"

#include <fmt/format.h>

#include <string>

#include "games/explain/explain.hpp"
#include "values/operations.hpp"
#include "values/theory/infinitesimals.hpp"

namespace upstar {
namespace {

void write_leaf_weight(Working& working, Value g, const Leaf& leaf) {
  if (leaf.ups.is_zero()) {
    working.step("nimber",
                 fmt::format("{} is a nimber, and nimbers weigh nothing.", working.show(g)));
    return;
  }
  const Integer count = abs(leaf.ups);
  const std::string nimber =
      leaf.nimber.is_zero() ? "" : " and " + working.show(working.store().nimber(leaf.nimber));
  working.step(
      "ups",
      fmt::format(
          "{} is {} {}{}{}. Weights add: ↑ weighs 1, ↓ weighs -1 and a nimber weighs nothing.",
          working.show(g), working.show(Rational(count)), leaf.ups > 0 ? "up" : "down",
          count == 1 ? "" : "s", nimber));
}

// Returns the player's side of the new form, as text.
std::string write_option_weights(Working& working, Value g, Player player) {
  Store& store = working.store();
  const Values options = listed_options(store, g, player);
  std::string side;
  std::size_t shown = 0;
  working.list("options",
               player == Player::left ? "Weigh each of Left's options, and subtract 2:"
                                      : "Weigh each of Right's options, and add 2:",
               options.size(), [&](std::size_t index) {
                 const Value option = options[index];
                 const std::string adjusted = working.show(adjusted_weight(store, option, player));
                 side += (shown++ == 0 ? "" : ",") + adjusted;
                 return fmt::format("{} {} {}, which gives {}", working.show(option),
                                    is_all_small(store, option)
                                        ? "weighs"
                                        : "is not all-small, but the same rule weighs it at",
                                    working.show(calculated_weight(store, option)), adjusted);
               });
  return shown < options.size() ? side + ",…" : side;
}

void write_remote_star(Working& working, Value g, const Weighing& weighing) {
  const Relation relation = *weighing.to_remote_star;
  const std::string comparison = fmt::format(
      "That is an integer, so compare the game with a remote star: a nimber larger than any inside "
      "it, such as {}.\nThe game is",
      working.show(remote_star(working.store(), g)));
  const std::string weight = working.show(weighing.weight);
  if (relation == Relation::confused) {
    working.step("remote star", fmt::format("{} confused with that star, so the weight stays {}.",
                                            comparison, weight));
    return;
  }
  const bool is_greater = relation == Relation::greater;
  working.step(
      "remote star",
      fmt::format("{} {} than that star, so take the {} integer that is {} than or confused with "
                  "everything on the {} of the bar: {}.",
                  comparison, is_greater ? "greater" : "less", is_greater ? "greatest" : "least",
                  is_greater ? "less" : "greater", is_greater ? "right" : "left", weight));
}

void write_calculus(Working& working, Value g) {
  const Weighing weighing = weigh(working.store(), g);
  const std::string lefts = write_option_weights(working, g, Player::left);
  const std::string rights = write_option_weights(working, g, Player::right);
  const std::string form = fmt::format("{{{}|{}}}", lefts, rights);
  const std::string value = working.show(weighing.form);
  working.step(
      "calculus",
      fmt::format("These make the game {}{}.{}", form, form == value ? "" : " = " + value,
                  weighing.to_remote_star ? "" : " It is no integer, so it is the weight."));
  if (weighing.to_remote_star) write_remote_star(working, g, weighing);
  if (!is_all_small(working.store(), g)) {
    working.step(
        "confirmation",
        fmt::format("The game is not all-small, so that is only a candidate.\nIt holds, because "
                    "the game differs from norton({}, ↑) by less than ↑ plus a remote star.",
                    working.show(weighing.weight)));
  }
}

std::string meaning_of_weight(Store& store, Value g, Value weight) {
  for (const Player player : players) {
    const Value two_ahead = store.integer(player == Player::left ? 2 : -2);
    if (store.is_as_good(player, weight, two_ahead)) {
      return fmt::format("{0} is at least two ahead, so {0} wins, whoever starts.",
                         name_of(player));
    }
  }
  const Outcome by_weight = store.outcome(weight);
  std::string promise = "That favours neither player";
  if (by_weight == Outcome::next) {
    promise = "That is confused with 0, which lets either player win by starting";
  } else if (by_weight != Outcome::previous) {
    promise =
        fmt::format("That is enough for {} to win by starting; only a lead of two promises more",
                    name_of(by_weight == Outcome::left ? Player::left : Player::right));
  }
  return fmt::format("{}. On its own, {}.", promise, in_words(store.outcome(g)));
}

}  // namespace

Explanation explain_atomic_weight(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  Store& store = engine.store();
  const Value value = g.value(engine);
  const Value weight = atomic_weight(store, value);
  if (working.show(g) != working.show(value)) {
    working.step("value", fmt::format("Start from the value: {}.", working.show_with_value(g)));
  }
  if (const Leaf* leaf = store.as_leaf(value)) {
    write_leaf_weight(working, value, *leaf);
  } else {
    write_calculus(working, value);
  }
  working.step("conclusion", fmt::format("So the atomic weight is {}.\n{}", working.show(weight),
                                         meaning_of_weight(store, value, weight)));
  return {.result = working.show(weight), .steps = working.steps()};
}

}  // namespace upstar
