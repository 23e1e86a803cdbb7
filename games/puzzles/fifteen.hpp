#pragma once

#include <cstddef>
#include <vector>

#include "values/numbers/integer.hpp"
#include "values/support/guard.hpp"

namespace upstar {

// The sliding puzzle. It is solved when the tiles read 1, 2, 3 … row by row, with the gap last.
class SlidingPuzzle {
 public:
  static constexpr std::size_t longest_side = 4;

  // 0 is the gap. Throws Error unless the rows make a rectangle that has each tile once.
  explicit SlidingPuzzle(const std::vector<std::vector<Integer>>& rows);

  int columns() const { return columns_; }
  // Row by row.
  const std::vector<int>& tiles() const { return tiles_; }

  bool is_solvable() const;

  // The tiles to slide, in a shortest solution. Throws Error if there is none.
  std::vector<int> solution(Guard& guard) const;

 private:
  int columns_ = 0;
  std::vector<int> tiles_;
};

}  // namespace upstar
