#pragma once

#include <cstdint>
#include <optional>

#include "games/hackenbush/block_table.hpp"
#include "games/hackenbush/blue_red_theory.hpp"

namespace upstar::hackenbush {

// Redwood furniture is red, and stands on blue feet, each under a red leg of its own. It is always
// worth some 1/2^n (Winning Ways, chapter 7), so Left's moves need no search, and each red edge
// that holds no feet together just adds 1 to n. The same holds with the colours exchanged.
class Redwood {
 public:
  explicit Redwood(Engine& engine) : engine_(engine), table_(engine) {}

  // Nothing unless the block is furniture.
  std::optional<Dyadic> value(const NumberBlock& block);

  std::size_t size() const { return table_.size(); }

 private:
  // The n of a block that carries nothing.
  std::uint32_t exponent(const NumberBlock& block);

  Engine& engine_;
  BlockTable<std::uint32_t> table_;
};

}  // namespace upstar::hackenbush
