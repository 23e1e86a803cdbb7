#include "games/boards/graph_kayles.hpp"

#include <fmt/format.h>

#include <array>

#include "games/graphs/small_graph.hpp"
#include "games/heaps/heaps.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {
namespace {

using graphs::NamedGraph;
using graphs::SmallGraph;

enum class Kayles : std::uint8_t { node, arc };

// In Node Kayles the two vertices are the same.
std::string kayles_action(const NamedGraph& graph, Vertex a, Vertex b) {
  const std::string first = graphs::text_of(graph.name_of(a));
  if (a == b) return "take vertex " + first;
  return fmt::format("take vertices {} and {}", first, graphs::text_of(graph.name_of(b)));
}

std::string kayles_form(Kayles game, const NamedGraph& graph) {
  return (game == Kayles::node ? "node_kayles(" : "arc_kayles(") + edge_list_text(graph) + ")";
}

// On a graph of any size. Its tables serve every graph.
template <Kayles game>
struct WideKayles {
  using State = NamedGraph;

  static constexpr search::Hooks hooks{Hook::impartial, Hook::split, Hook::normal_form,
                                       Hook::shortcut};

  static void moves(const State& graph, Player /*player*/, auto visit) {
    if constexpr (game == Kayles::node) {
      const Graph adjacency = graph.adjacency();
      for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        const auto neighbours = adjacency.neighbours(vertex);
        std::vector<std::size_t> taken(neighbours.begin(), neighbours.end());
        taken.push_back(vertex);
        visit(without_vertices(graph, taken), [&] { return kayles_action(graph, vertex, vertex); });
      }
    } else {
      for (const graphs::Link& link : graph.links) {
        visit(without_vertices(graph, std::array<std::size_t, 2>{link.from, link.to}),
              [&] { return kayles_action(graph, link.from, link.to); });
      }
    }
  }

  static void split(const State& graph, auto visit) {
    for (const State& part : components_of(graph, Joining::all())) {
      if (game == Kayles::node || part.size() > 1) visit(part);
    }
  }

  static search::Signed<State> normal_form(const State& part) {
    return {graphs::normal_form(part)};
  }

  // A path is a heap of Dawson's Chess or Dawson's Kayles, and all moves on a cycle leave one path.
  static std::optional<Value> shortcut(const State& part, auto& solver) {
    const Graph adjacency = part.adjacency();
    for (std::size_t vertex = 0; vertex < part.size(); ++vertex) {
      if (adjacency.neighbours(vertex).size() > 2) return std::nullopt;
    }
    const auto of_path = [&](std::size_t length) {
      const auto rules =
          game == Kayles::node ? heaps::dawsons_chess_rules : heaps::dawsons_kayles_rules;
      return heaps::heaps_position(rules(), {length})->value(solver.engine());
    };
    if (part.links.size() < part.size()) return of_path(part.size());
    const Value option = of_path(part.size() - (game == Kayles::node ? 3 : 2));
    return solver.store().make({option}, {option});
  }

  static std::string form(const State& graph) { return kayles_form(game, graph); }
  static Figure figure(const State& graph) { return graphs::figure_of(graph); }
};

// On the subgraphs of one small graph, as sets of its vertices.
template <Kayles game>
class NarrowKayles {
 public:
  using State = SmallGraph::Vertices;

  static constexpr search::Hooks hooks{Hook::impartial, Hook::split, Hook::normal_form,
                                       Hook::outcome_search};

  NarrowKayles(Guard& guard, SmallGraph graph) : guard_(&guard), graph_(std::move(graph)) {}

  void moves(State state, Player /*player*/, auto visit) const {
    SmallGraph::for_each(state, [&](Vertex vertex) {
      const State others = state & ~SmallGraph::only(vertex);
      if constexpr (game == Kayles::node) {
        visit(others & ~graph_.neighbours(vertex),
              [&] { return kayles_action(graph_.named(), vertex, vertex); });
      } else {
        const State later = others & ~(SmallGraph::only(vertex) - 1);
        SmallGraph::for_each(later & graph_.neighbours(vertex), [&](Vertex other) {
          visit(others & ~SmallGraph::only(other),
                [&] { return kayles_action(graph_.named(), vertex, other); });
        });
      }
    });
  }

  void split(State state, auto visit) const {
    graph_.for_each_component(state, [&](State part) {
      if (game == Kayles::node || !std::has_single_bit(part)) visit(part);
    });
  }

  // Only the searches' own copy of the rules is asked, so the shapes go with their tables.
  search::Signed<State> normal_form(State part) const {
    if (shapes_ == nullptr) shapes_ = std::make_shared<graphs::Shapes>(*guard_);
    return {shapes_->first_like(graph_, part)};
  }

  static constexpr int most_valued = 16;
  static int size(State part) { return std::popcount(part); }

  std::string form(State state) const { return kayles_form(game, graph_.subgraph(state)); }
  Figure figure(State state) const { return graphs::figure_of(graph_.subgraph(state)); }

 private:
  Guard* guard_;
  SmallGraph graph_;
  mutable std::shared_ptr<graphs::Shapes> shapes_;
};

template <Kayles game>
PositionPtr kayles_position(Guard& guard, NamedGraph graph) {
  if (graph.size() > SmallGraph::most_vertices) {
    return search::make_position<WideKayles<game>>(std::move(graph));
  }
  SmallGraph small(std::move(graph));
  const SmallGraph::Vertices all = small.all();
  return search::make_position(NarrowKayles<game>(guard, std::move(small)), all);
}

}  // namespace

PositionPtr node_kayles(Guard& guard, NamedGraph graph) {
  return kayles_position<Kayles::node>(guard, std::move(graph));
}

PositionPtr arc_kayles(Guard& guard, NamedGraph graph) {
  return kayles_position<Kayles::arc>(guard, std::move(graph));
}

}  // namespace upstar::boards
