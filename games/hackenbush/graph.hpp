#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "games/disjoint_sets.hpp"
#include "values/player.hpp"
#include "values/support/guard.hpp"

namespace upstar::hackenbush {

enum class Colour : std::uint8_t { blue, red, green };

constexpr Colour colour_of(Player player) {
  return player == Player::left ? Colour::blue : Colour::red;
}

constexpr bool may_cut(Player player, Colour colour) {
  return colour != colour_of(opponent(player));
}

constexpr std::string_view word_for(Colour colour) {
  return std::array{"blue", "red", "green"}[static_cast<std::size_t>(colour)];
}

using Vertex = std::uint32_t;
using EdgeIndex = std::uint32_t;
using EdgeIndices = std::vector<EdgeIndex>;

inline constexpr Vertex ground = 0;
// In place of a vertex, an edge or a block.
inline constexpr std::uint32_t none = UINT32_MAX;

struct Edge {
  Vertex from = ground;
  Vertex to = ground;
  Colour colour = Colour::blue;

  bool is_loop() const { return from == to; }
  bool is_grounded() const { return from == ground || to == ground; }
  Vertex other_end(Vertex end) const { return from ^ to ^ end; }
  bool operator==(const Edge&) const = default;
};

struct Graph {
  std::size_t vertex_count = 1;
  std::vector<Edge> edges;

  EdgeIndex edge_count() const { return static_cast<EdgeIndex>(edges.size()); }
  bool has(Colour colour) const;
  bool is_green() const { return !has(Colour::blue) && !has(Colour::red); }
};

// A graph with something standing on each vertex.
template <class Load>
struct Loaded {
  Graph graph;
  std::vector<Load> loads;
};

// Throws LimitReached unless a picture of that many edges can be numbered and held.
void require_room_for_edges(const Guard& guard, std::size_t count);

// The edges at each vertex, in the graph's order. A loop appears once.
class Incidence {
 public:
  // One end of an edge, or `none`.
  using End = std::uint32_t;

  Incidence() = default;
  explicit Incidence(const Graph& graph, EdgeIndex cut = none) { assign(graph, cut); }

  // Leaves out the edge `cut`.
  void assign(const Graph& graph, EdgeIndex cut);

  End first(Vertex vertex) const { return first_[vertex]; }
  End next(End end) const { return next_[end]; }
  static EdgeIndex edge_of(End end) { return end / 2; }

 private:
  std::vector<End> first_;
  std::vector<End> next_;
};

using VertexSets = DisjointSets<Vertex>;

// Some edges of a graph as a graph of their own, with the vertices in order of first mention.
struct Subgraph {
  Graph graph;
  std::vector<Vertex> vertices;  // what each was in the whole
};

// Makes `taken` the subgraph, and moves into it the loads of all its vertices but the lowest.
template <class Load>
void take_loaded(const Subgraph& part, std::vector<Load>& loads, Loaded<Load>& taken) {
  taken.graph = part.graph;
  taken.loads.resize(part.vertices.size());
  for (Vertex vertex = 1; vertex < part.vertices.size(); ++vertex) {
    taken.loads[vertex] = std::move(loads[part.vertices[vertex]]);
  }
}

// Makes subgraphs, each in time proportional to its own size.
class Extractor {
 public:
  // `base` becomes the ground. The result lasts until the next call.
  const Subgraph& operator()(const Graph& whole, Vertex base, std::span<const EdgeIndex> edges);

 private:
  std::vector<Vertex> new_numbers_;
  Subgraph part_;
};

// The edges that still reach the ground once `cut` is gone.
EdgeIndices standing_edges(Guard& guard, const Graph& graph, EdgeIndex cut = none);

// The first edge with no path to the ground, or `none`.
EdgeIndex first_floating_edge(Guard& guard, const Graph& graph);

// The groups of edges that meet only at the ground.
std::vector<EdgeIndices> plants(Guard& guard, const Graph& graph);

// The edges in the order of a walk from the ground that stops where the way ends or forks, or
// back at the ground. It has them all exactly when the graph is a stalk or one cycle.
EdgeIndices unbranched_walk(const Graph& graph);

// Whether the graph is one path up from the ground.
bool is_stalk(const Graph& graph);

// The mountain is all that blue and red edges alone join to the ground. The jungle is the rest,
// with the whole mountain as its ground. The value of a picture is the sum of theirs: the jungle is
// infinitesimal and either player can cut into it, so a cut in the mountain, which loses a positive
// number, is dominated for as long as any jungle is left.
struct Terrain {
  // With the vertex numbers of the whole.
  struct Region {
    Graph graph;
    EdgeIndices edges;  // what each was in the whole
  };

  Terrain(Guard& guard, const Graph& graph);

  Region mountain;
  Region jungle;
};

}  // namespace upstar::hackenbush
