#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <iterator>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/position.hpp"

namespace upstar::positions {

// Game trees as sums of numbered, indivisible parts, for searches in which values are of no use.
// The order of the parts does not matter, which is what keeps such a search small.
class PartTable {
 public:
  // The numbers of the parts that have moves, sorted. A string, as a short one does not allocate.
  using Sum = std::u32string;

  explicit PartTable(Engine& engine) : engine_(engine) {}

  // Throws Error unless g is short.
  Sum sum_of(const Position& g);

  const std::optional<Integer>& nim_heap(char32_t part) const { return parts_[part].nim_heap; }

  // Without repeats. The reference lasts as long as the table.
  const std::vector<Sum>& options_of(char32_t part, Player player);

  // Whether `test` holds for some option of the sum.
  bool any_option(const Sum& sum, Player player, auto test) {
    Sum next;
    for (std::size_t index = 0; index < sum.size(); ++index) {
      if (index > 0 && sum[index] == sum[index - 1]) continue;
      const Sum others = Sum(sum).erase(index, 1);
      for (const Sum& option : options_of(sum[index], player)) {
        next.clear();
        std::ranges::merge(others, option, std::back_inserter(next));
        if (test(next)) return true;
      }
    }
    return false;
  }

  // Parts and their options.
  std::size_t size() const { return parts_.size() + option_count_; }

 private:
  struct Part {
    PositionPtr position;
    std::optional<Integer> nim_heap;
    bool has_moves = false;
    PerPlayer<std::optional<std::vector<Sum>>> options;
  };

  char32_t number_of(const PositionPtr& part);

  Engine& engine_;
  std::deque<Part> parts_;
  std::unordered_map<Identity, char32_t, Hash> numbers_;
  std::size_t option_count_ = 0;
};

}  // namespace upstar::positions
