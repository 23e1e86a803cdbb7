#include "games/graph.hpp"

#include <algorithm>
#include <numeric>

namespace upstar {

Graph::Graph(std::size_t vertex_count, std::vector<Edge> edges)
    : starts_(vertex_count + 1), neighbours_(2 * edges.size()) {
  for (Edge& edge : edges) {
    if (edge.first > edge.second) std::swap(edge.first, edge.second);
  }
  if (!std::ranges::is_sorted(edges)) std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  for (const auto& [from, to] : edges) {
    ++starts_[from];
    if (to != from) ++starts_[to];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  neighbours_.resize(starts_.back());
  // Each list is filled from its end, which leaves it in order and its start in place.
  std::ranges::reverse(edges);
  for (const auto& [from, to] : edges) {
    neighbours_[--starts_[from]] = to;
    if (to != from) neighbours_[--starts_[to]] = from;
  }
}

}  // namespace upstar
