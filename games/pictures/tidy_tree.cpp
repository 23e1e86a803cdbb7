#include "games/pictures/tidy_tree.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace upstar::pictures {
namespace {

// The first and last column that a subtree uses at one depth.
struct Extent {
  int first = 0;
  int last = 0;
};
using Outline = std::vector<Extent>;

// Sets `next` as close as it can be to the right of `row`, adds it, and says how far it moved.
int pack(Outline& row, const Outline& next, int gap) {
  int shift = 0;
  for (std::size_t depth = 0; depth < std::min(row.size(), next.size()); ++depth) {
    shift = std::max(shift, row[depth].last + gap + 1 - next[depth].first);
  }
  for (std::size_t depth = 0; depth < next.size(); ++depth) {
    if (depth == row.size()) row.push_back({.first = next[depth].first + shift});
    row[depth].last = next[depth].last + shift;
  }
  return shift;
}

}  // namespace

std::vector<int> tidy_columns(const std::vector<TidyNode>& nodes, int gap) {
  std::vector<Outline> outlines(nodes.size());
  std::vector<int> columns(nodes.size());  // at first, from the parent's
  for (std::size_t index = nodes.size(); index-- > 0;) {
    const TidyNode& node = nodes[index];
    Outline below;
    std::optional<int> middle;
    for (std::size_t place = 0; place <= node.children.size(); ++place) {
      if (place == node.children_on_left && !node.children.empty()) middle = pack(below, {{}}, gap);
      if (place == node.children.size()) break;
      const std::size_t child = node.children[place];
      columns[child] = pack(below, std::exchange(outlines[child], {}), gap);
    }
    const int shift =
        middle.value_or(node.children.empty() ? 0 : columns[node.children.back()] / 2);
    for (const std::size_t child : node.children) columns[child] -= shift;
    outlines[index] = {{-(node.width / 2), (node.width - 1) / 2}};
    // The fork to the children must not pass over a neighbour.
    for (const std::size_t child : node.children) {
      Extent& own = outlines[index][0];
      own = {std::min(own.first, columns[child]), std::max(own.last, columns[child])};
    }
    for (const Extent& extent : below) {
      outlines[index].push_back({extent.first - shift, extent.last - shift});
    }
  }
  columns[0] = -std::ranges::min(outlines[0], {}, &Extent::first).first;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    for (const std::size_t child : nodes[index].children) columns[child] += columns[index];
  }
  return columns;
}

std::vector<Point> tidy_points(const std::vector<TidyNode>& nodes, int gap, double least_rise,
                               double slope) {
  std::vector<Point> points;
  for (const int column : tidy_columns(nodes, gap)) points.push_back({0.1 * column, 0});
  std::vector<std::size_t> depths(nodes.size());
  std::vector<double> levels(nodes.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    for (const std::size_t child : nodes[index].children) {
      double& rise = levels[depths[child] = depths[index] + 1];
      rise = std::max({rise, least_rise, slope * std::abs(points[child].x - points[index].x)});
    }
  }
  std::partial_sum(levels.begin(), levels.end(), levels.begin());
  for (std::size_t index = 0; index < nodes.size(); ++index)
    points[index].y = levels[depths[index]];
  return points;
}

}  // namespace upstar::pictures
