#pragma once

#include <cstddef>
#include <vector>

#include "games/engine.hpp"
#include "games/heaps/nim_value.hpp"

namespace upstar::heaps {

// The nim-values of Wythoff's game, for which no formula is known. Use engine.memo<WythoffTable>().
class WythoffTable {
 public:
  explicit WythoffTable(Engine& engine) : guard_(engine.guard()) {}

  // Throws LimitReached if the table would not fit.
  NimValue nim_value(const Integer& a, const Integer& b);

 private:
  void fill(std::size_t rows, std::size_t columns);

  Guard& guard_;
  std::size_t rows_ = 0;  // for the smaller heap
  std::size_t columns_ = 0;
  std::vector<NimValue> values_;  // column by column
};

}  // namespace upstar::heaps
