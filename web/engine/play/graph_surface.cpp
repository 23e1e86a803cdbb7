#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "games/hackenbush/graph.hpp"
#include "web/engine/play/placed_graph.hpp"
#include "web/engine/play/surface.hpp"

// Graphs, with or without a ground. The click is on the edge or the vertex that the action names.
namespace upstar::web {
namespace {

constexpr std::size_t most_clicked_vertices = 400;

// The edges are the first spots, in the figure's order, and the vertices follow.
class GraphSurface : public Surface {
 public:
  GraphSurface(Guard& guard, const GraphFigure& graph) : edges_(graph.edges.size()) {
    const PlacedGraph placed = place_graph(guard, graph);
    for (std::size_t edge = 0; edge < edges_; ++edge) {
      own_spots().push_back({.kind = Spot::Kind::edge,
                             .ink = graph.edges[edge].ink,
                             .from = edges_ + placed.edges[edge].from,
                             .to = edges_ + placed.edges[edge].to});
    }
    for (const auto& [at, original] : placed.vertices) {
      own_spots().push_back({.kind = graph.is_grounded ? Spot::Kind::joint : Spot::Kind::vertex,
                             .at = {at.x, -at.y},
                             .text = graph.vertices[original].name});
    }
  }

 protected:
  std::size_t edge_count() const { return edges_; }

  void remove(std::size_t index) {
    Spot& spot = own_spots()[index];
    spot.look = Spot::Look::gone;
    spot.is_fresh = true;
  }

 private:
  std::size_t edges_;
};

// Hackenbush, whose edges are numbered afresh after each cut.
class GardenSurface final : public GraphSurface {
 public:
  GardenSurface(Guard& guard, const GraphFigure& graph)
      : GraphSurface(guard, graph), graph_(graph) {
    for (std::size_t edge = 0; edge < edge_count(); ++edge) standing_.push_back(edge);
    number_edges();
  }

  std::vector<Gestures> gestures(Engine& /*engine*/, Player /*player*/,
                                 const Moves& moves) const override {
    std::vector<Gestures> all;
    for (const std::size_t edge : edges_cut_by(moves)) {
      all.push_back({{.clicks = {standing_[edge]}, .start = edge}});
    }
    return all;
  }

  std::unique_ptr<Surface> after(Engine& engine, Player /*player*/, const Position& result,
                                 const Gesture& gesture) const override {
    const std::vector<Figure> figures = figures_of_part(engine, result);
    const auto* graph = sole_figure<GraphFigure>(figures);
    const hackenbush::EdgeIndices kept = kept_after(engine.guard(), gesture.start);
    if (graph == nullptr || !lists_in_order(*graph, kept)) return nullptr;

    auto next = std::make_unique<GardenSurface>(*this);
    next->graph_ = *graph;
    next->standing_.clear();
    for (const auto edge : kept) next->standing_.push_back(standing_[edge]);
    for (Spot& spot : next->own_spots()) spot.is_fresh = false;
    for (const std::size_t edge : standing_) {
      if (!std::ranges::binary_search(next->standing_, edge)) next->remove(edge);
    }
    next->number_edges();
    return next;
  }

 private:
  void number_edges() {
    for (std::size_t edge = 0; edge < standing_.size(); ++edge) {
      own_spots()[standing_[edge]].name = fmt::format("edge {}", edge + 1);
    }
  }

  hackenbush::EdgeIndices kept_after(Guard& guard, std::size_t cut) const {
    hackenbush::Graph bare{graph_.vertices.size(), {}};
    for (const auto& edge : graph_.edges) {
      bare.edges.push_back(
          {static_cast<hackenbush::Vertex>(edge.from), static_cast<hackenbush::Vertex>(edge.to)});
    }
    return standing_edges(guard, bare, static_cast<hackenbush::EdgeIndex>(cut));
  }

