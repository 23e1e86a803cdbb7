#include "games/hackenbush/flow.hpp"

#include <vector>

namespace upstar::hackenbush {
namespace {

// Counts the most tracks along green edges, no two of which share an edge, from the vertices on
// the blue side to those on the red side. This is Dinic's algorithm.
class Tracks {
 public:
  // A vertex on neither side is green.
  Tracks(Guard& guard, const Graph& graph, const std::vector<Colour>& sides)
      : guard_(guard),
        graph_(graph),
        sides_(sides),
        incidence_(graph),
        tails_(graph.edges.size(), none) {}

  std::int64_t count() {
    for (std::int64_t total = 0;;) {
      find_distances();
      const std::int64_t before = total;
      for (Vertex vertex = 0; vertex < graph_.vertex_count; ++vertex) {
        while (sides_[vertex] == Colour::blue && add_track(vertex)) ++total;
      }
      if (total == before) return total;
    }
  }

 private:
  // A track may undo one that runs the other way.
  bool is_open(EdgeIndex edge, Vertex from) const {
    return graph_.edges[edge].colour == Colour::green && tails_[edge] != from;
  }

  void find_distances() {
    distances_.assign(graph_.vertex_count, none);
    untried_.clear();
    std::vector<Vertex> reached;
    for (Vertex vertex = 0; vertex < graph_.vertex_count; ++vertex) {
      untried_.push_back(incidence_.first(vertex));
      if (sides_[vertex] != Colour::blue) continue;
      distances_[vertex] = 0;
      reached.push_back(vertex);
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
      guard_.poll();
      const Vertex at = reached[next];
      if (sides_[at] == Colour::red) continue;
      for (Incidence::End end = incidence_.first(at); end != none; end = incidence_.next(end)) {
        const EdgeIndex edge = Incidence::edge_of(end);
        const Vertex other = graph_.edges[edge].other_end(at);
        if (!is_open(edge, at) || distances_[other] != none) continue;
        distances_[other] = distances_[at] + 1;
        reached.push_back(other);
      }
    }
  }

  // By a shortest way, if there still is one.
  bool add_track(Vertex start) {
    std::vector<Vertex> path{start};
    while (!path.empty() && sides_[path.back()] != Colour::red) {
      guard_.poll();
      const Vertex at = path.back();
      if (untried_[at] == none) {
        distances_[at] = none;
        path.pop_back();
        continue;
      }
      const EdgeIndex edge = Incidence::edge_of(untried_[at]);
      const Vertex other = graph_.edges[edge].other_end(at);
      if (is_open(edge, at) && distances_[other] == distances_[at] + 1) {
        path.push_back(other);
      } else {
        untried_[at] = incidence_.next(untried_[at]);
      }
    }
    if (path.empty()) return false;
    path.pop_back();
    for (const Vertex at : path) {
      Vertex& tail = tails_[Incidence::edge_of(untried_[at])];
      tail = tail == none ? at : none;
    }
    return true;
  }

  Guard& guard_;
  const Graph& graph_;
  const std::vector<Colour>& sides_;
  Incidence incidence_;
  std::vector<Vertex> tails_;  // for each edge, where its track enters it
  std::vector<std::uint32_t> distances_;
  std::vector<Incidence::End> untried_;
};

}  // namespace

// The flow rule of Winning Ways: take a maximal flow from the blue vertices to the red ones. The
// weight is the number of tracks that can then be added from the blue vertices to the ground, or
// minus the number from the ground to the red ones. One of the two is 0.
std::optional<std::int64_t> weight_by_flow(Guard& guard, const Graph& graph) {
  std::vector<Colour> sides(graph.vertex_count, Colour::green);
  for (const Edge& edge : graph.edges) {
    if (edge.colour == Colour::green) continue;
    for (const Vertex end : {edge.from, edge.to}) {
      if (end == ground || (sides[end] != Colour::green && sides[end] != edge.colour))
        return std::nullopt;
      sides[end] = edge.colour;
    }
  }
  sides[ground] = Colour::red;
  const std::int64_t with_tracks_down = Tracks(guard, graph, sides).count();
  sides[ground] = Colour::blue;
  return with_tracks_down - Tracks(guard, graph, sides).count();
}

}  // namespace upstar::hackenbush
