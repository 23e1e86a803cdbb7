#include "games/pictures/clutter.hpp"

#include <algorithm>

namespace upstar::pictures {
namespace {

using PlacedEdge = GraphFigure::Edge;

bool touches(const PlacedEdge& edge, std::size_t vertex) {
  return edge.from == vertex || edge.to == vertex;
}

class Clutter {
 public:
  Clutter(const Piece& piece, const std::vector<Point>& points,
          Crossings crossings = Crossings::allowed)
      : edges_(piece.graph.edges),
        points_(points),
        crossing_price_(crossings == Crossings::allowed ? 1 : 1e6),
        stretch_price_(crossings == Crossings::allowed ? 0.3 : 0.08) {}

  std::size_t crossings_of(const PlacedEdge& edge) const {
    return std::ranges::count_if(edges_, [&](const PlacedEdge& other) {
      return !touches(edge, other.from) && !touches(edge, other.to) && separates(edge, other) &&
             separates(other, edge);
    });
  }

  double of_edge(const PlacedEdge& edge) const {
    double sum = 0;
    for (std::size_t vertex = 0; vertex < points_.size(); ++vertex) sum += crowding(vertex, edge);
    return sum + crossing_price_ * static_cast<double>(crossings_of(edge));
  }

  // All that depends on where the vertex is, with a price on edges of unusual length.
  double at_vertex(std::size_t vertex) const {
    double sum = 0;
    for (const PlacedEdge& edge : edges_) {
      const double stretch = (points_[edge.from] - points_[edge.to]).length() - 1.1;
      sum += touches(edge, vertex) ? of_edge(edge) + stretch_price_ * stretch * stretch
                                   : crowding(vertex, edge);
    }
    return sum;
  }

 private:
  double crowding(std::size_t vertex, const PlacedEdge& edge) const {
    constexpr double clearance = 0.45;
    if (touches(edge, vertex)) return 0;
    const double distance =
        distance_to_segment(points_[vertex], points_[edge.from], points_[edge.to]);
    const double closeness = std::max(0.0, 1 - distance / clearance);
    return 4 * closeness * closeness;
  }

  // Whether the ends of `other` lie on the two sides of the edge's line.
  bool separates(const PlacedEdge& edge, const PlacedEdge& other) const {
    const Point from = points_[edge.from];
    const Point along = points_[edge.to] - from;
    return cross(along, points_[other.from] - from) * cross(along, points_[other.to] - from) <
           -1e-14;
  }

  const std::vector<PlacedEdge>& edges_;
  const std::vector<Point>& points_;
  double crossing_price_;
  double stretch_price_;  // a drawing with no crossings needs some long edges
};

}  // namespace

double clutter_of(Guard& guard, const Piece& piece, const std::vector<Point>& points) {
  double sum = 0;
  for (const PlacedEdge& edge : piece.graph.edges) {
    guard.poll();
    sum += Clutter(piece, points).of_edge(edge);
  }
  return sum / 2;
}

std::size_t crossings_of(Guard& guard, const Piece& piece, const std::vector<Point>& points) {
  std::size_t count = 0;
  for (const PlacedEdge& edge : piece.graph.edges) {
    guard.poll();
    count += Clutter(piece, points).crossings_of(edge);
  }
  return count / 2;
}

void reduce_clutter(Guard& guard, const Piece& piece, std::vector<Point>& points,
                    Crossings crossings) {
  constexpr int rounds = 400;
  const Clutter clutter(piece, points, crossings);
  Point direction{1, 0};
  for (int round = 0; round < rounds; ++round) {
    // Long jumps are mixed with short ones, and both shrink.
    const double reach = (0.2 + 0.6 * (round % 4)) * (rounds - round) / rounds;
    for (std::size_t vertex = 0; vertex < points.size(); ++vertex) {
      guard.poll();
      // This turn is no fraction of a circle, so every direction is tried.
      direction = -0.6 * direction + 0.8 * direction.turned_left();
      const Point old = points[vertex];
      const double before = clutter.at_vertex(vertex);
      Point next = old + reach * direction;
      if (piece.feet > 0) next.y = vertex < piece.feet ? 0 : std::max(next.y, least_height);
      points[vertex] = next;
      // Wherever it can, a vertex that starts too low is lifted.
      const double slack =
          vertex >= piece.feet && piece.feet > 0 && old.y < least_height ? 100 : -0.01;
      if (clutter.at_vertex(vertex) > before + slack) points[vertex] = old;
    }
  }
}

}  // namespace upstar::pictures
