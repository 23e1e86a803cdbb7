#pragma once

#include <cstddef>
#include <vector>

#include "games/engine.hpp"
#include "games/heaps/nim_value.hpp"

namespace upstar::heaps {

// The lengths of a bar's rows, from the row with the poison. They are positive and never rise.
using Bar = std::vector<std::size_t>;

// The nim-values of all the bars inside one bar. Play can reach every one of them, so they lie in
// an array by their rank in dictionary order, and a bite changes the rank by a simple sum: no
// hashing. Use engine.memo<ChompTable>().
class ChompTable {
 public:
  explicit ChompTable(Engine& engine) : engine_(engine) {}

  // Throws LimitReached if the table would not fit.
  NimValue nim_value(const Bar& bar);

 private:
  // [row][length]: in how many ways the bar can go on from that row with a shorter one.
  using Ranks = std::vector<std::vector<std::size_t>>;

  bool holds(const Bar& bar) const;
  Ranks ranks_within(const Bar& outline) const;
  void fill(const Bar& outline, Ranks ranks);

  Engine& engine_;
  Bar outline_;
  Ranks ranks_;
  std::vector<NimValue> values_;
};

// Throws TooCostly if a table of so many bars would pass the limit.
void require_chomp_table(const Integer& bars);

}  // namespace upstar::heaps
