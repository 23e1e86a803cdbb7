#include "games/graph.hpp"

#include "values/support/sort_unique.hpp"

namespace upstar {

Graph::Graph(std::size_t vertex_count, std::vector<Edge> edges) {
  const std::size_t given = edges.size();
  edges.reserve(2 * given);
  for (std::size_t index = 0; index < given; ++index) {
    edges.emplace_back(edges[index].second, edges[index].first);
  }
  sort_unique(edges);
  auto edge = edges.begin();
  for (std::size_t vertex = 0; vertex < vertex_count; ++vertex) {
    for (; edge != edges.end() && edge->first == vertex; ++edge) add_neighbour(edge->second);
    finish_vertex();
  }
}

}  // namespace upstar
