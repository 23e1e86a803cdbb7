#include "games/pictures/graph_scene.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <optional>
#include <utility>

#include "games/pictures/limits.hpp"
#include "games/pictures/stress_layout.hpp"
#include "games/pictures/tidy_tree.hpp"
#include "games/pictures/twigs.hpp"
#include "values/notation.hpp"

namespace upstar::pictures {
namespace {

constexpr double half_turn = std::numbers::pi;

constexpr std::size_t longest_drawn_name = 24;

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
  const double step = 2 * half_turn / static_cast<double>(count);
  std::vector<Point> points;
  for (double place = 0; points.size() < count; ++place) {
    points.push_back(1.5 / step * Point::at_angle(half_turn / 2 - place * step));
  }
  return points;
}

class PieceDrawing {
 public:
  PieceDrawing(Guard& guard, const Piece& piece)
      : piece_(piece), points_(layout_of(guard, piece)), taken_angles_(points_.size()) {
    for (std::size_t foot = 0; foot < piece.feet; ++foot) {
      taken_angles_[foot] = {0, -half_turn / 2, half_turn};
    }
    std::map<Ends, std::vector<Ink>> bundles;
    for (const auto& edge : piece.graph.edges)
      bundles[std::minmax(edge.from, edge.to)].push_back(edge.ink);
    for (const auto& [ends, inks] : bundles) {
      guard.poll();
      if (ends.first != ends.second) draw_bundle(ends, inks);
    }
    for (const auto& [ends, inks] : bundles) {
      if (ends.first == ends.second) draw_loops(ends.first, inks);
    }
    for (std::size_t vertex = 0; vertex < points_.size(); ++vertex) draw_vertex(vertex);
  }

  const Scene& scene() const { return scene_; }

 private:
  using Ends = std::pair<std::size_t, std::size_t>;

  struct Opening {
    double start = -half_turn / 2;
    double size = 2 * half_turn;
  };

  // The widest angle at the vertex that nothing has been drawn in.
  Opening widest_opening(std::size_t vertex) {
    std::vector<double>& angles = taken_angles_[vertex];
    if (angles.empty()) return {};
    for (double& angle : angles) angle = std::remainder(angle, 2 * half_turn);
    std::ranges::sort(angles);
    Opening widest{angles.back(), angles.front() + 2 * half_turn - angles.back()};
    for (std::size_t index = 1; index < angles.size(); ++index) {
      const double size = angles[index] - angles[index - 1];
      if (size > widest.size - 0.01) widest = {angles[index - 1], size};
    }
    return widest;
  }

  // How far the edge must bow to the left so as not to seem to touch another vertex.
  double swerve(const Ends& ends) const {
    const Point from = points_[ends.first];
    const Point to = points_[ends.second];
    const double clearance = piece_.feet > 0 ? 0.14 : 0.3;
    for (std::size_t vertex = 0; vertex < points_.size(); ++vertex) {
      if (vertex != ends.first && vertex != ends.second &&
          distance_to_segment(points_[vertex], from, to) < clearance) {
        return (cross(to - from, points_[vertex] - from) > 0 ? -2.5 : 2.5) * clearance;
      }
    }
    return 0;
  }

  void draw_bundle(const Ends& ends, const std::vector<Ink>& inks) {
    const Point from = points_[ends.first];
    const Point to = points_[ends.second];
    const Point along = to - from;
    const Point across = (1 / std::max(along.length(), 1e-6)) * along.turned_left();
    const auto count = static_cast<double>(inks.size());
    const double spacing = std::min(0.5, 1.5 / count);
    double bow = swerve(ends) + spacing * (count - 1) / 2;
    for (const Ink ink : inks) {
      const Point near = from + 0.25 * along + bow * across;
      const Point far = to - 0.25 * along + bow * across;
      scene_.add_inked(bow == 0 ? Path{{from, to}} : Path{{from, near, far, to}, true}, ink);
      taken_angles_[ends.first].push_back((near - from).angle());
      taken_angles_[ends.second].push_back((far - to).angle());
      bow -= spacing;
    }
  }

  // Like petals.
  void draw_loops(std::size_t vertex, const std::vector<Ink>& inks) {
    const Opening opening = widest_opening(vertex);
    const double step = opening.size / static_cast<double>(inks.size() + 1);
    const double spread = std::min(0.7, 0.6 * step);
    const Point at = points_[vertex];
    double angle = opening.start;
    for (const Ink ink : inks) {
      angle += step;
      scene_.add_inked(Path{{at, at + 1.25 * Point::at_angle(angle - spread),
                             at + 1.25 * Point::at_angle(angle + spread), at},
                            true},
                       ink);
      for (const double side : {-spread, 0.0, spread})
        taken_angles_[vertex].push_back(angle + side);
    }
  }

  void draw_vertex(std::size_t vertex) {
    const auto& [name, ink, is_reserved] = piece_.graph.vertices[vertex];
    const Disc disc{points_[vertex], piece_.feet > 0 ? 0.075 : 0.28};
    const bool holds_name = piece_.feet == 0 && character_count(name) <= 2;
    scene_.add_inked(disc, ink, holds_name ? name : "");
    if (holds_name || name.empty()) return;
    const Opening opening = widest_opening(vertex);
    const Point away = Point::at_angle(opening.start + opening.size / 2);
    const Label::Anchor side = away.x > 0 ? Label::Anchor::start : Label::Anchor::end;
    const bool is_centred = std::abs(away.x) < 0.4;
    scene_.add(Label{disc.centre + (disc.radius + (is_centred ? 0.23 : 0.14)) * away,
                     shortened(name, longest_drawn_name, Notation::book),
                     is_centred ? Label::Anchor::middle : side, Paint::grey});
  }

  const Piece& piece_;
  std::vector<Point> points_;
  std::vector<std::vector<double>> taken_angles_;
  Scene scene_;
};

}  // namespace

std::vector<Point> layout_of(Guard& guard, const Piece& piece) {
  if (auto points = tree_layout(piece)) return *std::move(points);
  if (auto points = ring_layout(piece)) return *std::move(points);
  require_drawable(piece.graph.vertices.size(), most_tangled_vertices, "vertices in one tangle");
  std::vector<Point> points = stress_layout(guard, piece);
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

Scene graph_scene(Guard& guard, const GraphFigure& graph) {
  require_drawable(graph.edges.size(), most_edges, "edges");
  require_drawable(graph.vertices.size(), most_edges + 1, "vertices");
  constexpr double space = 0.6;
  Scene pieces;
  double x = graph.is_grounded ? space : 0;
  for (const Piece& piece : pieces_of(graph)) {
    const PieceDrawing drawing(guard, piece);
    const Bounds bounds = drawing.scene().bounds();
    pieces.add(drawing.scene(), {x - bounds.low.x, graph.is_grounded ? 0 : -bounds.low.y});
    x += bounds.size().x + space;
  }
  if (!graph.is_grounded) return pieces;

  Scene garden;
  x = std::max(x, 2 * space);
  garden.add(Path{.points = {{0, 0}, {x, 0}, {x, -0.18}, {0, -0.18}},
                  .pen = {Paint::none},
                  .fill = Paint::pale});
  garden.add(Path{.points = {{0, 0}, {x, 0}}, .pen = {Paint::black, 0.04}});
  garden.add(pieces, {});
  return garden;
}

}  // namespace upstar::pictures
