#include "games/heaps/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "games/analysis.hpp"
#include "games/explain/binary_table.hpp"
#include "games/heaps/heap_moves.hpp"
#include "games/heaps/table.hpp"
#include "games/heaps/wording.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

// Up to this size a heap is explained by its options even if a period gives its value too.
constexpr int largest_heap_by_both = 30;

// Whether it is worth listing the heap's options just to show a dozen of them.
bool has_few_options(const Rules& rules, const Integer& heap) {
  const Integer takes = rules.repeating.empty() ? Integer(rules.takes.size()) : heap;
  return (rules.can_split() ? takes * heap : takes) <= 200'000;
}

Integer nim_value_of(Engine& engine, const Position& g) {
  return *engine.store().as_nimber(g.value(engine));
}

// "0, 1, 2, 4", or "0 to 17, 19, 24 to 31". The values rise.
std::string runs_text(const std::vector<Integer>& values, Notation notation) {
  std::string text;
  for (std::size_t first = 0; first < values.size();) {
    std::size_t last = first;
    while (last + 1 < values.size() && values[last + 1] == values[last] + 1) ++last;
    if (last < first + 4) last = first;
    text += (first == 0 ? "" : ", ") + brief(values[first]);
    if (last > first) text += " to " + brief(values[last]);
    first = last + 1;
  }
  return shortened(text, 120, notation);
}

// "kayles(1, 1) has nim-value 1 ⊕ 1 = 0".
std::string option_text(Working& working, const Position& option) {
  Engine& engine = working.engine();
  const Positions parts = option.parts(engine);
  const std::string sum = parts.size() == 2
                              ? fmt::format("{} ⊕ {} = ", brief(nim_value_of(engine, *parts[0])),
                                            brief(nim_value_of(engine, *parts[1])))
                              : "";
  return fmt::format("{} has nim-value {}{}", working.show(option), sum,
                     brief(nim_value_of(engine, option)));
}

void list_winning_moves(Working& working, const Position& g) {
  Moves moves;
  try {
    moves = winning_moves_beside(working.engine(), g, Player::left, Value{});
  } catch (const TooCostly&) {
    working.step("winning", "There are too many winning moves to list.");
    return;
  }
  working.list_moves(
      "winning",
      fmt::format("A winning move makes the nim-sum 0. There {}:",
                  moves.size() == 1 ? "is one" : fmt::format("are {}", moves.size())),
      moves);
}

void state_period(Working& working, const Rules& rules, const Period& period) {
  working.step(
      "period",
      fmt::format("The nim-values of {} repeat with period {} from {} {} on. They do so up "
                  "to {} {}, which is far enough to prove it for all ({}).",
                  shortened(rules.name, 60, working.notation()), period.length, heap_noun(rules),
                  period.start, heap_noun(rules), period.proved_at,
                  rules.can_split() ? "the Guy–Smith theorem"
                                    : "from there on, the options repeat as well"));
}

// The period, if this heap is past its first round. That does not depend on what was computed
// earlier.
std::optional<Period> period_for(Table& table, const Integer& heap) {
  constexpr std::size_t quickly_tried = 1000;
  table.nim_value(heap);
  const auto size = heap.as_size(largest_tabulated_heap);
  const auto period = size ? table.period(std::max(*size, quickly_tried)) : table.known_period();
  return period && heap >= period->start + period->length ? period : std::nullopt;
}

// "100 = 76 + 2 × 12".
std::string reduction_text(const Period& period, const Integer& heap) {
  const std::size_t like = period.first_like(heap);
  return fmt::format("{} = {} + {} × {}", brief(heap), like,
                     brief(floor_div(heap - like, period.length)), period.length);
}

void explain_one_heap(Working& working, const Position& g, const RulesPtr& rules,
                      const Integer& heap) {
  Table& table = Table::of(working.engine(), rules);
  const std::optional<Period> period = period_for(table, heap);
  const std::string value = brief(table.nim_value(heap));
  const std::string_view noun = heap_noun(*rules);
  if (has_few_options(*rules, heap) && (!period || heap <= largest_heap_by_both)) {
    explain_by_mex(working, g);
  } else if (!period) {
    working.step("mex", fmt::format("Each {}'s nim-value is the mex of its options' values: the "
                                    "least that none of them has. Working up from 0 gives {} for "
                                    "{} {}, whose options are too many to show.",
                                    noun, value, noun, brief(heap)));
  }
  if (!period) return;
  state_period(working, *rules, *period);
  working.step("period", fmt::format("As {}, this {} has the nim-value of {} {}, which is {}.",
                                     reduction_text(*period, heap), noun, noun,
                                     period->first_like(heap), value));
}

