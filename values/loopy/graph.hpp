#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "values/loopy/game.hpp"
#include "values/support/guard.hpp"

namespace upstar::loopy {

using Node = std::uint32_t;
using Nodes = std::span<const Node>;

// A game graph as it was found. Nodes are numbered from 0 as they are added. An option may repeat,
// and may be a node that is still to come; all must have come before the graph is asked anything.
class Graph {
 public:
  Node add(Nodes lefts, Nodes rights) {
    targets_.insert(targets_.end(), lefts.begin(), lefts.end());
    starts_.push_back(static_cast<std::uint32_t>(targets_.size()));
    targets_.insert(targets_.end(), rights.begin(), rights.end());
    starts_.push_back(static_cast<std::uint32_t>(targets_.size()));
    known_at_.push_back(unknown);
    return size() - 1;
  }

  // A node that is known by its value alone. It lists no options.
  Node add_known(Game g) {
    const Node node = add({}, {});
    known_at_.back() = static_cast<std::uint32_t>(known_.size());
    known_.push_back(g);
    return node;
  }

  // Keeps its memory.
  void clear() {
    targets_.clear();
    starts_.resize(1);
    known_at_.clear();
    known_.clear();
  }

  Node size() const { return static_cast<Node>(known_at_.size()); }

  Nodes options(Node node, Player player) const {
    const std::size_t at = 2 * std::size_t{node} + static_cast<std::size_t>(player);
    return {targets_.data() + starts_[at], targets_.data() + starts_[at + 1]};
  }
  // Left's, and then Right's.
  Nodes options(Node node) const {
    const std::size_t at = 2 * std::size_t{node};
    return {targets_.data() + starts_[at], targets_.data() + starts_[at + 2]};
  }

  // Null unless the node came from add_known().
  const Game* known(Node node) const {
    return known_at_[node] == unknown ? nullptr : &known_[known_at_[node]];
  }

 private:
  friend Graph reversed(Guard& guard, const Graph& graph);

  static constexpr std::uint32_t unknown = UINT32_MAX;

  std::vector<Node> targets_;
  std::vector<std::uint32_t> starts_{0};  // of each node's Left options, and of its Right options
  std::vector<std::uint32_t> known_at_;
  std::vector<Game> known_;
};

// The strongly connected components of a graph, each after all those that play can reach from it.
// Inside one, a node tends to come after its options.
class Components {
 public:
  Components(Guard& guard, const Graph& graph);

  std::size_t size() const { return starts_.size() - 1; }
  Nodes operator[](std::size_t index) const {
    return {nodes_.data() + starts_[index], nodes_.data() + starts_[index + 1]};
  }

 private:
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> starts_{0};
};

// The graph with each move turned round. No node of it is known.
Graph reversed(Guard& guard, const Graph& graph);

// For each node, whether the players, moving in turn, must come to an end from every follower. A
// known node counts as an end.
std::vector<bool> stoppers_in(Guard& guard, const Graph& graph);
bool has_alternating_cycle(Guard& guard, const Graph& graph);

// Numbers the nodes from 0, alike if they have the same game tree with the same labels on it. The
// numbers do not depend on the order of the nodes.
std::vector<Node> twin_classes(Guard& guard, const Graph& graph,
                               std::span<const std::uint64_t> labels);

}  // namespace upstar::loopy
