#include "games/pictures/stress_layout.hpp"

#include <algorithm>
#include <complex>
#include <cstdint>
#include <utility>

#include "games/graph.hpp"
#include "games/pictures/clutter.hpp"
#include "values/support/hash.hpp"

namespace upstar::pictures {
namespace {

Graph without_ink(const GraphFigure& figure) {
  std::vector<Edge> edges;
  edges.reserve(figure.edges.size());
  for (const auto& edge : figure.edges) {
    edges.emplace_back(static_cast<Vertex>(edge.from), static_cast<Vertex>(edge.to));
  }
  return {figure.vertices.size(), std::move(edges)};
}

// Each pair of vertices is a spring as long as their distance in the graph. Relaxing one spring at
// a time, in a shuffled order and ever more gently, untangles most graphs.
class Springs {
 public:
  Springs(Guard& guard, const Piece& piece)
      : guard_(guard), piece_(piece), graph_(without_ink(piece.graph)) {
    heights_.assign(size(), static_cast<double>(size()));
    for (std::size_t from = 0; from < size(); ++from) {
      guard.poll();
      const std::vector<double> distances = distances_from(from);
      for (std::size_t to = 0; to < size(); ++to) {
        if (to > from) springs_.push_back({from, to, distances[to]});
        if (from < piece.feet) heights_[to] = std::min(heights_[to], distances[to]);
        longest_ = std::max(longest_, distances[to]);
      }
    }
  }

  std::vector<Point> relax() {
    std::vector<Point> points(size());
    for (Point& point : points)
      point = 0.01 * Point{static_cast<double>(next(100)), static_cast<double>(next(100))};
    double vigour = longest_ * longest_;
    while (vigour > 0.001) {
      for (std::size_t count = springs_.size(); count > 0; --count) {
        guard_.poll();
        std::swap(springs_[count - 1], springs_[next(count)]);
        const auto& [from, to, length] = springs_[count - 1];
        const Point apart = points[from] - points[to] + Point{1e-6, 0};
        const double share = std::min(1.0, vigour / (length * length)) / 2;
        const Point step = share * (1 - length / apart.length()) * apart;
        points[from] = points[from] - step;
        points[to] = points[to] + step;
      }
      if (piece_.feet > 0) stand_up(points, vigour);
      vigour *= 0.92;
    }
    return points;
  }

  // The clutter, or among equals the stress in the springs.
  double flaws(const std::vector<Point>& points) const {
    double stress = 0;
    for (const auto& [from, to, length] : springs_) {
      const double strain = (points[from] - points[to]).length() / length - 1;
      stress += strain * strain;
    }
    return clutter_of(guard_, piece_, points) + stress / static_cast<double>(springs_.size());
  }

 private:
  struct Spring {
    std::size_t from;
    std::size_t to;
    double length;
  };

  std::size_t size() const { return graph_.size(); }
  std::size_t next(std::size_t bound) { return mix(mix(++draws_)) % bound; }

  std::vector<double> distances_from(std::size_t start) const {
    std::vector<double> distances(size(), -1);
    distances[start] = 0;
    std::vector<std::size_t> queue{start};
    for (std::size_t index = 0; index < queue.size(); ++index) {
      for (const std::size_t neighbour : graph_.neighbours(queue[index])) {
        if (distances[neighbour] >= 0) continue;
        distances[neighbour] = distances[queue[index]] + 1;
        queue.push_back(neighbour);
      }
    }
    return distances;
  }

  // Draws each vertex toward the height of its distance from the ground.
  void stand_up(std::vector<Point>& points, double vigour) const {
    for (std::size_t vertex = 0; vertex < size(); ++vertex) {
      double& y = points[vertex].y;
      y += std::min(1.0, 0.6 * vigour) * (heights_[vertex] - y);
      y = vertex < piece_.feet ? 0 : std::max(y, least_height);
    }
  }

  Guard& guard_;
  const Piece& piece_;
  Graph graph_;
  std::vector<Spring> springs_;
  std::vector<double> heights_;
  double longest_ = 1;
  std::uint64_t draws_ = 0;
};

// Turns the picture until its edges run as near as can be along the axes, and it is wide, not tall.
void square_up(const Piece& piece, std::vector<Point>& points) {
  std::complex<double> pull;
  for (const auto& edge : piece.graph.edges) {
    if (edge.from != edge.to)
      pull += std::polar(1.0, 4 * (points[edge.to] - points[edge.from]).angle());
  }
  // Where no direction is favoured, as in most cycles, the first edge lies flat.
  const auto& first = piece.graph.edges.front();
  const Point along = Point::at_angle(
      std::abs(pull) > 0.5 ? std::arg(pull) / 4 : (points[first.to] - points[first.from]).angle());
  for (Point& point : points) point = {dot(along, point), cross(along, point)};
  const auto span = [&](double Point::* axis) {
    const auto [low, high] = std::ranges::minmax(points, {}, axis);
    return high.*axis - low.*axis;
  };
  if (span(&Point::y) > 1.2 * span(&Point::x)) {
    for (Point& point : points) point = point.turned_left();
  }
}

}  // namespace

std::vector<Point> stress_layout(Guard& guard, const Piece& piece) {
  const std::size_t vertices = piece.graph.vertices.size();
  const std::size_t edges = piece.graph.edges.size();
  if (vertices == 1) return {Point{}};
  Springs springs(guard, piece);
  std::vector<Point> best = springs.relax();
  const std::size_t affordable = 200'000 / (vertices * vertices + edges * edges / 20);
  for (std::size_t trial = 1; trial < std::min({affordable, 4 * vertices, std::size_t{60}});
       ++trial) {
    std::vector<Point> points = springs.relax();
    if (springs.flaws(points) < springs.flaws(best)) best = std::move(points);
  }
  if (piece.feet == 0) {
    square_up(piece, best);
  } else if (edges <= most_edges_nudged && clutter_of(guard, piece, best) > 0.1) {
    reduce_clutter(guard, piece, best, Crossings::allowed);
  }
  // Read from the left, the vertices should come roughly in the order they were written.
  if (best.front().x > best[piece.feet > 1 ? piece.feet - 1 : vertices - 1].x) {
    for (Point& point : best) point.x = -point.x;
  }
  if (piece.feet == 0 && best.front().y < best.back().y) {
    for (Point& point : best) point.y = -point.y;
  }
  return best;
}

}  // namespace upstar::pictures
