#include "games/pictures/graph_scene.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numbers>
#include <utility>

#include "games/pictures/label_placer.hpp"
#include "games/pictures/limits.hpp"
#include "games/pictures/repeats.hpp"
#include "values/notation.hpp"

namespace upstar::pictures {
namespace {

constexpr double half_turn = std::numbers::pi;

constexpr double number_radius = 0.19;

class PieceDrawing {
 public:
  PieceDrawing(Guard& guard, const Piece& piece, Numbers numbers, double stretch)
      : piece_(piece),
        points_(layout_of(guard, piece)),
        taken_angles_(points_.size()),
        paths_(piece.graph.edges.size()) {
    for (Point& point : points_) point = stretch * point;
    for (std::size_t foot = 0; foot < piece.feet; ++foot) {
      taken_angles_[foot] = {0, -half_turn / 2, half_turn};
    }
    std::map<Ends, Bundle> bundles;
    for (std::size_t index = 0; const auto& edge : piece.graph.edges) {
      bundles[std::minmax(edge.from, edge.to)].push_back(index++);
    }
    for (const auto& [ends, bundle] : bundles) {
      guard.poll();
      if (ends.first != ends.second) shape_bundle(ends, bundle, stretch);
    }
    for (const auto& [ends, bundle] : bundles) {
      guard.poll();
      if (ends.first == ends.second) shape_loops(ends.first, bundle, stretch);
    }
    for (std::size_t edge = 0; edge < paths_.size(); ++edge) {
      const GraphFigure::Edge& drawn = piece.graph.edges[edge];
      if (drawn.repeat.empty()) {
        scene_.add_inked(paths_[edge], drawn.ink);
        continue;
      }
      if (drawn.from > drawn.to) std::ranges::reverse(paths_[edge].points);
      add_repeat(scene_, paths_[edge], drawn.repeat);
    }
    for (std::size_t vertex = 0; vertex < points_.size(); ++vertex) draw_vertex(vertex);
    if (numbers == Numbers::shown) draw_numbers();
    if (std::ranges::any_of(piece.graph.edges,
                            [](const auto& edge) { return !edge.note.empty(); })) {
      draw_notes(guard, numbers);
    }
  }

  const Scene& scene() const { return scene_; }

 private:
  using Ends = std::pair<std::size_t, std::size_t>;
  using Bundle = std::vector<std::size_t>;  // the edges between two ends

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

  void shape_bundle(const Ends& ends, const Bundle& bundle, double stretch) {
    const Point from = points_[ends.first];
    const Point to = points_[ends.second];
    const Point along = to - from;
    const Point across = (1 / std::max(along.length(), 1e-6)) * along.turned_left();
    const auto count = static_cast<double>(bundle.size());
    const double spacing = stretch * std::min(0.5, 1.5 / count);
    double bow = swerve(ends) + spacing * (count - 1) / 2;
    for (const std::size_t edge : bundle) {
      const Point near = from + 0.25 * along + bow * across;
      const Point far = to - 0.25 * along + bow * across;
      paths_[edge] = bow == 0 ? Path{{from, to}} : Path{{from, near, far, to}, true};
      taken_angles_[ends.first].push_back((near - from).angle());
      taken_angles_[ends.second].push_back((far - to).angle());
      bow -= spacing;
    }
  }

  bool is_in_the_way(std::size_t vertex, const Path& loop) const {
    return std::ranges::any_of(piece_.graph.edges, [&](const auto& edge) {
      if (edge.from == vertex || edge.to == vertex) return false;
      return std::ranges::any_of(
          std::array{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}, [&](double share) {
            return distance_to_segment(loop.at(share), points_[edge.from], points_[edge.to]) < 0.14;
          });
    });
  }

  // Like petals, which stop short of any edge in their way.
  void shape_loops(std::size_t vertex, const Bundle& bundle, double stretch) {
    const Opening opening = widest_opening(vertex);
    const double step = opening.size / static_cast<double>(bundle.size() + 1);
    const double spread = std::min(0.7, 0.6 * step);
    const Point at = points_[vertex];
    double angle = opening.start;
    for (const std::size_t edge : bundle) {
      angle += step;
      for (int tenths = 10; tenths >= 3 && (tenths == 10 || is_in_the_way(vertex, paths_[edge]));
           --tenths) {
        const double reach = 0.125 * tenths * stretch;
        paths_[edge] = {{at, at + reach * Point::at_angle(angle - spread),
                         at + reach * Point::at_angle(angle + spread), at},
                        true};
      }
      for (const double side : {-spread, 0.0, spread})
        taken_angles_[vertex].push_back(angle + side);
    }
  }

