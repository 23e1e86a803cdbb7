#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace upstar {

using Vertex = std::uint32_t;
using Edge = std::pair<Vertex, Vertex>;

// An undirected graph as the neighbours of each vertex. Vertices count from 0. Hackenbush, whose
// moves are numbered edges that may run side by side, keeps a list of edges instead.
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

}  // namespace upstar
