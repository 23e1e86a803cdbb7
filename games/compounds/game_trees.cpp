#include "games/compounds/game_trees.hpp"

#include <fmt/format.h>

#include "games/compose.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::compounds {

GameTrees::Node GameTrees::node_of(const Position& g) {
  // A nimber has the shortest list of moves for that tree.
  const std::optional<Integer> heap = as_nim_heap(engine_, g);
  return node_of(heap ? parts_.sum_of(*value_position(engine_.store().nimber(*heap)))
                      : parts_.sum_of(g));
}

GameTrees::Node GameTrees::node_of(const Sum& sum) {
  if (const auto known = nodes_.find(sum); known != nodes_.end()) return known->second;
  Entry& entry = entries_.emplace_back();
  const auto added = nodes_.emplace(sum, static_cast<Node>(entries_.size() - 1)).first;
  entry.sum = &added->first;
  return added->second;
}

const std::vector<GameTrees::Node>& GameTrees::options_of(Node node, Player player) {
  Entry& entry = entries_[node];
  if (entry.options[player]) return *entry.options[player];
  std::vector<Node> options;
  parts_.any_option(*entry.sum, player, [&](const Sum& option) {
    engine_.guard().poll();
    options.push_back(node_of(option));
    return false;
  });
  sort_unique(options);
  return entry.options[player].emplace(std::move(options));
}

std::vector<GameTrees::Node> GameTrees::parts_of(Node node) {
  if (entries_[node].sum->size() == 1) return {node};
  std::vector<Node> parts;
  for (const char32_t part : *entries_[node].sum) parts.push_back(node_of(Sum(1, part)));
  return parts;
}

std::optional<std::vector<Integer>> GameTrees::nim_heaps_in(Node node) const {
  std::vector<Integer> heaps;
  for (const char32_t part : *entries_[node].sum) {
    const std::optional<Integer>& heap = parts_.nim_heap(part);
    if (!heap) return std::nullopt;
    heaps.push_back(*heap);
  }
  return heaps;
}

void require_depth(std::size_t moves) {
  if (moves <= limits::game_depth) return;
  throw TooCostly(fmt::format("this needs a search of play that goes on past the limit of {} moves",
                              limits::game_depth));
}

}  // namespace upstar::compounds
