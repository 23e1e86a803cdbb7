#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "games/heaps/chomp_table.hpp"

namespace upstar::heaps {

// A Chomp bar by its corners, so that a tall one costs no more than a wide one.
class Staircase {
 public:
  // The rows from the corner before this one up to `rows` have this length.
  struct Corner {
    std::size_t rows = 0;
    std::size_t length = 0;
  };

  explicit Staircase(const Bar& bar);
  Staircase(std::size_t rows, std::size_t columns) : corners_{{rows, columns}} {}

  // Their rows rise, and their lengths fall.
  const std::vector<Corner>& corners() const { return corners_; }
  std::size_t rows() const { return corners_.back().rows; }
  std::size_t columns() const { return corners_.front().length; }
  Integer squares() const;

  // Rows and columns count from 0.
  std::size_t length_of(std::size_t row) const;
  std::size_t height_of(std::size_t column) const;
  Staircase bitten_at(std::size_t row, std::size_t column) const;

  // The bars inside this one are at least so many.
  Integer least_followers() const;

  Bar row_lengths() const;
  // Those lengths as a list in the language.
  std::string text() const;

 private:
  Staircase() = default;
  void extend_to(std::size_t rows, std::size_t length);

  std::vector<Corner> corners_;
};

}  // namespace upstar::heaps
