#include "games/pictures/twigs.hpp"

namespace upstar::pictures {

std::vector<Twig> twigs_of(const GraphFigure& graph) {
  std::vector<std::vector<std::size_t>> edges_at(graph.vertices.size());
  for (std::size_t edge = 0; edge < graph.edges.size(); ++edge) {
    edges_at[graph.edges[edge].from].push_back(edge);
    edges_at[graph.edges[edge].to].push_back(edge);
  }
  std::vector<bool> is_used(graph.edges.size());
  std::vector<bool> is_reached(graph.vertices.size());
  is_reached[0] = true;
  std::vector<Twig> twigs(1);
  for (std::size_t index = 0; index < twigs.size(); ++index) {
    if (twigs[index].closes_cycle) continue;
    const std::size_t base = twigs[index].tip;
    for (const std::size_t edge : edges_at[base]) {
      if (is_used[edge]) continue;
      const std::size_t tip = graph.edges[edge].from + graph.edges[edge].to - base;
      twigs[index].children.push_back(twigs.size());
      twigs.push_back({edge, tip, is_reached[tip], twigs[index].height + 1});
      is_used[edge] = is_reached[tip] = true;
    }
  }
  return twigs;
}

}  // namespace upstar::pictures
