#include "values/theory/atomic_weight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "games/analysis.hpp"
#include "games/explain/first_moves.hpp"
#include "games/explain/measures.hpp"
#include "games/explain/sums.hpp"
#include "games/presentation.hpp"
#include "games/weight.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"
#include "values/theory/heating.hpp"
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
                 return fmt::format("{} weighs {}, which gives {}", working.show(option),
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
}

// The calculus is only for all-small games, and the options of this one may have no weight.
void write_by_definition(Working& working, Value g, Value weight) {
  Store& store = working.store();
  const Value ups = norton_product(store, weight, store.up());
  const Value rest = store.subtract(g, ups);
  const Value star = remote_star(store, rest);
  const Value bound = store.add(store.up(), star);
  working.step("definition",
               "This game is not all-small, so its weight cannot be read off its options. By "
               "definition, a game weighs w if taking w ups from it leaves a game between ↓ and ↑, "
               "each with a remote star added: a nimber larger than any inside it.");
  working.step(
      "confirmation",
      fmt::format("Try w = {}. That many ups are {}, and taking them away leaves {}. For "
                  "that game {} is remote, and it lies between {} and {}.",
                  working.show(weight), working.show(ups), working.show(rest), working.show(star),
                  working.show(store.negate(bound)), working.show(bound)));
}

// Empty unless g is a sum of all-small games, whose values are known.
Positions all_small_parts(Engine& engine, const Position& g) {
  Positions parts = valued_parts(engine, g);
  const auto is_small = [&](const PositionPtr& part) {
    return is_all_small(engine.store(), part->value(engine));
  };
  if (!std::ranges::all_of(parts, is_small)) parts.clear();
  return parts;
}

// One whose petals favour a player.
bool is_coloured_flower(Engine& engine, const Position& g) {
  const Presentation* own = (g.shape() == Shape::negative ? *inner_of(g) : g).presentation();
  return own != nullptr && own->is_flower(engine) &&
         engine.store().as_nimber(g.value(engine)) == nullptr;
}

bool has_flower(Engine& engine, const Positions& parts) {
  return std::ranges::any_of(
      parts, [&](const PositionPtr& part) { return is_coloured_flower(engine, *part); });
}

std::string weight_line(const Working& working, const Position& part) {
  Engine& engine = working.engine();
  const Value weight = atomic_weight(working.store(), part.value(engine));
  if (!is_coloured_flower(engine, part)) {
    return fmt::format("{} has weight {}", working.show_with_value(part), working.show(weight));
  }
  return fmt::format("{} is a {} flower, so it has weight {}", working.show(part),
                     working.store().leq({}, weight) ? "blue" : "red", working.show(weight));
}

Value add_weights(Working& working, const Positions& parts) {
  Engine& engine = working.engine();
  Store& store = working.store();
  if (has_flower(engine, parts)) {
    working.step("flowers",
                 "A flower is a green stem with blue or red edges on top. However long the stem, "
                 "its atomic weight is 1 if those edges favour Left (a blue flower), and -1 if "
                 "they favour Right (a red one). A nimber, such as a green plant, weighs 0.");
  }
  working.list_positions("parts", "Atomic weights add, so weigh each part:", parts,
                         [&](const Position& part) { return weight_line(working, part); });
  std::vector<Value> weights;
  Value total;
  PositionPtr next_to_explain;
  for (const PositionPtr& part : parts) {
    total = store.add(total, weights.emplace_back(atomic_weight(store, part->value(engine))));
    if (!next_to_explain && store.as_leaf(part->value(engine)) == nullptr &&
        !is_coloured_flower(engine, *part)) {
      next_to_explain = part;
    }
  }
  if (next_to_explain) working.point_to(*next_to_explain, "atomic_weight");
  working.step("weights", fmt::format("The total weight is {} = {}.", working.show_sum(weights),
                                      working.show(total)));
  return total;
}

std::optional<Player> player_two_ahead(Store& store, Value weight) {
  for (const Player player : players) {
    if (store.is_as_good(player, weight, store.integer(player == Player::left ? 2 : -2))) {
      return player;
    }
  }
  return std::nullopt;
}

// What the weight alone says of the winner.
std::string promise_of(Store& store, Value weight) {
  if (const auto ahead = player_two_ahead(store, weight)) {
    return fmt::format(
        "{0} is at least two ahead, so by the two-ahead rule {0} wins, whoever "
        "starts.",
        name_of(*ahead));
  }
  const Outcome by_weight = store.outcome(weight);
  if (by_weight == Outcome::previous) return "A weight of 0 does not say who wins.";
  if (by_weight == Outcome::next) {
    return "That is confused with 0, which lets either player win by starting.";
  }
  return fmt::format("That is enough for {} to win by starting; only a lead of two promises more.",
                     name_of(by_weight == Outcome::left ? Player::left : Player::right));
}

