#include "games/pictures/label_placer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace upstar::pictures {
namespace {

constexpr double mark_spacing = 0.12;

std::int64_t square_of(double x) { return static_cast<std::int64_t>(std::floor(x)); }

int marks_along(double length) {
  return std::clamp(static_cast<int>(length / mark_spacing), 2, 200);
}

}  // namespace

void LabelPlacer::mark(Point point) {
  constexpr std::size_t most_in_a_square = 200;
  std::vector<Point>& marks = marks_[{square_of(point.x), square_of(point.y)}];
  if (marks.size() < most_in_a_square) marks.push_back(point);
}

void LabelPlacer::avoid(const Path& path) {
  const int count = marks_along(path.is_curve ? 3 : (path.at(1) - path.at(0)).length());
  for (int step = 0; step <= count; ++step) mark(path.at(static_cast<double>(step) / count));
}

void LabelPlacer::avoid(const Bounds& box) {
  const int across = marks_along(box.size().x);
  const int up = marks_along(box.size().y);
  for (int column = 0; column <= across; ++column) {
    for (int row = 0; row <= up; ++row) {
      mark(box.low + Point{box.size().x * column / across, box.size().y * row / up});
    }
  }
}

// What lies under the box costs most, but a label should not seem to belong to a near line either.
double LabelPlacer::crowding(const Bounds& box) const {
  constexpr double reach = 0.4;
  double sum = 0;
  for (auto x = square_of(box.low.x - reach); x <= square_of(box.high.x + reach); ++x) {
    for (auto y = square_of(box.low.y - reach); y <= square_of(box.high.y + reach); ++y) {
      const auto found = marks_.find({x, y});
      if (found == marks_.end()) continue;
      for (const Point point : found->second) {
        const Point nearest{std::clamp(point.x, box.low.x, box.high.x),
                            std::clamp(point.y, box.low.y, box.high.y)};
        const double distance = (point - nearest).length();
        sum += distance < 0.04 ? 10 : std::max(0.0, 1 - distance / reach);
      }
    }
  }
  return sum;
}

Label LabelPlacer::beside(const Path& path, Label label, double margin) {
  const Point half = 0.5 * label.bounds().size();
  std::optional<std::pair<double, Point>> best;
  for (const double share : {0.5, 0.65, 0.35}) {
    const Point along = path.at(share + 0.01) - path.at(share - 0.01);
    const Point normal = (1 / std::max(along.length(), 1e-9)) * along.turned_left();
    const double distance = margin + std::abs(normal.x) * half.x + std::abs(normal.y) * half.y;
    for (const double side : {-1.0, 1.0}) {
      label.at = path.at(share) + side * distance * normal;
      const double cost = crowding(label.bounds()) + 10 * std::abs(share - 0.5);
      if (!best || cost < best->first - 0.5) best = {cost, label.at};
    }
  }
  label.at = best->second;
  avoid(label.bounds());
  // Its width is a guess, so it is held by the end that is next to the line.
  const double aside = label.at.x - path.at(0.5).x;
  if (std::abs(aside) > half.x) {
    label.anchor = aside > 0 ? Label::Anchor::start : Label::Anchor::end;
    label.at.x -= std::copysign(half.x, aside);
  }
  return label;
}

}  // namespace upstar::pictures
