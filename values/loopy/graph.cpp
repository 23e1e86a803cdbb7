#include "values/loopy/graph.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace upstar::loopy {

// Tarjan's method, with a stack of its own.
Components::Components(Guard& guard, const Graph& graph) {
  constexpr Node unseen = 0;
  constexpr Node placed = UINT32_MAX;
  struct Visit {
    Node node;
    Node number;
    std::uint32_t next_option;
    std::uint32_t waiting_before;
  };
  std::vector<Node> lowest(graph.size(), unseen);
  std::vector<Visit> path;
  std::vector<Node> waiting;  // finished, in that order, but in no component yet
  Node visits = 0;
  const auto enter = [&](Node node) {
    lowest[node] = ++visits;
    path.push_back({node, visits, 0, static_cast<std::uint32_t>(waiting.size())});
  };
  nodes_.reserve(graph.size());
  for (Node root = 0; root < graph.size(); ++root) {
    if (lowest[root] == unseen) enter(root);
    while (!path.empty()) {
      guard.poll();
      Visit& visit = path.back();
      const Nodes options = graph.options(visit.node);
      while (visit.next_option < options.size() && lowest[options[visit.next_option]] != unseen) {
        lowest[visit.node] = std::min(lowest[visit.node], lowest[options[visit.next_option++]]);
      }
      if (visit.next_option < options.size()) {
        enter(options[visit.next_option]);
        continue;
      }
      waiting.push_back(visit.node);
      if (lowest[visit.node] == visit.number) {
        for (const Node member : Nodes(waiting).subspan(visit.waiting_before)) {
          lowest[member] = placed;
          nodes_.push_back(member);
        }
        waiting.resize(visit.waiting_before);
        starts_.push_back(static_cast<std::uint32_t>(nodes_.size()));
      }
      path.pop_back();
    }
  }
}

Graph reversed(Guard& guard, const Graph& graph) {
  const auto each_move = [&](const auto& visit) {
    for (Node node = 0; node < graph.size(); ++node) {
      guard.poll();
      for (const Player player : players) {
        for (const Node option : graph.options(node, player)) {
          visit(node, 2 * std::size_t{option} + static_cast<std::size_t>(player));
        }
      }
    }
  };
  Graph back;
  back.known_at_.assign(graph.size(), Graph::unknown);
  back.targets_.resize(graph.targets_.size());
  back.starts_.assign(graph.starts_.size(), 0);
  each_move([&](Node /*from*/, std::size_t list) { ++back.starts_[list]; });
  std::partial_sum(back.starts_.begin(), back.starts_.end(), back.starts_.begin());
  each_move([&](Node from, std::size_t list) { back.targets_[--back.starts_[list]] = from; });
  return back;
}

std::vector<bool> stoppers_in(Guard& guard, const Graph& graph) {
  const Graph back = reversed(guard, graph);
  // A turn must come to an end once every one of its moves is known to.
  std::vector<PerPlayer<std::size_t>> doubtful(graph.size());
  std::vector<std::pair<Node, Player>> ended;
  for (Node node = 0; node < graph.size(); ++node) {
    for (const Player player : players) {
      doubtful[node][player] = graph.options(node, player).size();
      if (doubtful[node][player] == 0) ended.emplace_back(node, player);
    }
  }
  while (!ended.empty()) {
    guard.poll();
    const Node node = ended.back().first;
    const Player mover = opponent(ended.back().second);
    ended.pop_back();
    for (const Node parent : back.options(node, mover)) {
      if (--doubtful[parent][mover] == 0) ended.emplace_back(parent, mover);
    }
  }

  std::vector<bool> is_stopper(graph.size(), true);
  std::vector<Node> endless;
  for (Node node = 0; node < graph.size(); ++node) {
    if (doubtful[node].left + doubtful[node].right != 0) endless.push_back(node);
  }
  while (!endless.empty()) {
    guard.poll();
    const Node node = endless.back();
    endless.pop_back();
    if (!is_stopper[node]) continue;
    is_stopper[node] = false;
    endless.insert(endless.end(), back.options(node).begin(), back.options(node).end());
  }
  return is_stopper;
}

bool has_alternating_cycle(Guard& guard, const Graph& graph) {
  for (const Player player : players) {
    Node node = 0;
    while (node < graph.size() && graph.options(node, player).empty()) ++node;
    if (node == graph.size()) return false;
  }
  const std::vector<bool> is_stopper = stoppers_in(guard, graph);
  return !std::ranges::all_of(is_stopper, std::identity());
}

}  // namespace upstar::loopy
