#include "web/engine/play/placed_graph.hpp"

#include <algorithm>

#include "games/pictures/graph_scene.hpp"
#include "games/pictures/limits.hpp"

namespace upstar::web {

PlacedGraph place_graph(Guard& guard, const GraphFigure& graph) {
  constexpr double space = 1.4;
  pictures::require_drawable(graph.edges.size(), pictures::most_edges, "edges");
  PlacedGraph placed;
  placed.edges.resize(graph.edges.size());
  double x = 0;
  for (const pictures::Piece& piece : pictures::pieces_of(graph)) {
    const std::vector<pictures::Point> points = pictures::layout_of(guard, piece);
    const auto [leftmost, rightmost] = std::ranges::minmax(points, {}, &pictures::Point::x);
    const double lowest = std::ranges::min(points, {}, &pictures::Point::y).y;
    const pictures::Point shift{x - leftmost.x, graph.is_grounded ? 0 : -lowest};
    x += rightmost.x - leftmost.x + space;

    const std::size_t first = placed.vertices.size();
    for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
      placed.vertices.push_back({points[vertex] + shift, piece.vertices[vertex]});
    }
    for (std::size_t edge = 0; edge < piece.edges.size(); ++edge) {
      const GraphFigure::Edge& ends = piece.graph.edges[edge];
      placed.edges[piece.edges[edge]] = {first + ends.from, first + ends.to};
    }
  }
  return placed;
}

}  // namespace upstar::web
