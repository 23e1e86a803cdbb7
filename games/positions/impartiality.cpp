#include "games/positions/impartiality.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "games/borrowed.hpp"
#include "games/positions/impartial_trees.hpp"

namespace upstar::positions {
namespace {

struct KnownImpartiality {
  explicit KnownImpartiality(Engine& /*engine*/) {}
  std::size_t size() const { return by_identity.size(); }
  std::unordered_map<Identity, std::pair<PositionPtr, bool>, Hash> by_identity;
};

bool has_the_same_moves(Engine& engine, const Position& g) {
  const PerPlayer<Positions> options{g.options(engine, Player::left),
                                     g.options(engine, Player::right)};
  if (options.left.empty() != options.right.empty()) return false;
  for (const Player player : players) {
    for (const PositionPtr& option : options[player]) {
      if (!option->is_impartial(engine)) return false;
    }
  }
  const auto sides_agree = [&](auto measure) {
    PerPlayer<std::set<decltype(measure(g))>> sides;
    for (const Player player : players) {
      for (const PositionPtr& option : options[player]) sides[player].insert(measure(*option));
    }
    return sides.left == sides.right;
  };
  if (options.left == options.right ||
      sides_agree([&](const Position& option) { return option.identity(engine); })) {
    return true;
  }
  // One tree can be written in many ways. Values are far cheaper, and tell most trees apart.
  return sides_agree([&](const Position& option) { return option.value(engine); }) &&
         ImpartialTrees(engine).are_same_sets(options.left, options.right);
}

}  // namespace

bool has_impartial_tree(Engine& engine, const Position& g) {
  // Braces keep their options, and each of those keeps its answer. A ruleset makes them anew.
  if (g.shape() == Shape::braces) return has_the_same_moves(engine, g);
  const Borrowed<KnownImpartiality> table(engine);
  auto& known = table->by_identity;
  const Identity key = g.identity(engine);
  if (const auto found = known.find(key); found != known.end()) return found->second.second;
  const bool answer = has_the_same_moves(engine, g);
  known[key] = {g.shared_from_this(), answer};
  return answer;
}

}  // namespace upstar::positions
