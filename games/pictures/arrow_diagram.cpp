#include "games/pictures/arrow_diagram.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "games/pictures/layered_layout.hpp"

namespace upstar::pictures {
namespace {

constexpr double arrow_clearance = 0.12;
constexpr double loop_reach = 0.8;

// A line between two nodes. If they are in different rows, the upper one is first.
struct Link {
  std::array<std::size_t, 2> nodes{};
  Ink ink = Ink::plain;
  std::array<bool, 2> has_head{};
  std::vector<Point> route{};  // with y as the level
  std::array<Point, 2> ends{};
};

void add_arrow(Scene& scene, Path path, Ink ink, std::array<bool, 2> has_head) {
  constexpr double head_length = 0.24;
  constexpr double head_half_width = 0.1;
  constexpr double thinning = 0.6;
  Scene heads;
  for (const std::size_t end : {0U, 1U}) {
    if (!has_head[end]) continue;
    Point& tip = end == 0 ? path.points.front() : path.points.back();
    const Point back = path.points[end == 0 ? 1 : path.points.size() - 2] - tip;
    const Point unit = (1 / back.length()) * back;
    const Point base = tip + head_length * unit;
    const Point across = head_half_width * unit.turned_left();
    heads.add(Path{.points = {tip, base + across, base - across},
                   .pen = {paint_of(ink)},
                   .fill = paint_of(ink)});
    tip = base;
  }
  for (Point& point : path.points) point = (1 / thinning) * point;
  Scene line;
  line.add_inked(std::move(path), ink);
  scene.add(line.scaled(thinning), {});
  scene.add(heads, {});
}

class ArrowLayout {
 public:
  ArrowLayout(Guard& guard, const std::vector<DiagramNode>& nodes, const std::vector<Arrow>& arrows)
      : nodes_(nodes) {
    for (const DiagramNode& node : nodes) {
      sizes_.push_back(node.picture.bounds().size());
      deepest_ = std::max(deepest_, node.depth);
    }
    for (const Arrow& arrow : arrows) take(arrow);
    place_nodes(guard);
    place_rows();
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      for (const bool is_below : {false, true}) spread_ends(node, is_below);
    }
  }

  Scene scene() const {
    Scene scene;
    for (const Link& link : links_) add_arrow(scene, path_of(link), link.ink, link.has_head);
    for (const Arrow& loop : loops_) add_arrow(scene, path_of(loop), loop.ink, {false, true});
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      scene.add(nodes_[node].picture, top_of(node));
    }
    return scene;
  }

 private:
  void take(const Arrow& arrow) {
    if (arrow.from == arrow.to) return loops_.push_back(arrow);
    const bool is_forward = std::pair(nodes_[arrow.from].depth, arrow.from) <
                            std::pair(nodes_[arrow.to].depth, arrow.to);
    const auto pair =
        is_forward ? std::array{arrow.from, arrow.to} : std::array{arrow.to, arrow.from};
    auto link = std::ranges::find_if(
        links_, [&](const Link& other) { return other.nodes == pair && other.ink == arrow.ink; });
    if (link == links_.end()) link = links_.insert(link, {pair, arrow.ink});
    link->has_head[is_forward ? 1 : 0] = true;
  }

  bool is_level(const Link& link) const {
    return nodes_[link.nodes[0]].depth == nodes_[link.nodes[1]].depth;
  }

