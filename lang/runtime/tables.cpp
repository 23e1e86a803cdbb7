#include "lang/runtime/tables.hpp"

#include <algorithm>
#include <utility>

#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

std::string lined_up(Guard& guard, const Table& table) {
  std::vector<std::size_t> widths(table.rows.front().size());
  for (const auto& row : table.rows) {
    guard.poll();
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], character_count(row[column].text));
    }
  }
  std::string text;
  for (const auto& row : table.rows) {
    if (&row != table.rows.data()) text += '\n';
    for (std::size_t column = 0; column < row.size(); ++column) {
      guard.poll();
      const std::string& cell = row[column].text;
      const std::size_t padding = widths[column] - character_count(cell);
      append_text(guard, text, std::string(padding + (column > 0 ? 2 : 0), ' ') + cell);
    }
  }
  return text;
}

}  // namespace

Object Tables::add(Guard& guard, Table table) {
  if (entries_.size() >= size_to_prune_) {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.text.is_sole_owner(); });
    size_to_prune_ = 2 * entries_.size();
  }
  Object text = lined_up(guard, table);
  if (text.is_boxed()) {
    entries_[&text.box<Box>()] = {text, std::make_shared<const Table>(std::move(table))};
  }
  return text;
}

std::shared_ptr<const Table> Tables::find(const Object& object) const {
  const auto found = object.is_boxed() ? entries_.find(&object.box<Box>()) : entries_.end();
  return found == entries_.end() ? nullptr : found->second.table;
}

}  // namespace upstar
