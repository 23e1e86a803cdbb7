#include "games/heaps/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "games/analysis.hpp"
#include "games/explain/binary_table.hpp"
#include "games/heaps/heap_moves.hpp"
#include "games/heaps/heaps.hpp"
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

// "1 ⊕ 1 = 0".
std::string nim_value_text(Engine& engine, const Position& option) {
  const Positions parts = option.parts(engine);
  const std::string sum = parts.size() == 2
                              ? fmt::format("{} ⊕ {} = ", brief(nim_value_of(engine, *parts[0])),
                                            brief(nim_value_of(engine, *parts[1])))
                              : "";
  return sum + brief(nim_value_of(engine, option));
}

// The columns are named by what they are worth.
void explain_odd_column(Working& working, const NimParts& parts, const Integer& nim_sum) {
  const std::size_t column = nim_sum.bit_length() - 1;
  std::vector<std::size_t> lowered;
  for (std::size_t index = 0; index < parts.values.size(); ++index) {
    if (parts.values[index].bit(column)) lowered.push_back(index);
  }
  Step::Layout layout = Working::listing(
      fmt::format("The leftmost odd column is that of the {0}s. Wherever there is a 1 in it, "
                  "nim-adding {1} gives a smaller {2}, and a move to that makes every column even:",
                  brief(Integer(1) << column), brief(nim_sum), parts.measure),
      lowered.size(), [&](std::size_t index) {
        const Integer& value = parts.values[lowered[index]];
        return fmt::format("{}: {} ⊕ {} = {}", parts.labels[lowered[index]], brief(value),
                           brief(nim_sum), brief(value ^ nim_sum));
      });
  if (parts.can_rise && lowered.size() < parts.values.size()) {
    layout.closing = "Elsewhere it gives a larger one, which a move may or may not reach.";
  }
  working.lay_out("odd column", std::move(layout));
}

void list_winning_moves(Working& working, const Position& g, std::optional<Player> player) {
  Moves moves;
  try {
    moves = winning_moves_beside(working.engine(), g, player.value_or(Player::left), Value{});
  } catch (const TooCostly&) {
    working.step("winning", "There are too many winning moves to list.");
    return;
  }
  const std::string count = moves.size() == 1 ? "one" : std::to_string(moves.size());
  const std::string tally =
      player ? fmt::format("{} has {}", name_of(*player), count)
             : fmt::format("There {} {}", moves.size() == 1 ? "is" : "are", count);
  working.list_moves(
      "winning",
      fmt::format("{}{}:", player == Player::right ? "" : "A winning move makes the nim-sum 0. ",
                  tally),
      g, player, moves);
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
  working.step("period", period_text(*rules, *period, working.notation()));
  working.step("period", fmt::format("As {}, this {} has the nim-value of {} {}, which is {}.",
                                     reduction_text(*period, heap), noun, noun,
                                     period->first_like(heap), value));
}

void explain_each_heap(Working& working, const RulesPtr& rules, const std::vector<Integer>& heaps) {
  Table& table = Table::of(working.engine(), rules);
  const std::optional<Period> period = period_for(table, std::ranges::max(heaps));
  if (period) working.step("period", period_text(*rules, *period, working.notation()));
  const std::string_view noun = heap_noun(*rules);
  working.list(
      "parts",
      fmt::format("A move changes just one {0}, so find the nim-value of each {0} alone:", noun),
      heaps.size(), [&](std::size_t index) {
        const Integer& heap = heaps[index];
        const bool is_reduced = period && heap != period->first_like(heap);
        return fmt::format("{}({}) has nim-value {}{}",
                           shortened(rules->name, 60, working.notation()), brief(heap),
                           brief(table.nim_value(heap)),
                           is_reduced ? ", as " + reduction_text(*period, heap) : "");
      });
  working.point_to(*heaps_position(rules, {std::ranges::max(heaps)}));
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
  const bool is_size = rules->has_nim_values();
  NimParts parts{.measure = is_size ? "size" : "nim-value", .can_rise = !is_size};
  for (const Integer& heap : heaps) {
    working.engine().guard().poll();
    parts.values.push_back(table.nim_value(heap));
    parts.labels.push_back(fmt::format("{} {}{}", noun, parts.values.size(),
                                       is_size ? "" : fmt::format(" (size {})", brief(heap))));
  }
  if (is_size && rules->can_split()) parts.measure = "nim-value";
  explain_by_nim_sum(working, g, parts);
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
  const auto option = [&](std::size_t index) {
    Step::Item item = working.item_of(g, std::nullopt, moves[index]);
    item.text += ", with nim-value " + nim_value_text(engine, *moves[index].result);
    return item;
  };
  working.lay_out("options", {.lead = heading,
                              .figures = working.small_figures(g),
                              .items = Working::items(moves.size(), option)});

  std::vector<Integer> values;
  values.reserve(by_value.size());
  for (const auto& [value, move] : by_value) values.push_back(value);
  working.step("mex", fmt::format("The nim-value is the mex of {}: the least number missing, which "
                                  "is {}.",
                                  runs_text(values, working.notation()), brief(mex)));
}

void explain_by_nim_sum(Working& working, const Position& g, const NimParts& parts) {
  const Integer nim_sum = nim_value_of(working.engine(), g);
  if (parts.values.size() > 1) {
    working.lay_out("nim-sum",
                    {.lead = fmt::format("Write the {}s in binary, and add each column without "
                                         "carrying:",
                                         parts.measure),
                     .table = binary_table(parts.labels, parts.values, parts.measure)});
    if (!nim_sum.is_zero()) explain_odd_column(working, parts, nim_sum);
  }
  if (nim_sum.is_zero()) {
    working.step("winning", "The nim-sum is 0 and any move would change it, so no move wins.");
  } else if (parts.are_moves_shared) {
    list_winning_moves(working, g, std::nullopt);
  } else {
    for (const Player player : players) list_winning_moves(working, g, player);
  }
}

}  // namespace upstar::heaps
