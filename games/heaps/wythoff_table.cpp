#include "games/heaps/wythoff_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "games/heaps/limits.hpp"
#include "games/heaps/wording.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

// The values met so far along one line of the board.
class LineValues {
 public:
  static constexpr std::size_t word_bits = 64;

  explicit LineValues(std::size_t bound) : words_(bound / word_bits + 2) {}

  void insert(NimValue value) {
    const std::size_t index = value / word_bits;
    words_[index] |= std::uint64_t{1} << (value % word_bits);
    first_used_ = std::min(first_used_, index);
    last_used_ = std::max(last_used_, index);
    while (words_[first_open_] == UINT64_MAX) ++first_open_;
  }

  // Costs no more than the spread of the values, which is small in a narrow table.
  void clear() {
    for (std::size_t index = first_used_; index <= last_used_; ++index) words_[index] = 0;
    first_used_ = SIZE_MAX;
    last_used_ = first_open_ = 0;
  }

  friend NimValue mex_of(const LineValues& a, const LineValues& b, const LineValues& c) {
    for (std::size_t index = std::max({a.first_open_, b.first_open_, c.first_open_});; ++index) {
      const std::uint64_t met = a.words_[index] | b.words_[index] | c.words_[index];
      if (met != UINT64_MAX) return static_cast<NimValue>(index * word_bits + std::countr_one(met));
    }
  }

 private:
  std::vector<std::uint64_t> words_;
  std::size_t first_used_ = SIZE_MAX;
  std::size_t last_used_ = 0;
  std::size_t first_open_ = 0;  // the words before this one are full
};

}  // namespace

NimValue WythoffTable::nim_value(const Integer& a, const Integer& b) {
  const auto& [smaller, larger] = std::minmax(a, b);
  if ((smaller + 1) * (larger + 1) > most_wythoff_positions) {
    throw TooCostly(fmt::format(
        "the nim-value of Wythoff's game with heaps {} and {} needs a table past the limit of {} "
        "positions; outcome and winning_moves need none for that game alone",
        brief(a), brief(b), most_wythoff_positions));
  }
  const auto row = static_cast<std::size_t>(smaller.word());
  const auto column = static_cast<std::size_t>(larger.word());
  if (row >= rows_ || column >= columns_) {
    // A loop over a range of positions should not start afresh for each.
    const std::size_t rows = row < rows_ ? rows_ : std::max(row + 1, rows_ + rows_ / 2);
    const std::size_t columns =
        column < columns_ ? columns_ : std::max(column + 1, columns_ + columns_ / 2);
    const bool is_cheap = std::uint64_t{rows} * columns <= 3 * (row + 1) * (column + 1) + 100'000;
    fill(is_cheap ? rows : row + 1, is_cheap ? columns : column + 1);
  }
  return values_[column * rows_ + row];
}

void WythoffTable::fill(std::size_t rows, std::size_t columns) {
  const std::size_t bound = 2 * rows + columns;  // no position has so many options
  guard_.require_memory(rows, std::uint64_t{columns} * sizeof(NimValue) + bound / 4);
  std::vector<NimValue> values;
  values.reserve(rows * columns);
  LineValues in_column(bound);
  std::vector<LineValues> in_row(rows, in_column);
  std::vector<LineValues> in_diagonal(rows, in_column);  // a ring, by column less row
  for (std::size_t column = 0; column < columns; ++column) {
    guard_.poll();
    std::size_t diagonal = column % rows;
    in_column.clear();
    in_diagonal[diagonal].clear();
    for (std::size_t row = 0; row < rows; ++row) {
      const NimValue value = mex_of(in_row[row], in_column, in_diagonal[diagonal]);
      values.push_back(value);
      for (LineValues* line : {&in_row[row], &in_column, &in_diagonal[diagonal]}) {
        line->insert(value);
      }
      diagonal = (diagonal == 0 ? rows : diagonal) - 1;
    }
  }
  values_ = std::move(values);
  rows_ = rows;
  columns_ = columns;
}

}  // namespace upstar::heaps