// Nothing if the value is within reach, as it makes the better working.
std::optional<WeighedSum> weighed_without_value(Engine& engine, const Position& g) {
  std::optional<WeighedSum> sum = WeighedSum::of(engine, g);
  return sum && !g.is_value_within_reach(engine) ? std::move(sum) : std::nullopt;
}

Weight write_rules_of_weight(Working& working, const WeighedSum& sum) {
  working.step("weights", "The value is too large to find quickly, but the atomic weight is not.");
  for (const std::string& rule : sum.rules_of_weight()) working.step("weights", rule);
  Weight weight = sum.weight();
  const std::string total = working.show(weight.small.weight);
  working.step(
      "weights",
      weight.number.is_zero()
          ? fmt::format("Atomic weights add, and in all they come to {}.", total)
          : fmt::format("In all, that makes the number {}, plus an all-small game of weight {}.",
                        working.show(weight.number), total));
  return weight;
}

Explanation conclude_by_weight(Working& working, const Position& g, const Weight& weight) {
  Store& store = working.store();
  const SmallSum& small = weight.small;
  const Outcome result = outcome(working.engine(), g);
  const std::string promise = promise_of(store, small.weight);
  if (!weight.number.is_zero()) {
    working.step("number", "No all-small game can outweigh a number.");
  } else if (player_two_ahead(store, small.weight)) {
    return working.conclude(std::string(letter_of(result)), promise);
  } else if (small.has_remote_star()) {
    working.step(
        "remote star",
        fmt::format(
            "The game is {} plus parts whose nimbers have fewer binary digits, so that star is "
            "remote. Beside a remote star, a player who is one ahead wins, and if neither is, the "
            "first player wins.",
            working.show(store.nimber(small.heap))));
  } else {
    working.step("weights", promise + " So the moves must be tried.");
    explain_each_start(working, g, result);
  }
  return conclude_with_winner(working, result);
}

Explanation conclude_with_weight(Working& working, Value weight, const std::string& remark = {}) {
  Explanation explanation =
      working.conclude(weight, fmt::format("So the atomic weight is {}.", working.show(weight)));
  explanation.steps.push_back({"meaning", promise_of(working.store(), weight) + remark});
  return explanation;
}

}  // namespace

Explanation explain_atomic_weight(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  Store& store = engine.store();
  const Value weight = atomic_weight(engine, g);
  const Positions parts = all_small_parts(engine, g);
  if (const auto sum = weighed_without_value(engine, g)) {
    if (parts.empty()) {
      write_rules_of_weight(working, *sum);
    } else {
      add_weights(working, parts);
    }
    return conclude_with_weight(working, weight);
  }
  const Value value = g.value(engine);
  if (!parts.empty()) {
    add_weights(working, parts);
  } else if (const Leaf* leaf = store.as_leaf(working.start_from_value(g))) {
    write_leaf_weight(working, value, *leaf);
  } else if (is_all_small(store, value)) {
    write_calculus(working, value);
  } else {
    write_by_definition(working, value, weight);
  }
  const std::string alone = player_two_ahead(store, weight)
                                ? ""
                                : fmt::format(" On its own, {}.", in_words(store.outcome(value)));
  return conclude_with_weight(working, weight, alone);
}

std::optional<Explanation> explain_flower_garden(Engine& engine, const Position& g,
                                                 Notation notation) {
  const Positions parts = all_small_parts(engine, g);
  Working working(engine, notation);
  if (has_flower(engine, parts)) {
    add_weights(working, parts);
    Weight weight;
    for (const PositionPtr& part : parts) {
      weight.small.add(engine.store(), SmallSum::of(engine.store(), part->value(engine)));
    }
    return conclude_by_weight(working, g, weight);
  }
  const std::optional<WeighedSum> sum = weighed_without_value(engine, g);
  if (!sum) return std::nullopt;
  try {
    // The winner may be plain although some part is too hard to weigh.
    const Guard::Allowance allowance(engine.guard(), 5 * Guard::Allowance::a_second_or_so);
    sum->weight();
  } catch (const TooCostly&) {
    return std::nullopt;
  }
  return conclude_by_weight(working, g, write_rules_of_weight(working, *sum));
}

}  // namespace upstar
