#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/heaps/explain.hpp"
#include "games/heaps/heap_moves.hpp"
#include "games/heaps/table.hpp"
#include "games/heaps/wording.hpp"
#include "values/support/errors.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::heaps {
namespace {

constexpr std::size_t most_rows = 21;

std::string set_text(std::vector<Integer> values, Notation notation) {
  sort_unique(values);
  return values.empty() ? "none" : runs_text(values, notation);
}

Explanation conclude_table(Working& working, std::string lead, Step::Table table,
                           std::span<const Integer> values) {
  constexpr std::size_t most_repeated = 40;
  const std::size_t rows = table.rows.size() - 1;
  working.lay_out(
      "mex", {.lead = std::move(lead),
              .table = std::move(table),
              .closing = rows < values.size()
                             ? fmt::format("The other {} go the same way.", values.size() - rows)
                             : ""});
  const std::size_t repeated = std::min(values.size(), most_repeated);
  return working.conclude(
      "", fmt::format("So the nim-values are {}{}",
                      shortened(comma_separated(values.first(repeated)), 200, working.notation()),
                      repeated < values.size() ? ", …" : "."));
}

// Nothing unless every heap in it is impartial. It may throw TooCostly.
std::optional<Step::Table> table_of_options(Engine& engine,
                                            const std::function<PositionPtr(std::size_t)>& heap,
                                            std::span<const Integer> values, Notation notation) {
  Step::Table table{.rows = {{"heap", "nim-values of its options", "mex"}}, .has_heading = true};
  for (std::size_t size = 0; size < std::min(values.size(), most_rows); ++size) {
    const PositionPtr g = heap(size);
    if (!g->is_impartial(engine)) return std::nullopt;
    std::vector<Integer> reached;
    for (const PositionPtr& option : g->options(engine, Player::left)) {
      reached.push_back(*engine.store().as_nimber(option->value(engine)));
    }
    table.rows.push_back({std::to_string(size), set_text(reached, notation), brief(values[size])});
  }
  return table;
}

// In rows of one period, so that the columns come to be constant. Nothing if it would be large.
std::optional<Step::Table> table_by_period(Table& values, const Rules& rules,
                                           const Period& period) {
  constexpr std::size_t most_columns = 16;
  const std::size_t rows = (period.start + period.length - 1) / period.length + 2;
  if (period.length > most_columns || rows > Working::most_listed) return std::nullopt;
  Step::Table table{.rows = {{std::string(heap_noun(rules))}}, .has_heading = true};
  for (std::size_t column = 0; column < period.length; ++column) {
    table.rows.front().push_back(fmt::format("+{}", column));
  }
  for (std::size_t row = 0; row < rows; ++row) {
    auto& cells = table.rows.emplace_back(1, std::to_string(row * period.length));
    for (std::size_t column = 0; column < period.length; ++column) {
      cells.push_back(brief(values.nim_value(row * period.length + column)));
    }
  }
  return table;
}

}  // namespace

Explanation explain_nim_values(Engine& engine, const RulesPtr& rules,
                               std::span<const Integer> values, Notation notation) {
  constexpr std::size_t longest_cell = 36;
  Working working(engine, notation);
  const std::string noun(heap_noun(*rules));
  Step::Table table{.rows = {{noun, "can be left as", "nim-values", "mex"}}, .has_heading = true};
  for (std::size_t size = 0; size < std::min(values.size(), most_rows); ++size) {
    std::vector<std::string> options;
    std::vector<Integer> reached;
    for (const HeapMove& move : all_moves(engine.guard(), *rules, size)) {
      options.push_back(move.smaller.is_zero() ? brief(move.larger)
                                               : brief(move.smaller) + "+" + brief(move.larger));
      reached.push_back(values[*move.smaller.as_size()] ^ values[*move.larger.as_size()]);
    }
    // While they fit, each nim-value stands in the place of its option.
    std::string left = fmt::format("{}", fmt::join(options, ", "));
    std::string worth = comma_separated(reached);
    if (options.empty() || left.size() > longest_cell) {
      left = options.empty() ? "no move" : fmt::format("{} options", options.size());
      worth = set_text(reached, notation);
    }
    table.rows.push_back({std::to_string(size), left, worth, brief(values[size])});
  }
  return conclude_table(
      working,
      fmt::format("Work up from 0. The nim-value of a {0} is the mex of those of its options: the "
                  "least number that is missing.{1}",
                  noun,
                  rules->can_split()
                      ? fmt::format(" An option of two {}s has the nim-sum of theirs.", noun)
                      : ""),
      std::move(table), values);
}

Explanation explain_nim_values(Engine& engine, const std::function<PositionPtr(std::size_t)>& heap,
                               std::span<const Integer> values, Notation notation) {
  Working working(engine, notation);
  std::optional<Step::Table> table;
  try {
    const Guard::Allowance allowance(engine.guard());
    if (heap) table = table_of_options(engine, heap, values, notation);
  } catch (const TooCostly&) {
    table.reset();
  }
  if (table) {
    return conclude_table(working,
                          "Work up from 0. The nim-value of a heap is the mex of those of its "
                          "options: the least number that is missing.",
                          *std::move(table), values);
  }
  table = {.rows = {{"heap", "value"}}, .has_heading = true};
  for (std::size_t size = 0; size < std::min(values.size(), most_rows); ++size) {
    table->rows.push_back(
        {std::to_string(size), working.show(engine.store().nimber(values[size]))});
  }
  return conclude_table(working,
                        "The nim-value of a heap is the n for which its game is worth *n. Explain "
                        "one of those games to see its mex.",
                        *std::move(table), values);
}

Explanation explain_period(Engine& engine, const RulesPtr& rules, const Period& period,
                           Notation notation) {
  constexpr std::size_t most_repeated = 60;
  Working working(engine, notation);
  Table& values = Table::of(engine, rules);
  const std::string_view noun = heap_noun(*rules);
  if (auto table = table_by_period(values, *rules, period)) {
    working.lay_out("table", {.lead = fmt::format("Find each nim-value as a mex, and write them in "
                                                  "rows of {}:",
                                                  period.length),
                              .table = std::move(table)});
  } else {
    std::vector<Integer> round;
    while (round.size() < std::min(period.length, most_repeated)) {
      round.push_back(values.nim_value(period.start + round.size()));
    }
    working.step("table",
                 fmt::format("Find each nim-value as a mex. From {} {} on they are {}{}", noun,
                             period.start, comma_separated(round),
                             round.size() < period.length ? ", …" : ", and then the same again."));
  }
  working.step("period", period_text(*rules, period, notation));
  if (period.start > 0) {
    const std::size_t last = period.start - 1;
    working.step("exception",
                 fmt::format("The last exception is {0} {1}: it has nim-value {2}, but {0} {3} has "
                             "{4}.",
                             noun, last, brief(values.nim_value(last)), last + period.length,
                             brief(values.nim_value(last + period.length))));
  }
  return working.conclude("", fmt::format("{} the period is {}, and it holds from {} {} on.",
                                          period.length == 1 ? "So" : "No shorter one fits, so",
                                          period.length, noun, period.start));
}

}  // namespace upstar::heaps
