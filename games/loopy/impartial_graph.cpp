#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "games/borrowed.hpp"
#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "games/loopy/play_graph.hpp"

namespace upstar {
namespace loopy {
namespace {

// The kinds of the player's options, each once.
std::vector<Node> kinds_of_options(const Graph& graph, Node node, Player player,
                                   const std::vector<Node>& kinds) {
  std::vector<Node> all;
  for (const Node option : graph.options(node, player)) all.push_back(kinds[option]);
  std::ranges::sort(all);
  all.erase(std::ranges::unique(all).begin(), all.end());
  return all;
}

// Nodes start as one kind, and are told apart by the kinds of their options until no more can be.
// Those that are left together have the same game tree.
bool do_trees_agree(Guard& guard, const Graph& graph) {
  std::vector<Node> kinds(graph.size());
  for (std::size_t count = 1;;) {
    std::map<std::vector<Node>, Node> numbers;
    std::vector<Node> finer;
    for (Node node = 0; node < graph.size(); ++node) {
      guard.poll();
      std::vector<Node> lefts = kinds_of_options(graph, node, Player::left, kinds);
      if (lefts != kinds_of_options(graph, node, Player::right, kinds)) return false;
      lefts.push_back(kinds[node]);
      const auto next = static_cast<Node>(numbers.size());
      finer.push_back(numbers.try_emplace(std::move(lefts), next).first->second);
    }
    if (std::exchange(count, numbers.size()) == numbers.size()) return true;
    kinds = std::move(finer);
  }
}

bool have_same_nodes(Nodes lefts, Nodes rights) {
  if (std::ranges::equal(lefts, rights)) return true;
  return std::set(lefts.begin(), lefts.end()) == std::set(rights.begin(), rights.end());
}

}  // namespace
}  // namespace loopy

bool has_impartial_graph(Engine& engine, const Position& g) {
  if (g.shape() == Shape::sum || g.shape() == Shape::negative || g.shape() == Shape::multiple) {
    return std::ranges::all_of(
        members_of(g), [&](const PositionPtr& member) { return member->is_impartial(engine); });
  }
  const Borrowed<loopy::PlayGraph> graph(engine);
  const loopy::Node start = graph->node_of(g);
  bool may_be = true;
  bool is_plainly = true;
  // The walk stops at the first position that shows it is not.
  const auto add_end = [&](loopy::Node node, loopy::Graph& part) {
    if (may_be && graph->is_short(node)) {
      may_be = graph->position_at(node)->is_impartial(engine);
    } else if (may_be) {
      const loopy::Nodes lefts = graph->options(node, Player::left);
      const loopy::Nodes rights = graph->options(node, Player::right);
      may_be = lefts.empty() == rights.empty();
      is_plainly = is_plainly && loopy::have_same_nodes(lefts, rights);
      if (may_be) return false;
    }
    part.add({}, {});
    return true;
  };
  graph->region(start, g, add_end);
  if (!may_be || is_plainly) return may_be;
  const auto go_on = [](loopy::Node /*node*/, loopy::Graph& /*part*/) { return false; };
  return loopy::do_trees_agree(engine.guard(), graph->region(start, g, go_on).graph);
}

}  // namespace upstar
