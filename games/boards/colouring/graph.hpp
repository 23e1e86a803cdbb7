#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace upstar::boards {

using Vertex = std::uint32_t;
using Edge = std::pair<Vertex, Vertex>;

// Vertices count from 0.
class Graph {
 public:
  Graph() = default;
  // An edge may be given more than once, either way round.
  Graph(std::size_t vertex_count, std::vector<Edge> edges);

  // Builds a graph vertex by vertex: first its neighbours, then the vertex itself.
  void add_neighbour(Vertex neighbour) { neighbours_.push_back(neighbour); }
  void finish_vertex() { starts_.push_back(neighbours_.size()); }

  std::size_t size() const { return starts_.size() - 1; }
  std::span<const Vertex> neighbours(std::size_t vertex) const {
    return std::span(neighbours_).subspan(starts_[vertex], starts_[vertex + 1] - starts_[vertex]);
  }

 private:
  std::vector<std::size_t> starts_ = {0};
  std::vector<Vertex> neighbours_;
};

// Who may still play on a vertex. Swapping the colours negates it.
enum class Tint : std::int8_t { right_only = -1, either = 0, left_only = 1 };

struct TintedGraph {
  Graph graph;
  std::vector<Tint> tints;
};

// A listing of a connected graph, with its colours swapped if asked. Equal listings mean that two
// graphs are the same but for the numbers of their vertices; the converse holds often, not always.
std::u32string listing_of(const TintedGraph& part, bool swaps_colours);

}  // namespace upstar::boards
