#include "games/explain/step.hpp"

#include <algorithm>

#include "values/notation.hpp"

namespace upstar {
namespace {

std::string lines_of(const Step::Table& table) {
  std::vector<std::size_t> widths(table.rows.front().size());
  for (const auto& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], character_count(row[column]));
    }
  }
  std::string lines;
  for (const auto& row : table.rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += std::string(2 + widths[column] - character_count(row[column]), ' ') + row[column];
    }
    if (table.has_total && &row == &table.rows.back()) {
      const std::size_t margin = widths.front() + 4;
      lines += '\n' + std::string(margin, ' ') + std::string(character_count(line) - margin, '-');
    }
    lines += '\n' + line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

}  // namespace

std::string Step::Layout::text() const {
  std::string all = lead;
  for (const Item& item : items) all += "\n  " + item.text;
  if (table) all += lines_of(*table);
  if (!closing.empty()) all += (items.empty() && !table ? ' ' : '\n') + closing;
  return all;
}

std::string Explanation::text() const {
  std::string all;
  for (const Step& step : steps) all += (all.empty() ? "" : "\n") + step.text;
  return all;
}

}  // namespace upstar
