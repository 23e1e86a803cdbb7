#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "values/loopy/order.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::loopy {

// A number for one player's options, less the dominated ones. 0 has none.
using Choice = std::uint32_t;
using Choices = PerPlayer<Choice>;

// Finds {lefts | rights} for options whose values are known. A large graph has few values, so this
// is nearly always one look-up for each option and one for the whole. The store keeps it as a memo.
class Maker {
 public:
  explicit Maker(Store& store);

  // The choice with one more option.
  Choice with(Player player, Choice choice, Form option) {
    const std::uint64_t key = (std::uint64_t{choice} << 32U) | option.bits();
    const std::optional<Choice> known = extended_[player].find(key);
    return known ? *known : extended_[player].insert(key, extend(player, choice, option));
  }

  // Sorted. Valid until the next call of with().
  const Terms& options(Choice choice) const { return lists_[choice].options; }
  bool are_stoppers(Choice choice) const { return lists_[choice].are_stoppers; }

  // When draws go to the favoured player. Either player may also have a pass.
  Form make(Player favoured, Choices choices, PerPlayer<bool> passes = {}) {
    auto& table = made_[(passes.left ? 2 : 0) + (passes.right ? 1 : 0)][favoured];
    const std::uint64_t key = (std::uint64_t{choices.left} << 32U) | choices.right;
    const std::optional<Form> known = table.find(key);
    return known ? *known : table.insert(key, work_out(favoured, choices, passes));
  }

  // on for Left, and off for Right.
  Form best_for(Player player) {
    return make(player, {}, {player == Player::left, player == Player::right});
  }

 private:
  struct List {
    Terms options;
    bool are_stoppers = true;
  };

  Choice extend(Player player, Choice choice, Form option);
  bool is_as_good(Player player, Choices choices, Form h, int& steps_left);
  bool bypass_quickly(Choices& choices);
  Form work_out(Player favoured, Choices choices, PerPlayer<bool> passes);

  Store& store_;
  Table& table_;
  Order& order_;
  std::vector<List> lists_{1};
  std::unordered_map<Terms, Choice, ListHash> numbers_;
  PerPlayer<FlatTable<std::uint64_t, Choice>> extended_;
  std::vector<PerPlayer<FlatTable<std::uint64_t, Form>>> made_;  // by who may pass
};

}  // namespace upstar::loopy
