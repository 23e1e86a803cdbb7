#include "games/explain/binary_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/explain/working.hpp"

namespace upstar {

std::string binary_table(const std::vector<std::string>& labels,
                         const std::vector<Integer>& numbers) {
  constexpr std::size_t most_columns = 72;
  constexpr std::size_t longest_label = 32;
  const std::string sum_label = "nim-sum";

  Integer nim_sum;
  std::size_t columns = 1;
  for (const Integer& n : numbers) {
    nim_sum ^= n;
    columns = std::max(columns, n.bit_length());
  }
  const std::size_t shown = std::min(numbers.size(), Working::most_listed);
  std::size_t label_width = sum_label.size();
  for (std::size_t index = 0; index < shown; ++index) {
    label_width =
        std::max(label_width, std::min(character_count(labels[index]), longest_label + 1));
  }

  const auto row = [&](const std::string& label, const Integer& n) {
    std::string digits;
    for (std::size_t bit = columns; bit-- > 0;) {
      digits += n.bit(bit) ? '1' : '0';
      if (columns > most_columns && digits.size() == most_columns / 2) {
        digits += "...";
        bit = most_columns / 2 - 3;
      }
    }
    return fmt::format("  {:>{}}  {}", shortened(label, longest_label, Notation::book), label_width,
                       digits);
  };
  std::string table;
  for (std::size_t index = 0; index < shown; ++index) {
    table += row(labels[index], numbers[index]) + "\n";
  }
  if (shown < numbers.size()) table += fmt::format("  … and {} more\n", numbers.size() - shown);
  table +=
      std::string(label_width + 4, ' ') + std::string(std::min(columns, most_columns), '-') + "\n";
  return table + row(sum_label, nim_sum);
}

}  // namespace upstar
