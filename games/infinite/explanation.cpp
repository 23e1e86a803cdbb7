#include "games/infinite/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "games/analysis.hpp"
#include "games/explain/explain.hpp"
#include "games/explain/measures.hpp"
#include "games/infinite/infinite_position.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/ordinal.hpp"

namespace upstar::infinite {
namespace {

constexpr std::size_t longest_value_shown = 100;

std::string whole_text(const Working& working, const InfiniteValue& g) {
  return to_text(working.store(), g, working.notation(), limits::printed_characters);
}

std::string with_value(const Working& working, const Position& g) {
  const std::string form = working.show(g);
  const std::string value = shown(working, value_of(working.engine(), g));
  return form == value ? form : form + " = " + value;
}

void write_sum(Working& working, const Position& g) {
  const Positions terms = terms_of(working.engine(), g);
  const auto has_working = [](const PositionPtr& term) {
    return !is_bare_value(*term) && !is_named(*term);
  };
  std::vector<Surreal> heaps;
  for (const PositionPtr& term : terms) {
    if (auto heap = value_of(working.engine(), *term).as_nimber(working.store())) {
      heaps.push_back(*std::move(heap));
    }
  }
  if (const auto first = std::ranges::find_if(terms, has_working); first != terms.end()) {
    working.list_positions("terms", "Find the value of each term:", terms,
                           [&](const Position& term) { return with_value(working, term); });
    working.point_to(**first);
  }
  if (heaps.size() == terms.size()) return explain_heaps(working, heaps);
  const auto is_rational = [&](const PositionPtr& term) {
    const InfiniteValue x = value_of(working.engine(), *term);
    return x.is_number() && x.number().as_rational() != nullptr;
  };
  if (std::ranges::all_of(terms, is_rational)) {
    return working.step("sum", "These are all numbers, which add as fractions do.");
  }
  working.step("sum",
               "Numbers add as usual, each power of ω by itself. Nimbers add to nimbers, "
               "and short games to short games.");
}

void write_braces(Working& working, const Position& g) {
  std::string bounds;
  for (const Player player : players) {
    std::optional<Surreal> best;
    for (const PositionPtr& option : side_of(g, player)) {
      const Surreal x = value_of(working.engine(), *option).number();
      if (!best || (x > *best) == (player == Player::left)) best = x;
    }
    if (!best) continue;
    bounds += fmt::format("{} {} {}", bounds.empty() ? "" : " and",
                          player == Player::left ? "above" : "below", shown(working, *best));
  }
  working.step("simplicity",
               fmt::format("Every option is a number, so by the simplicity rule this is the first "
                           "number to be born that is{}.",
                           bounds));
}

void write_value(Working& working, const Position& g) {
  if (g.presentation() != nullptr && g.presentation()->explain(working)) return;
  if (g.shape() == Shape::sum) return write_sum(working, g);
  if (g.shape() == Shape::braces) return write_braces(working, g);
  const Position& inner = *inner_of(g);
  write_value(working, inner);
  const std::string one = shown(working, value_of(working.engine(), inner));
  if (g.shape() == Shape::negative) {
    working.step("negative",
                 fmt::format("That is {}, and the minus sign swaps the players' roles.", one));
  } else {
    working.step("multiple", fmt::format("That is {}, and there are {} copies.", one,
                                         working.show(Rational(copies_in(g)))));
  }
}

// "It is a positive number, so Left wins, whoever starts."
std::string who_wins(const Working& working, const InfiniteValue& g) {
  Store& store = working.store();
  const std::string_view winner = in_words(outcome(store, g));
  if (g.is_number()) {
    if (g.number().is_zero()) return fmt::format("Whoever moves first loses: {}.", winner);
    return fmt::format("It is a {} number, so {}.", g.number().sign() > 0 ? "positive" : "negative",
                       winner);
  }
  if (const std::optional<Surreal> heap = g.as_nimber(store)) {
    return fmt::format("It plays like a Nim heap of {}, so {}, by a move to a position worth 0.",
                       shown(working, *heap), winner);
  }
  const Surreal high = g.stop(store, Player::left);
  const Surreal low = g.stop(store, Player::right);
  const std::string stops =
      high == low ? fmt::format("Both stops are {}", shown(working, high))
                  : fmt::format("Play stops at {} if Left starts, and at {} if Right starts",
                                shown(working, high), shown(working, low));
  if (!high.is_zero() && !low.is_zero()) return fmt::format("{}, so {}.", stops, winner);
  return fmt::format("{}. A stop of 0 goes to whoever moves last{}, and here {}.", stops,
                     g.heap().is_zero() ? "" : ", for which an infinite heap acts as a remote star",
                     winner);
}

// Gives the nim-sum.
Surreal write_nim_sum(Working& working, std::span<const Surreal> heaps) {
  Guard& guard = working.engine().guard();
  std::set<Surreal, std::greater<>> exponents;
  Surreal total;
  for (const Surreal& heap : heaps) {
    for (const Surreal::Term& term : heap.numerator()) exponents.insert(term.exponent);
    total = surreal::nim_sum(guard, total, heap);
  }
  const std::string rule =
      "Each power of ω has a column of its own, in which the counts add in "
      "binary without carrying";
  if (std::max(heaps.size(), exponents.size()) > Working::most_listed) {
    working.step("nim-sum", rule + ".");
    return total;
  }
  Step::Table table{.rows = {{"heap"}}, .has_heading = true, .has_total = true};
  for (const Surreal& exponent : exponents) {
    table.rows[0].push_back(shown(working, Surreal::omega_to(guard, exponent)));
  }
  const auto add_row = [&](const Surreal& heap) {
    std::vector<std::string>& row = table.rows.emplace_back(1, shown(working, heap));
    const Surreal::Terms terms = heap.numerator();
    for (const Surreal& exponent : exponents) {
      const auto term = std::ranges::find(terms, exponent, &Surreal::Term::exponent);
      row.push_back(term == terms.end() ? "0" : working.show(term->coefficient));
    }
  };
  std::ranges::for_each(heaps, add_row);
  add_row(total);
  working.lay_out("nim-sum", {.lead = rule + ":", .table = std::move(table)});
  return total;
}

InfiniteValue start_from_value(Working& working, const Position& g) {
  InfiniteValue value = value_of(working.engine(), g);
  if (working.show(g) != shown(working, value)) {
    working.step("value", fmt::format("Start from the value: {}.", with_value(working, g)));
  }
  return value;
}

}  // namespace

std::string shown(const Working& working, const Surreal& x) {
  return shortened(to_text(x, working.notation()), longest_value_shown, working.notation());
}

std::string shown(const Working& working, const InfiniteValue& g) {
  return shortened(to_text(working.store(), g, working.notation(), longest_value_shown),
                   longest_value_shown, working.notation());
}

void explain_heaps(Working& working, std::span<const Surreal> heaps) {
  working.step("ordinals",
               "A move lowers a heap to any smaller ordinal, so a heap of ω can become "
               "any finite heap. Ordinals cannot fall for ever, so play ends.");
  if (heaps.size() > 1) write_nim_sum(working, heaps);
}

Explanation explain_value(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const InfiniteValue value = value_of(engine, g);
  write_value(working, g);
  return working.conclude(
      whole_text(working, value),
      fmt::format("The value is {}. {}", shown(working, value), who_wins(working, value)));
}

Explanation explain_comparison(Engine& engine, const Position& g, const Position& h,
                               Notation notation) {
  Working working(engine, notation);
  const Relation relation = infinite::compare(engine, g, h);
  const InfiniteValue a = start_from_value(working, g);
  const InfiniteValue b = start_from_value(working, h);
  const InfiniteValue difference = subtract(engine.store(), a, b);
  working.step("difference",
               fmt::format("The first less the second is {}. {}", shown(working, difference),
                           who_wins(working, difference)));
  return working.conclude(
      std::string(symbol_of(relation)),
      fmt::format("So {}.", verdict_text(shown(working, a), relation, shown(working, b))));
}

Explanation explain_winning_moves(Engine& engine, const Position& g, std::optional<Player> asked,
                                  Notation notation) {
  Working working(engine, notation);
  const InfiniteValue value = value_of(engine, g);
  write_value(working, g);
  working.step("value", fmt::format("The value is {}.", shown(working, value)));
  const bool is_shared = !asked && g.is_impartial(engine);
  for (const Player player : players) {
    if (player != asked.value_or(is_shared ? Player::left : player)) continue;
    const std::string_view mover = is_shared ? "The first player" : name_of(player);
    const Moves moves = upstar::winning_moves(engine, g, player);
    if (moves.empty()) {
      working.step("winning moves", fmt::format("{} has no winning move.", mover));
      continue;
    }
    const auto item = [&](std::size_t index) {
      Step::Item line = working.item_of(g, player, moves[index]);
      line.text += ", worth " + shown(working, value_of(engine, *moves[index].result));
      line.move.reset();  // it may be in no list of moves
      return line;
    };
    working.lay_out("winning moves", {.lead = fmt::format("{} wins by:", mover),
                                      .items = Working::items(moves.size(), item)});
  }
  return working.conclude("", "Where there are infinitely many moves, others may win too.");
}

Explanation explain_stop(Engine& engine, const Position& g, Player starter, Notation notation) {
  Working working(engine, notation);
  const InfiniteValue value = start_from_value(working, g);
  const Surreal stop = value.stop(engine.store(), starter);
  if (!value.is_number()) {
    working.step(
        "stops",
        fmt::format("Nobody moves in the number {} while anything else is left, and in the "
                    "rest play stops at {}.",
                    shown(working, value.number()), shown(working, stop - value.number())));
  }
  return working.conclude(
      to_text(stop, notation),
      fmt::format("When {} starts, play stops at {}.", name_of(starter), shown(working, stop)));
}

Explanation explain_mean(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const Surreal mean = start_from_value(working, g).number();
  working.step("mean", "Means add. A number is its own mean, and that of a nimber is 0.");
  return working.conclude(to_text(mean, notation),
                          fmt::format("So the mean is {}.", shown(working, mean)));
}

Explanation explain_temperature(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const InfiniteValue value = start_from_value(working, g);
  const Value plain = value.as_short(engine.store()).value_or(value.rest());
  const Value same = plain.is_zero() && !value.is_number() ? engine.store().star() : plain;
  if (!value.is_short()) {
    working.step("temperature", fmt::format("A number only shifts the thermograph, and all nimbers "
                                            "but 0 have the same one. So it is as hot as {}.",
                                            working.show(same)));
  }
  Explanation rest = upstar::explain_temperature(engine, *value_position(same), notation);
  if (!value.is_short()) {
    // Its last words are of the game without the shift.
    std::erase_if(rest.steps, [](const Step& step) {
      return step.rule == "conclusion" || step.rule == "meaning";
    });
    rest.steps.push_back({"conclusion", fmt::format("So the temperature is {} and the mean is {}.",
                                                    rest.result, shown(working, value.number()))});
  }
  rest.steps.insert(rest.steps.begin(), working.steps().begin(), working.steps().end());
  return rest;
}

Explanation explain_nim_sum(Engine& engine, const std::vector<Surreal>& heaps, Notation notation) {
  Working working(engine, notation);
  const Surreal total = write_nim_sum(working, heaps);
  return working.conclude(to_text(total, notation),
                          fmt::format("So the nim-sum is {}.", shown(working, total)));
}

Explanation explain_birthday(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const InfiniteValue value = start_from_value(working, g);
  if (value.is_number() && !value.is_short()) {
    explain_number(working, value.number());
    working.step("days", "A number takes one day for each of its signs.");
  } else if (!value.is_short()) {
    working.step(
        "days",
        "A nimber has all the smaller ones as options, so it is born on the day of its size.");
  }
  const Surreal day = infinite::birthday(engine, g);
  return working.conclude(
      to_text(day, notation),
      fmt::format("So {} is born on day {}.", shown(working, value), shown(working, day)));
}

Explanation explain_sign_expansion(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const Surreal x = start_from_value(working, g).number();
  const surreal::Signs signs = surreal::signs_of(engine.guard(), x);
  explain_signs(working, signs, false);
  const std::string text = signs.text();
  return working.conclude(
      text, fmt::format("So the signs of {} are {}.", shown(working, x),
                        text.empty() ? "none" : shortened(text, longest_value_shown, notation)));
}

}  // namespace upstar::infinite
