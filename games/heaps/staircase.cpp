#include "games/heaps/staircase.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace upstar::heaps {
namespace {

// A longer run of equal rows is written with repeat().
constexpr std::size_t most_rows_written = 10'000;

}  // namespace

Staircase::Staircase(const Bar& bar) {
  for (std::size_t row = 0; row < bar.size(); ++row) extend_to(row + 1, bar[row]);
}

void Staircase::extend_to(std::size_t rows, std::size_t length) {
  if (length == 0 || rows <= (corners_.empty() ? 0 : corners_.back().rows)) return;
  if (!corners_.empty() && corners_.back().length == length) corners_.pop_back();
  corners_.push_back({rows, length});
}

Integer Staircase::squares() const {
  Integer count;
  std::size_t above = 0;
  for (const auto [rows, length] : corners_) {
    count += Integer(rows - above) * length;
    above = rows;
  }
  return count;
}

std::size_t Staircase::length_of(std::size_t row) const {
  const auto corner = std::ranges::upper_bound(corners_, row, {}, &Corner::rows);
  return corner == corners_.end() ? 0 : corner->length;
}

std::size_t Staircase::height_of(std::size_t column) const {
  const auto shorter = std::ranges::lower_bound(corners_, column, std::greater(), &Corner::length);
  return shorter == corners_.begin() ? 0 : std::prev(shorter)->rows;
}

Staircase Staircase::bitten_at(std::size_t row, std::size_t column) const {
  Staircase rest;
  for (const auto [rows, length] : corners_) rest.extend_to(std::min(rows, row), length);
  for (const auto [rows, length] : corners_) {
    if (rows > row) rest.extend_to(rows, std::min(length, column));
  }
  return rest;
}

// Those within the first two columns.
Integer Staircase::least_followers() const {
  return (Integer(rows()) * (Integer(height_of(1)) + 1)) >> 1U;
}

Bar Staircase::row_lengths() const {
  Bar bar;
  bar.reserve(rows());
  for (const Corner corner : corners_) bar.resize(corner.rows, corner.length);
  return bar;
}

std::string Staircase::text() const {
  std::vector<std::string> lists;
  Bar listed;
  const auto end_list = [&] {
    if (!listed.empty()) lists.push_back(fmt::format("[{}]", fmt::join(listed, ", ")));
    listed.clear();
  };
  std::size_t above = 0;
  for (const auto [rows, length] : corners_) {
    if (rows - above > most_rows_written) {
      end_list();
      lists.push_back(fmt::format("repeat({}, {})", length, rows - above));
    } else {
      listed.insert(listed.end(), rows - above, length);
    }
    above = rows;
  }
  end_list();
  return fmt::format("{}", fmt::join(lists, " + "));
}

}  // namespace upstar::heaps
