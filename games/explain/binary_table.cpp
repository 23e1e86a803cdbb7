#include "games/explain/binary_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/explain/working.hpp"

namespace upstar {
namespace {

std::string binary_digits(const Integer& n, std::size_t columns) {
  constexpr std::size_t most_columns = 72;
  std::string digits;
  for (std::size_t bit = columns; bit-- > 0;) {
    digits += n.bit(bit) ? '1' : '0';
    if (columns > most_columns && digits.size() == most_columns / 2) {
      digits += "...";
      bit = most_columns / 2 - 3;
    }
  }
  return digits;
}

}  // namespace

Step::Table binary_table(const std::vector<std::string>& labels,
                         const std::vector<Integer>& numbers, std::string_view heading) {
  constexpr std::size_t longest_cell = 32;
  Integer nim_sum;
  std::size_t columns = 1;
  for (const Integer& n : numbers) {
    nim_sum ^= n;
    columns = std::max(columns, n.bit_length());
  }
  Step::Table table{.rows = {}, .has_heading = !heading.empty(), .has_total = true};
  if (table.has_heading) table.rows.push_back({"", std::string(heading), "binary"});
  const auto add_row = [&](std::string_view label, const Integer& n) {
    auto& row = table.rows.emplace_back(1, shortened(label, longest_cell, Notation::book));
    if (table.has_heading) row.push_back(shortened(n.to_string(), longest_cell, Notation::book));
    row.push_back(binary_digits(n, columns));
  };
  const std::size_t shown = std::min(numbers.size(), Working::most_listed);
  for (std::size_t index = 0; index < shown; ++index) add_row(labels[index], numbers[index]);
  if (shown < numbers.size()) {
    table.rows.emplace_back(table.has_heading ? 3 : 2).front() =
        fmt::format("… and {} more", numbers.size() - shown);
  }
  add_row("nim-sum", nim_sum);
  return table;
}

}  // namespace upstar