  void draw_vertex(std::size_t vertex) {
    const auto& [name, ink, is_reserved] = piece_.graph.vertices[vertex];
    const Disc disc{points_[vertex], piece_.feet > 0 ? 0.075 : 0.28};
    const bool holds_name = piece_.feet == 0 && character_count(name) <= 2;
    scene_.add_inked(disc, is_reserved ? Ink::plain : ink, holds_name ? name : "");
    if (!holds_name && !name.empty()) {
      write_by(vertex, disc,
               {.at = {},
                .text = shortened(name, longest_drawn_name, Notation::book),
                .paint = Paint::grey,
                .is_name = true});
    }
    if (is_reserved) {
      write_by(vertex, disc,
               {.at = {},
                .text = ink == Ink::blue ? "L only" : "R only",
                .paint = paint_of(ink),
                .size = 0.75});
    }
  }

  void write_by(std::size_t vertex, const Disc& disc, Label label) {
    const Opening opening = widest_opening(vertex);
    const double angle = opening.start + opening.size / 2;
    const Point away = Point::at_angle(angle);
    const bool is_centred = std::abs(away.x) < 0.4;
    label.at = disc.centre + (disc.radius + (is_centred ? 0.23 : 0.14)) * away;
    if (!is_centred) label.anchor = away.x > 0 ? Label::Anchor::start : Label::Anchor::end;
    taken_angles_[vertex].push_back(angle);
    scene_.add(std::move(label));
  }

  // Each is on its edge, so that it cannot be taken for another's.
  void draw_numbers() {
    for (std::size_t edge = 0; edge < paths_.size(); ++edge) {
      const std::string text = std::to_string(piece_.edges[edge] + 1);
      const Point middle = paths_[edge].at(piece_.graph.edges[edge].repeat.empty() ? 0.5 : 0.11);
      scene_.add(Disc{middle, number_radius, {Paint::grey, 0.02}});
      scene_.add(Label{.at = middle,
                       .text = text,
                       .size = std::min(0.72, 1.35 / static_cast<double>(text.size()))});
    }
  }

  void draw_notes(Guard& guard, Numbers numbers) {
    LabelPlacer placer;
    for (const Path& path : paths_) placer.avoid(path);
    for (const Shape& shape : scene_.shapes()) {
      if (const auto* label = std::get_if<Label>(&shape)) placer.avoid(label->bounds());
    }
    for (std::size_t index = 0; const auto& edge : piece_.graph.edges) {
      guard.poll();
      const Path& path = paths_[index++];
      if (edge.note.empty()) continue;
      scene_.add(placer.beside(path, {{}, edge.note},
                               numbers == Numbers::shown ? number_radius + 0.07 : 0.12));
    }
  }

  const Piece& piece_;
  std::vector<Point> points_;
  std::vector<std::vector<double>> taken_angles_;
  std::vector<Path> paths_;  // by edge
  Scene scene_;
};

// Numbers and notes need longer edges.
double stretch_for(const GraphFigure& graph, Numbers numbers) {
  double widest = 0;
  for (const auto& edge : graph.edges) widest = std::max(widest, Label::width_of(edge.note));
  const double for_numbers = numbers == Numbers::shown ? 1.25 : 1;
  return widest == 0 ? for_numbers : std::min(3.0, for_numbers + 0.4 * widest);
}

Scene ground_between(double left, double right) {
  constexpr double margin = 0.4;
  left -= margin;
  right += margin;
  Scene ground;
  ground.add(Path{.points = {{left, 0}, {right, 0}, {right, -0.18}, {left, -0.18}},
                  .pen = {Paint::none},
                  .fill = Paint::pale});
  ground.add(Path{.points = {{left, 0}, {right, 0}}, .pen = {Paint::black, 0.04}});
  return ground;
}

}  // namespace

Scene graph_scene(Guard& guard, const GraphFigure& graph, Numbers numbers) {
  require_drawable(graph.edges.size(), most_edges, "edges");
  require_drawable(graph.vertices.size(), most_edges + 1, "vertices");
  if (!graph.is_grounded) numbers = Numbers::hidden;
  const double stretch = stretch_for(graph, numbers);
  std::vector<Scene> pieces;
  for (const Piece& piece : pieces_of(graph)) {
    const PieceDrawing drawing(guard, piece, numbers, stretch);
    const Bounds bounds = drawing.scene().bounds();
    Scene& scene = pieces.emplace_back();
    if (graph.is_grounded) scene = ground_between(bounds.low.x, bounds.high.x);
    scene.add(drawing.scene(), {0, graph.is_grounded ? 0 : -bounds.low.y});
  }
  if (!graph.is_grounded) return in_rows(pieces, 0.6);
  // The stretches of ground overlap, and so make one line.
  return pieces.empty() ? ground_between(0, 0.4) : in_rows(pieces, -0.02);
}

}  // namespace upstar::pictures
