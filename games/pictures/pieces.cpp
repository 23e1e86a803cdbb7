#include "games/pictures/pieces.hpp"

#include <algorithm>

#include "games/disjoint_sets.hpp"

namespace upstar::pictures {
namespace {

// All of the graph, with the ground replaced by feet.
Piece with_feet(const GraphFigure& graph) {
  if (!graph.is_grounded) return {graph};
  const auto feet = static_cast<std::size_t>(std::ranges::count_if(
      graph.edges, [](const auto& edge) { return edge.from == 0 || edge.to == 0; }));
  Piece whole{.graph = graph, .feet = feet};
  whole.graph.vertices.erase(whole.graph.vertices.begin());
  whole.graph.vertices.insert(whole.graph.vertices.begin(), feet, {});
  std::size_t foot = 0;
  for (auto& edge : whole.graph.edges) {
    const bool is_on_ground = edge.from == 0 || edge.to == 0;
    for (std::size_t* end : {&edge.from, &edge.to}) *end = *end == 0 ? foot : *end + feet - 1;
    if (is_on_ground) ++foot;
  }
  return whole;
}

}  // namespace

std::vector<Piece> pieces_of(const GraphFigure& graph) {
  const Piece footed = with_feet(graph);
  const GraphFigure& whole = footed.graph;
  const std::size_t feet = footed.feet;
  const std::size_t count = whole.vertices.size();
  DisjointSets<std::size_t> joined(count);
  for (const auto& edge : whole.edges) joined.merge(edge.from, edge.to);

  std::vector<Piece> pieces;
  std::vector<std::size_t> piece_of(count);
  std::vector<std::size_t> place_of(count);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    const std::size_t first = joined.find(vertex);
    piece_of[vertex] = first == vertex ? pieces.size() : piece_of[first];
    Piece& piece = first == vertex ? pieces.emplace_back() : pieces[piece_of[vertex]];
    place_of[vertex] = piece.graph.vertices.size();
    piece.graph.vertices.push_back(whole.vertices[vertex]);
    if (vertex < feet) ++piece.feet;
    piece.vertices.push_back(vertex < feet ? 0 : vertex + graph.vertices.size() - count);
  }
  for (std::size_t index = 0; index < whole.edges.size(); ++index) {
    GraphFigure::Edge edge = whole.edges[index];
    Piece& piece = pieces[piece_of[edge.from]];
    edge.from = place_of[edge.from];
    edge.to = place_of[edge.to];
    piece.graph.edges.push_back(edge);
    piece.edges.push_back(index);
  }
  return pieces;
}

}  // namespace upstar::pictures
