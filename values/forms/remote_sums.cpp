#include "values/forms/remote_sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "values/forms/arithmetic.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar::forms {
namespace {

// Below this the definition is as quick.
constexpr int least_large_nimber = 16;

// Any greater height is as bad.
constexpr std::size_t greatest_height = 1U << 28U;

}  // namespace

std::optional<Value> RemoteSums::add(Value g, Value leaf) {
  const auto& [number, ups, n] = *nodes_.as_leaf(leaf);
  if (n < least_large_nimber) return std::nullopt;
  // A game that equals *j has a line of j moves, even if play stops at numbers.
  const std::uint32_t block = std::bit_ceil(2 * height(g) + 1);
  if (n <= block || block > limits::nimber_in_sum) return std::nullopt;
  if (!number.is_zero())
    return arithmetic_.add(plus_nimber(g, n), nodes_.intern({.number = number}));

  const Integer first_in_block = n - floor_mod(n, block);
  PerPlayer<std::vector<Value>> options;
  for (const Player player : players) {
    add_families(g, player, nodes_.intern({.nimber = block}), first_in_block, options[player]);
    for (Integer j = first_in_block; j < n; j += 1) options[player].push_back(plus_nimber(g, j));
    for (const Value option : nodes_.options(g, player)) {
      options[player].push_back(arithmetic_.add(option, leaf));
    }
  }
  return simplifier_.make(options.left, options.right);
}

// No line of play is longer, if it stops at a number.
std::uint32_t RemoteSums::height(Value g) {
  if (const Leaf* leaf = nodes_.as_leaf(g)) {
    const Integer moves = abs(leaf->ups) + leaf->nimber + (leaf->ups.is_zero() ? 0 : 1);
    return static_cast<std::uint32_t>(moves.as_size(greatest_height).value_or(greatest_height));
  }
  if (const auto known = heights_.find(g)) return *known;
  guard_.poll();
  std::uint32_t most = 0;
  for (const Player player : players) {
    for (const Value option : nodes_.options(g, player)) most = std::max(most, height(option));
  }
  return heights_.insert(g, std::min<std::uint32_t>(most + 1, greatest_height));
}

// Lists what the player's moves to g + *j come to, for all j below `count`. The family of H is
// H + *j for those j.
void RemoteSums::add_families(Value g, Player player, Value remote, const Integer& count,
                              std::vector<Value>& options) {
  // Whether each of the family is no better for the player than `other` + *n.
  const auto is_within = [&](Value family, Value other) {
    return order_.is_as_good(player, other, arithmetic_.add(family, remote));
  };
  std::unordered_set<Value, Hash> seen;
  for (std::vector<Value> pending{g}; !pending.empty();) {
    guard_.poll();
    Value family = pending.back();
    pending.pop_back();
    if (nodes_[family].is_number_plus_nimber) {
      family = nodes_.intern({.number = nodes_.as_leaf(family)->number});
    }
    const auto dominates = [&](Value option) { return is_within(family, option); };
    if (!seen.insert(family).second || std::ranges::any_of(nodes_.options(g, player), dominates))
      continue;

    const auto reverses = [&](Value reply) { return is_within(reply, g); };
    const bool is_number = nodes_[family].is_number;
    const Values replies = is_number ? Values() : nodes_.options(family, opponent(player));
    if (is_number && reverses(family)) {
      // Each x + *j reverses through x, to options that x dominates.
      options.push_back(family);
    } else if (const auto reply = std::ranges::find_if(replies, reverses); reply != replies.end()) {
      // The options of the reply plus *j. Any extra ones are below the sum, and so do no harm.
      pending.push_back(*reply);
      if (nodes_[*reply].is_number || nodes_[*reply].is_number_plus_nimber) continue;
      for (const Value option : nodes_.options(*reply, player)) pending.push_back(option);
    } else {
      require_few_in_sum(count);
      for (Integer j; j < count; j += 1) options.push_back(plus_nimber(family, j));
    }
  }
}

Value RemoteSums::plus_nimber(Value g, const Integer& n) {
  guard_.poll();
  return arithmetic_.add(g, nodes_.intern({.nimber = n}));
}

void require_few_in_sum(const Integer& nimber) {
  if (nimber <= limits::nimber_in_sum) return;
  throw TooCostly(fmt::format("this sum needs each option of a nimber past the limit of {}",
                              limits::nimber_in_sum));
}

}  // namespace upstar::forms