  // Whether the figure has these edges in this order. A string with cycles may be written anew.
  bool lists_in_order(const GraphFigure& next, const hackenbush::EdgeIndices& kept) const {
    if (next.edges.size() != kept.size()) return false;
    std::map<std::size_t, std::size_t> renamed = {{0, 0}};
    const auto is_same = [&](std::size_t before, std::size_t after) {
      return renamed.try_emplace(before, after).first->second == after;
    };
    for (std::size_t index = 0; index < kept.size(); ++index) {
      const auto& before = graph_.edges[kept[index]];
      const auto& after = next.edges[index];
      if (before.ink != after.ink || !is_same(before.from, after.from) ||
          !is_same(before.to, after.to)) {
        return false;
      }
    }
    return true;
  }

  GraphFigure graph_;
  Clicks standing_;  // the spot of each of its edges
};

// Col and its kin, whose vertices keep their names.
class MapSurface final : public GraphSurface {
 public:
  MapSurface(Guard& guard, const GraphFigure& graph) : GraphSurface(guard, graph) {
    for (Spot& spot : own_spots()) {
      spot.name = spot.kind == Spot::Kind::vertex
                      ? "vertex " + spot.text
                      : fmt::format("the edge from {} to {}", spots()[spot.from].text,
                                    spots()[spot.to].text);
    }
    show(graph);
  }

  std::vector<Gestures> gestures(Engine& engine, Player /*player*/,
                                 const Moves& moves) const override {
    std::vector<Gestures> all;
    for (const Move& move : moves) {
      engine.guard().poll();
      Gestures& own = all.emplace_back();
      for (std::size_t index = 0; index < spots().size(); ++index) {
        if (is_named_by(move.action, spots()[index])) own.push_back({{index}});
      }
    }
    return all;
  }

  std::unique_ptr<Surface> after(Engine& engine, Player player, const Position& result,
                                 const Gesture& gesture) const override {
    const std::vector<Figure> figures = figures_of_part(engine, result);
    const auto* graph = sole_figure<GraphFigure>(figures);
    if (graph == nullptr) return nullptr;
    auto next = std::make_unique<MapSurface>(*this);
    next->show(*graph);
    Spot& played = next->own_spots()[gesture.clicks.front()];
    played.look = Spot::Look::played;
    played.ink = ink_of(player);
    played.is_fresh = true;
    return next;
  }

 private:
  bool is_named_by(std::string_view action, const Spot& spot) const {
    if (spot.kind == Spot::Kind::vertex) return action.ends_with(spot.name);
    const std::string& a = spots()[spot.from].text;
    const std::string& b = spots()[spot.to].text;
    return action.ends_with(fmt::format("vertices {} and {}", a, b)) ||
           action.ends_with(fmt::format("vertices {} and {}", b, a));
  }

  void show(const GraphFigure& graph) {
    std::map<std::string_view, const GraphFigure::Vertex*> present;
    for (const auto& vertex : graph.vertices) present[vertex.name] = &vertex;
    std::set<std::pair<std::string, std::string>> joined;
    for (const auto& edge : graph.edges) {
      joined.insert(std::minmax(graph.vertices[edge.from].name, graph.vertices[edge.to].name));
    }
    for (std::size_t index = 0; index < spots().size(); ++index) {
      Spot& spot = own_spots()[index];
      spot.is_fresh = false;
      if (spot.look == Spot::Look::played || spot.look == Spot::Look::gone) continue;
      if (spot.kind == Spot::Kind::edge) {
        if (!joined.contains(std::minmax(spots()[spot.from].text, spots()[spot.to].text))) {
          remove(index);
        }
      } else if (const auto found = present.find(spot.text); found == present.end()) {
        remove(index);
      } else {
        spot.ink = found->second->ink;
        spot.look = found->second->is_reserved ? Spot::Look::reserved : Spot::Look::plain;
      }
    }
  }
};

}  // namespace

std::unique_ptr<Surface> graph_surface(Engine& engine, const Position& /*part*/,
                                       const std::vector<Figure>& figures) {
  const auto* graph = sole_figure<GraphFigure>(figures);
  if (graph == nullptr) return nullptr;
  if (graph->is_grounded) return std::make_unique<GardenSurface>(engine.guard(), *graph);
  if (graph->vertices.size() > most_clicked_vertices) return nullptr;
  return std::make_unique<MapSurface>(engine.guard(), *graph);
}

}  // namespace upstar::web