void explain_each_heap(Working& working, const RulesPtr& rules, const std::vector<Integer>& heaps) {
  Table& table = Table::of(working.engine(), rules);
  const std::optional<Period> period = period_for(table, std::ranges::max(heaps));
  if (period) state_period(working, *rules, *period);
  const std::string_view noun = heap_noun(*rules);
  working.list("parts",
               fmt::format("A move changes one {0}, so the {0}s add. Explain one alone to see the "
                           "mex that gives its nim-value:",
                           noun),
               heaps.size(), [&](std::size_t index) {
                 const Integer& heap = heaps[index];
                 const bool is_reduced = period && heap != period->first_like(heap);
                 return fmt::format("{}({}) has nim-value {}{}",
                                    shortened(rules->name, 60, working.notation()), brief(heap),
                                    brief(table.nim_value(heap)),
                                    is_reduced ? ", as " + reduction_text(*period, heap) : "");
               });
}

}  // namespace

void explain_heaps(Working& working, const Position& g, const RulesPtr& rules,
                   const std::vector<Integer>& heaps) {
  if (heaps.empty()) return explain_by_mex(working, g);
  const std::string_view noun = heap_noun(*rules);
  if (rules->has_nim_values()) {
    working.step("nim", fmt::format("A {0} of n can be cut down to any smaller {0}{1}, so its "
                                    "nim-value is n.",
                                    noun,
                                    rules->can_split()
                                        ? ", and the two parts of a split have a nim-sum below n"
                                        : ""));
  } else if (heaps.size() == 1) {
    return explain_one_heap(working, g, rules, heaps[0]);
  } else {
    explain_each_heap(working, rules, heaps);
  }
  Table& table = Table::of(working.engine(), rules);
  std::vector<std::string> labels;
  std::vector<Integer> values;
  for (const Integer& heap : heaps) {
    working.engine().guard().poll();
    values.push_back(table.nim_value(heap));
    labels.push_back(fmt::format("{} {}: {}", noun, values.size(), brief(values.back())));
  }
  explain_by_nim_sum(working, g, labels, values);
}

void explain_by_mex(Working& working, const Position& g) {
  Engine& engine = working.engine();
  const Integer mex = nim_value_of(engine, g);
  Moves moves = distinct_moves(engine, g, Player::left);
  if (moves.empty()) {
    working.step("mex", "There is no move, so the nim-value is the mex of nothing, which is 0.");
    return;
  }
  std::map<Integer, Move> by_value;
  for (const Move& move : moves) by_value.try_emplace(nim_value_of(engine, *move.result), move);

  std::string heading = fmt::format("The options of {}:", working.show(g));
  if (moves.size() > Working::most_listed) {
    heading = fmt::format("{} has {} options. Here is one for each nim-value among them:",
                          working.show(g), moves.size());
    moves.clear();
    for (const auto& [value, move] : by_value) moves.push_back(move);
  }
  working.list("options", heading, moves.size(), [&](std::size_t index) {
    return fmt::format("{}: {}", shortened(moves[index].action, 120, working.notation()),
                       option_text(working, *moves[index].result));
  });

  std::vector<Integer> values;
  values.reserve(by_value.size());
  for (const auto& [value, move] : by_value) values.push_back(value);
  working.step("mex", fmt::format("The nim-value is the mex of {}: the least number missing, which "
                                  "is {}.",
                                  runs_text(values, working.notation()), brief(mex)));
}

void explain_by_nim_sum(Working& working, const Position& g, const std::vector<std::string>& labels,
                        const std::vector<Integer>& values) {
  if (values.size() > 1) {
    working.step("nim-sum",
                 "Write the nim-values in binary, and add each column without "
                 "carrying:\n" +
                     binary_table(labels, values));
  }
  if (g.value(working.engine()).is_zero()) {
    working.step("winning", "The nim-sum is 0 and any move would change it, so no move wins.");
  } else {
    list_winning_moves(working, g);
  }
}

}  // namespace upstar::heaps
