#pragma once

#include <cstddef>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "games/positions/part_table.hpp"

namespace upstar::positions {

// Compares the game trees of impartial positions, however they are written. It works part by part
// where it can, since the tree of a sum is as large as the product of its parts' trees.
class ImpartialTrees {
 public:
  explicit ImpartialTrees(Engine& engine) : guard_(engine.guard()), parts_(engine) {}

  // Whether each tree on one side is also on the other.
  bool are_same_sets(const Positions& ours, const Positions& theirs);

 private:
  using Sum = PartTable::Sum;

  // What equal trees share, and a sum gets from its parts.
  struct Measures {
    Integer longest_play;
    Integer shortest_play;
    Integer nim_value;
    bool operator==(const Measures&) const = default;
  };

  Measures measures_of(const Sum& sum);
  const Measures& measures_of(char32_t part);
  std::vector<Sum> options_of(const Sum& sum);

  bool are_same(const Sum& a, const Sum& b);
  bool are_same_part_by_part(const Sum& a, Sum b);
  bool are_same_sets(const std::vector<Sum>& ours, const std::vector<Sum>& theirs);
  bool is_among(const Sum& sum, const std::vector<Sum>& sorted);

  Guard& guard_;
  PartTable parts_;
  std::unordered_map<char32_t, Measures> measures_;
  std::map<std::pair<Sum, Sum>, bool> known_;
};

}  // namespace upstar::positions
