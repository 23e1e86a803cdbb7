#include "games/graphs/small_graph.hpp"

#include <array>
#include <utility>

namespace upstar::graphs {

SmallGraph::SmallGraph(NamedGraph named) : named_(std::move(named)), neighbours_(named_.size()) {
  for (const Link& link : named_.links) {
    neighbours_[link.from] |= only(link.to);
    neighbours_[link.to] |= only(link.from);
  }
}

NamedGraph SmallGraph::subgraph(Vertices vertices) const {
  std::vector<std::size_t> others;
  others.reserve(named_.size());
  for_each(all() & ~vertices, [&](Vertex vertex) { others.push_back(vertex); });
  return without_vertices(named_, others);
}

Shapes::Vertices Shapes::first_of_shape(const SmallGraph& graph, Vertices vertices) {
  std::string shape;
  pack(normal_form(graph.subgraph(vertices)), shape);
  return first_by_shape_.try_emplace(std::move(shape), vertices).first->second;
}

}  // namespace upstar::graphs
