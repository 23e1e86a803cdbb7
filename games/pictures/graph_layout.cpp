#include "games/pictures/graph_layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

#include "games/pictures/clutter.hpp"
#include "games/pictures/limits.hpp"
#include "games/pictures/planar_layout.hpp"
#include "games/pictures/stress_layout.hpp"
#include "games/pictures/tidy_tree.hpp"
#include "games/pictures/twigs.hpp"
#include "values/notation.hpp"

namespace upstar::pictures {
namespace {

// The room that a vertex needs in a tree, in millimetres.
int width_with_name(std::string_view name) {
  return 1 + 2 * static_cast<int>(std::min(character_count(name), longest_drawn_name));
}

// Loops and parallel edges do not spoil a tree.
std::optional<std::vector<Point>> tree_layout(const Piece& piece) {
  if (piece.feet != 1) return std::nullopt;
  const std::vector<Twig> twigs = twigs_of(piece.graph);
  std::vector<std::size_t> node_of(piece.graph.vertices.size());
  std::vector<TidyNode> nodes(1);
  for (const Twig& twig : twigs) {
    for (const std::size_t child : twig.children) {
      const std::size_t tip = twigs[child].tip;
      std::vector<std::size_t>& siblings = nodes[node_of[twig.tip]].children;
      if (!twigs[child].closes_cycle) {
        siblings.push_back(node_of[tip] = nodes.size());
        nodes.push_back({.width = width_with_name(piece.graph.vertices[tip].name)});
      } else if (tip == twig.tip || std::ranges::count(siblings, node_of[tip]) > 0) {
        nodes[node_of[tip]].width += 6;
      } else {
        return std::nullopt;
      }
    }
  }
  const std::vector<Point> by_node = tidy_points(nodes, 7, 1, 0.45);
  std::vector<Point> points;
  points.reserve(node_of.size());
  for (const std::size_t node : node_of) points.push_back(by_node[node]);
  return points;
}

// Where most pairs are joined, a ring at least keeps the edges off the vertices.
std::optional<std::vector<Point>> ring_layout(const Piece& piece) {
  const std::size_t count = piece.graph.vertices.size();
  if (piece.feet > 0 || count < 5 || 3 * piece.graph.edges.size() < count * count)
    return std::nullopt;
  const double step = 2 * std::numbers::pi / static_cast<double>(count);
  std::vector<Point> points;
  for (double place = 0; points.size() < count; ++place) {
    points.push_back(1.5 / step * Point::at_angle(std::numbers::pi / 2 - place * step));
  }
  return points;
}

// A tall stalk winds to and fro, or it would have to shrink to a hair.
std::optional<std::vector<Point>> winding_layout(const Piece& piece) {
  constexpr std::size_t tallest_straight = 40;
  const std::size_t count = piece.graph.vertices.size();
  if (piece.feet != 1 || count <= tallest_straight + 1) return std::nullopt;
  const auto across = static_cast<std::size_t>(std::sqrt(static_cast<double>(count))) + 1;
  std::vector<Point> points(count);
  for (const Twig& twig : twigs_of(piece.graph)) {
    if (twig.children.size() > 1 || twig.closes_cycle) return std::nullopt;
    if (twig.height == 0) continue;
    const auto place = static_cast<std::size_t>(twig.height - 1);
    const std::size_t row = place / across;
    const std::size_t column = row % 2 == 0 ? place % across : across - 1 - place % across;
    points[twig.tip] = {static_cast<double>(column), static_cast<double>(row + 1)};
  }
  return points;
}

// Springs give the best shapes, but may leave a crossing that need not be there.
std::vector<Point> tangle_layout(Guard& guard, const Piece& piece) {
  std::optional<std::vector<Point>> ring = ring_layout(piece);
  if (!ring) {
    require_drawable(piece.graph.vertices.size(), most_tangled_vertices, "vertices in one tangle");
  }
  std::vector<Point> points = ring ? *ring : stress_layout(guard, piece);
  if (piece.graph.edges.size() <= most_edges_nudged && crossings_of(guard, piece, points) > 0) {
    if (auto planar = planar_layout(guard, piece)) {
      points = *std::move(planar);
      reduce_clutter(guard, piece, points, Crossings::forbidden);
      ring.reset();
    }
  }
  if (ring) return points;
  // A dense graph's springs pull its vertices together.
  double closest = 1;
  for (std::size_t a = 0; a < points.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      closest = std::min(closest, (points[a] - points[b]).length());
  }
  const double scale = piece.feet > 0 ? 1.15 : 1.4 / std::max(closest, 0.35);
  for (Point& point : points) point = scale * point;
  return points;
}

bool is_lone_repeat(const GraphFigure::Edge& edge) {
  return !edge.repeat.empty() && edge.from != edge.to;
}

// Each repeat becomes a path of a few edges, whose new vertices come last.
Piece with_room_for_repeats(Piece piece) {
  constexpr int joints = 3;
  GraphFigure& graph = piece.graph;
  for (std::size_t index = 0, count = graph.edges.size(); index < count; ++index) {
    if (!is_lone_repeat(graph.edges[index])) continue;
    graph.edges[index].repeat.clear();
    for (int joint = 0; joint < joints; ++joint) {
      const std::size_t top = std::exchange(graph.edges[index].to, graph.vertices.size());
      graph.edges.push_back({graph.vertices.size(), top});
      graph.vertices.emplace_back();
    }
  }
  return piece;
}

}  // namespace

std::vector<Point> layout_of(Guard& guard, const Piece& piece) {
  if (std::ranges::any_of(piece.graph.edges, is_lone_repeat)) {
    std::vector<Point> points = layout_of(guard, with_room_for_repeats(piece));
    points.resize(piece.graph.vertices.size());
    return points;
  }
  if (auto points = winding_layout(piece)) return *std::move(points);
  if (auto points = tree_layout(piece)) return *std::move(points);
  return tangle_layout(guard, piece);
}

}  // namespace upstar::pictures
