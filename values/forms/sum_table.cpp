#include "values/forms/sum_table.hpp"

#include <span>
#include <utility>

#include "values/support/errors.hpp"

namespace upstar::forms {

Value SumTable::insert(Value g, Value h, Value sum) {
  const auto [older, newer] = std::minmax(g, h);
  if (newer.index() >= rows_.size()) rows_.grow(std::size_t{newer.index()} / 2 * 3 + 64);
  Row& row = rows_[newer.index()];
  if (row.count == 0) {
    row = empty_row(0);
  } else if (row.count >= row.size() * 3 / 4) {
    row = doubled(row);
  }
  Slot& slot = locate(row, older);
  if (slot.older.is_zero()) ++row.count;
  slot = {older, sum};
  return sum;
}

SumTable::Row SumTable::empty_row(unsigned doublings) {
  constexpr unsigned most_doublings = 26;
  Row row{spare_[doublings], 0, doublings & 31U};
  if (row.start != 0) {
    spare_[doublings] = slots_of(row)->sum.index();
    std::fill_n(slots_of(row), row.size(), Slot{});
    return row;
  }
  if (doublings > most_doublings || (used_ + row.size()) / least_size >= UINT32_MAX) {
    throw OutOfMemory();
  }
  guard_->require_memory(row.size(), sizeof(Slot));
  if (used_ + row.size() > slots_.size()) slots_.grow((used_ + row.size()) / 2 * 3 + 64);
  row.start = static_cast<std::uint32_t>(used_ / least_size);
  used_ += row.size();
  return row;
}

SumTable::Row SumTable::doubled(Row row) {
  Row larger = empty_row(row.doublings + 1U);
  larger.count = row.count;
  for (const Slot& slot : std::span(slots_of(row), row.size())) {
    if (!slot.older.is_zero()) locate(larger, slot.older) = slot;
  }
  slots_of(row)->sum = Value(std::exchange(spare_[row.doublings], row.start));
  return larger;
}

}  // namespace upstar::forms
