#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "values/support/large_array.hpp"
#include "values/value.hpp"

namespace upstar::forms {

// The sums that are known, of values other than 0. Each value has a small hash table of its own,
// with its sums with older values. One value is mostly added to many in turn, and those look-ups
// then share a few cache lines.
class SumTable {
 public:
  explicit SumTable(Guard& guard) : guard_(&guard) {}

  std::optional<Value> find(Value g, Value h) const {
    const Value* sum = peek(g, h);
    return sum != nullptr ? std::optional(*sum) : std::nullopt;
  }

  // As FlatTable::peek().
  const Value* peek(Value g, Value h) const {
    const auto [older, newer] = std::minmax(g, h);
    if (newer.index() >= rows_.size() || rows_[newer.index()].count == 0) return nullptr;
    const Slot& slot = locate(rows_[newer.index()], older);
    return slot.older == older ? &slot.sum : nullptr;
  }

  // Of a pair that is new, or has this very sum already. Returns `sum`.
  Value insert(Value g, Value h, Value sum);

 private:
  struct Slot {
    Value older;  // 0 if it is empty
    Value sum;
  };
  struct Row {
    std::uint32_t start;  // in units of the least size
    std::uint32_t count : 27;
    std::uint32_t doublings : 5;

    std::size_t size() const { return least_size << doublings; }
  };
  static constexpr std::size_t least_size = 2;

  Slot* slots_of(Row row) const { return slots_.begin() + least_size * row.start; }

  Slot& locate(Row row, Value older) const {
    constexpr std::uint32_t golden_ratio = 0x9E3779B9;
    Slot* const slots = slots_of(row);
    for (std::size_t index = (older.index() * golden_ratio) >> (31U - row.doublings);; ++index) {
      Slot& slot = slots[index & (row.size() - 1)];
      if (slot.older == older || slot.older.is_zero()) return slot;
    }
  }

  Row empty_row(unsigned doublings);
  Row doubled(Row row);

  Guard* guard_;
  LargeArray<Row> rows_;
  LargeArray<Slot> slots_;
  std::size_t used_ = least_size;  // no row starts at 0
  // For each size, a list of the rows that have been outgrown. Each holds the start of the next.
  std::array<std::uint32_t, 32> spare_{};
};

}  // namespace upstar::forms
