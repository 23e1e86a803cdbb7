#include "games/hackenbush/childish.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "games/hackenbush/block_tree.hpp"
#include "games/search/solver.hpp"

namespace upstar::hackenbush {
namespace {

// Calls visit(edge, tip) for each legal cut. `tip` is a vertex that has no other edge, or `none`.
void for_each_childish_cut(const Graph& graph, const BlockTree& tree, Player player, auto visit) {
  std::vector<bool> is_carrying(graph.vertex_count);
  for (BlockIndex block = 0; block < tree.size(); ++block) {
    is_carrying[tree.base(block)] = true;
    for (const EdgeIndex index : tree.edges(block)) {
      const Edge& edge = graph.edges[index];
      const bool is_bridge = tree.is_single_edge(block) && !edge.is_loop();
      const Vertex top = is_bridge ? edge.other_end(tree.base(block)) : none;
      const bool fells_others = is_bridge && is_carrying[top];
      if (edge.colour == Colour::green || (edge.colour == colour_of(player) && !fells_others)) {
        visit(index, fells_others ? none : top);
      }
    }
  }
}

// The edges that are left, a bit each.
struct EdgeSet {
  std::string bits;

  bool has(EdgeIndex edge) const { return (bits[edge / 8] & (1 << (edge % 8))) != 0; }
  void flip(EdgeIndex edge) {
    bits[edge / 8] = static_cast<char>(bits[edge / 8] ^ (1 << (edge % 8)));
  }
  std::uint64_t hash() const { return std::hash<std::string>{}(bits); }
  bool operator==(const EdgeSet&) const = default;
};

struct ChildishRules {
  using State = EdgeSet;
  static constexpr search::Hooks hooks{search::Hook::peel};

  // Some edges as a graph with the vertex numbers of the whole.
  struct Remains {
    Graph graph;
    EdgeIndices edges;
  };

  Remains remains_of(const EdgeSet& set) const {
    Remains remains{{whole->vertex_count, {}}, {}};
    remains.graph.edges.reserve(whole->edge_count());
    remains.edges.reserve(whole->edge_count());
    for (EdgeIndex index = 0; index < whole->edge_count(); ++index) {
      if (!set.has(index)) continue;
      remains.graph.edges.push_back(whole->edges[index]);
      remains.edges.push_back(index);
    }
    return remains;
  }

  EdgeSet set_of(const Remains& remains, const EdgeIndices& chosen) const {
    EdgeSet set{std::string(whole->edges.size() / 8 + 1, '\0')};
    for (const EdgeIndex index : chosen) set.flip(remains.edges[index]);
    return set;
  }

  // Of several like edges between two vertices, or twigs and loops at one, it cuts just the first.
  void moves(const EdgeSet& set, Player player, auto visit) const {
    const Remains remains = remains_of(set);
    const Graph& graph = remains.graph;
    std::vector<std::array<std::uint32_t, 4>> cuts;
    for_each_childish_cut(graph, BlockTree(*guard, graph), player, [&](EdgeIndex cut, Vertex tip) {
      auto [from, to, colour] = graph.edges[cut];
      if (tip != none) from = to = graph.edges[cut].other_end(tip);
      cuts.push_back({std::min(from, to), std::max(from, to), static_cast<Vertex>(colour), cut});
    });
    std::ranges::sort(cuts);
    const auto is_alike = [](const auto& a, const auto& b) {
      return std::equal(a.begin(), a.end() - 1, b.begin());
    };
    cuts.erase(std::unique(cuts.begin(), cuts.end(), is_alike), cuts.end());
    for (const auto& alike : cuts) {
      const EdgeIndex cut = alike.back();
      EdgeSet next = set;
      next.flip(remains.edges[cut]);
      if (graph.edges[cut].colour == Colour::green) {
        next = set_of(remains, standing_edges(*guard, graph, cut));
      }
      visit(next, nullptr);
    }
  }

  // Splitting here rather than before the look-up spares it for the many sets seen before.
  std::optional<Value> peel(const EdgeSet& set, auto /*value_of*/, auto visit) const {
    const Remains remains = remains_of(set);
    const std::vector<EdgeIndices> parts = plants(*guard, remains.graph);
    if (parts.size() == 1) return std::nullopt;
    for (const EdgeIndices& part : parts) visit(set_of(remains, part));
    return Value{};
  }

  Guard* guard;
  const Graph* whole;
};

// Each position is a shorter stalk, so they can be valued from the ground up.
Value childish_stalk_value(Engine& engine, const Graph& stalk) {
  Value value;
  std::vector<Value> by_green_cuts;
  for (const EdgeIndex index : unbranched_walk(stalk)) {
    engine.guard().poll();
    const Colour colour = stalk.edges[index].colour;
    if (colour == Colour::green) by_green_cuts.push_back(value);
    PerPlayer<std::vector<Value>> options{by_green_cuts, by_green_cuts};
    for (const Player player : players) {
      if (colour == colour_of(player)) options[player].push_back(value);
    }
    value = engine.store().make(options.left, options.right);
  }
  return value;
}

}  // namespace

EdgeIndices childish_cuts(Guard& guard, const Graph& graph, Player player) {
  EdgeIndices cuts;
  for_each_childish_cut(graph, BlockTree(guard, graph), player,
                        [&](EdgeIndex cut, Vertex /*tip*/) { cuts.push_back(cut); });
  std::ranges::sort(cuts);
  return cuts;
}

Value childish_value(Engine& engine, const Graph& plant) {
  if (!plant.has(Colour::green) && !(plant.has(Colour::blue) && plant.has(Colour::red))) {
    const std::int64_t moves = plant.edge_count();
    return engine.store().integer(plant.has(Colour::blue) ? moves : -moves);
  }
  if (is_stalk(plant)) return childish_stalk_value(engine, plant);
  EdgeSet all{std::string(plant.edges.size() / 8 + 1, '\0')};
  for (EdgeIndex index = 0; index < plant.edge_count(); ++index) all.flip(index);
  return search::Solver(engine, ChildishRules{&engine.guard(), &plant}).value(all);
}

}  // namespace upstar::hackenbush