  void place_nodes(Guard& guard) {
    std::ranges::stable_sort(links_, {}, [](const Link& link) { return link.nodes[0]; });
    std::vector<LayeredNode> layered;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      const bool has_loop = std::ranges::count(loops_, node, &Arrow::from) > 0;
      layered.push_back(
          {deepest_ - nodes_[node].depth, sizes_[node].x + (has_loop ? 2 * loop_reach : 0)});
    }
    for (const Link& link : links_) {
      if (!is_level(link)) layered[link.nodes[0]].below.push_back(link.nodes[1]);
    }
    Layers layers = layered_layout(guard, std::move(layered));
    places_ = std::move(layers.places);
    for (std::size_t line = 0; Link & link : links_) {
      link.route = is_level(link) ? std::vector{places_[link.nodes[0]], places_[link.nodes[1]]}
                                  : std::move(layers.lines[line++]);
    }
  }

  // A wide row needs a deep gap under it, or its arrows would lie flat.
  void place_rows() {
    heights_.resize(deepest_ + 1);
    gaps_.assign(deepest_ + 1, 1.3);
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      heights_[nodes_[node].depth] = std::max(heights_[nodes_[node].depth], sizes_[node].y);
    }
    for (const Link& link : links_) {
      for (std::size_t step = 0; step + 1 < link.route.size(); ++step) {
        double& gap = gaps_[nodes_[link.nodes[0]].depth + step];
        gap = std::max(gap, 0.3 * std::abs(link.route[step + 1].x - link.route[step].x));
      }
    }
    for (std::size_t depth = 0; depth <= deepest_; ++depth) {
      tops_.push_back(depth == 0 ? 0 : tops_.back() - heights_[depth - 1] - gaps_[depth - 1]);
    }
  }

  Point top_of(std::size_t node) const { return {places_[node].x, tops_[nodes_[node].depth]}; }

  // The lines that meet the top or the bottom of a node stand side by side, in the order of where
  // they go. Those along a row are outermost, and the shortest of them most of all.
  void spread_ends(std::size_t node, bool is_below) {
    constexpr double spacing = 0.36;
    std::vector<std::tuple<int, double, double, Point*>> ends;
    for (double order = 0; Link & link : links_) {
      ++order;
      for (const std::size_t end : {0U, 1U}) {
        if (link.nodes[end] != node || (end == 0 || is_level(link)) != is_below) continue;
        const double away = link.route[end == 0 ? 1 : link.route.size() - 2].x - places_[node].x;
        const int side = !is_level(link) ? 0 : (away > 0 ? 1 : -1);
        ends.emplace_back(side, side == 0 ? away : -away, side > 0 ? -order : order,
                          &link.ends[end]);
      }
    }
    std::ranges::sort(ends);
    const auto steps = static_cast<double>(ends.size()) - 1;
    const double step = std::min(spacing, std::max(sizes_[node].x, 1.2) / std::max(steps, 1.0));
    const double y = is_below ? -sizes_[node].y - arrow_clearance : arrow_clearance;
    for (double x = -step * steps / 2; const auto& end : ends) {
      *std::get<Point*>(end) = top_of(node) + Point{std::exchange(x, x + step), y};
    }
  }

  Path path_of(const Link& link) const {
    const std::size_t depth = nodes_[link.nodes[0]].depth;
    const auto [from, to] = link.ends;
    if (is_level(link)) {
      const double width = to.x - from.x;
      const double y =
          tops_[depth] - heights_[depth] - std::min(0.35 + 0.25 * std::abs(width), gaps_[depth]);
      return {{from, {from.x + width / 4, y}, {to.x - width / 4, y}, to}, /*is_curve=*/true};
    }
    Path path{{from}};
    for (std::size_t step = 1; step + 1 < link.route.size(); ++step) {
      path.points.push_back({link.route[step].x, tops_[depth + step]});
      path.points.push_back({link.route[step].x, tops_[depth + step] - heights_[depth + step]});
    }
    path.points.push_back(to);
    return path;
  }

  // Left's is on the left.
  Path path_of(const Arrow& loop) const {
    const double side = loop.ink == Ink::blue ? -1 : 1;
    const Point size = sizes_[loop.from];
    const Point edge =
        top_of(loop.from) + Point{side * (size.x / 2 + arrow_clearance), -size.y / 2};
    return {{edge + Point{0, 0.1}, edge + Point{side * loop_reach * 1.2, 0.7},
             edge + Point{side * loop_reach * 1.2, -0.7}, edge - Point{0, 0.1}},
            /*is_curve=*/true};
  }

  const std::vector<DiagramNode>& nodes_;
  std::size_t deepest_ = 0;
  std::vector<Point> sizes_;
  std::vector<Point> places_;
  std::vector<Link> links_;
  std::vector<Arrow> loops_;
  // By depth.
  std::vector<double> tops_;
  std::vector<double> heights_;
  std::vector<double> gaps_;  // below the row
};

}  // namespace

Scene arrow_diagram(Guard& guard, const std::vector<DiagramNode>& nodes,
                    const std::vector<Arrow>& arrows) {
  return ArrowLayout(guard, nodes, arrows).scene();
}

}  // namespace upstar::pictures
