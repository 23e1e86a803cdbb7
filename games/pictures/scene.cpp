#include "games/pictures/scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "values/notation.hpp"

namespace upstar::pictures {
namespace {

void shift(Path& path, Point offset) {
  for (Point& point : path.points) point = point + offset;
}
void shift(Disc& disc, Point offset) { disc.centre = disc.centre + offset; }
void shift(Label& label, Point offset) { label.at = label.at + offset; }

void scale(Pen& pen, double factor) {
  for (double* length : {&pen.width, &pen.dash, &pen.gap}) *length *= factor;
}
void scale(Path& path, double factor) {
  for (Point& point : path.points) point = factor * point;
  scale(path.pen, factor);
}
void scale(Disc& disc, double factor) {
  disc.centre = factor * disc.centre;
  disc.radius *= factor;
  scale(disc.pen, factor);
}
void scale(Label& label, double factor) {
  label.at = factor * label.at;
  label.size *= factor;
}

// Points whose bounds are about those of the shape.
std::vector<Point> extremes_of(const Path& path) {
  if (!path.is_curve) return path.points;
  std::vector<Point> samples;
  for (const double t : {0.0, 0.25, 0.375, 0.5, 0.625, 0.75, 1.0}) samples.push_back(path.at(t));
  return samples;
}

std::vector<Point> extremes_of(const Disc& disc) {
  const Point corner{disc.radius, disc.radius};
  return {disc.centre - corner, disc.centre + corner};
}

std::vector<Point> extremes_of(const Label& label) {
  return {label.bounds().low, label.bounds().high};
}

}  // namespace

std::string_view hex_of(Paint paint) {
  return std::array{"",       "000000", "777777", "D4D4D4", "FFFFFF",
                    "1747B0", "D1262B", "FFE3E0", "1E9640"}[static_cast<std::size_t>(paint)];
}

Paint paint_of(Ink ink) {
  return std::array{Paint::black, Paint::blue, Paint::red,
                    Paint::green}[static_cast<std::size_t>(ink)];
}

Point Path::at(double share) const {
  const double t = share;
  const double s = 1 - t;
  if (!is_curve) return s * points.front() + t * points.back();
  return s * s * s * points[0] + 3 * s * s * t * points[1] + 3 * s * t * t * points[2] +
         t * t * t * points[3];
}

Bounds Label::bounds() const {
  const Point extent = size * Point{width_of(text), height};
  const Point low = at - Point{extent.x * static_cast<int>(anchor) / 2, extent.y / 2};
  return {low, low + extent};
}

double Label::width_of(std::string_view text) {
  return 0.6 * height * static_cast<double>(character_count(text));
}

void Scene::add(Path path) { shapes_.emplace_back(std::move(path)); }
void Scene::add(const Disc& disc) { shapes_.emplace_back(disc); }
void Scene::add(Label label) { shapes_.emplace_back(std::move(label)); }

void Scene::add(const Scene& other, Point offset) {
  for (const Shape& shape : other.shapes_) {
    std::visit([&](auto& kind) { shift(kind, offset); }, shapes_.emplace_back(shape));
  }
}

void Scene::add_inked(Path path, Ink ink) {
  if (ink == Ink::blue) path.pen = {Paint::blue, 0.08};
  if (ink == Ink::green) path.pen = {Paint::green, 0.07, 0.15, 0.07};
  if (ink == Ink::red) {
    path.pen = {Paint::red, 0.1};
    add(path);
    path.pen = {Paint::pink, 0.04};
  }
  add(std::move(path));
}

void Scene::add_inked(Disc disc, Ink ink, std::string text) {
  Label label{.at = disc.centre, .text = std::move(text), .is_name = true};
  if (ink == Ink::blue) {
    disc.pen.paint = disc.fill = Paint::blue;
    label.paint = Paint::white;
  } else if (ink == Ink::red) {
    disc.pen = {Paint::red, 0.06};
    disc.fill = Paint::pink;
  } else if (ink == Ink::green) {
    disc.pen = {Paint::green, 0.05, 0.11, 0.05};
  }
  add(disc);
  if (!label.text.empty()) add(std::move(label));
}

Bounds Scene::bounds() const {
  std::optional<Bounds> all;
  for (const Shape& shape : shapes_) {
    for (const Point point :
         std::visit([](const auto& kind) { return extremes_of(kind); }, shape)) {
      if (!all) all = {point, point};
      all->low = {std::min(all->low.x, point.x), std::min(all->low.y, point.y)};
      all->high = {std::max(all->high.x, point.x), std::max(all->high.y, point.y)};
    }
  }
  return all.value_or(Bounds{});
}

Scene Scene::scaled(double factor) const {
  Scene copy = *this;
  for (Shape& shape : copy.shapes_) std::visit([&](auto& kind) { scale(kind, factor); }, shape);
  return copy;
}

Scene Scene::within(Point size) const {
  const Point own = bounds().size();
  return scaled(1 / std::max({1.0, own.x / size.x, own.y / size.y}));
}

Scene in_rows(const std::vector<Scene>& scenes, double gap) {
  constexpr double between_rows = 0.8;
  // A long row is folded into about a square.
  double area = 0;
  for (const Scene& scene : scenes) {
    const Point size = scene.bounds().size();
    area += (size.x + gap) * (size.y + between_rows);
  }
  const double widest = std::max(32.0, 1.2 * std::sqrt(area));
  Scene all;
  Scene row;
  double x = 0;
  double bottom = 0;
  const auto finish_row = [&] {
    const Bounds bounds = row.bounds();
    const double y = all.shapes().empty() ? 0 : bottom - between_rows - bounds.high.y;
    all.add(std::exchange(row, {}), {0, y});
    bottom = y + bounds.low.y;
    x = 0;
  };
  for (const Scene& scene : scenes) {
    const Bounds bounds = scene.bounds();
    if (x > 0 && x + bounds.size().x > widest) finish_row();
    row.add(scene, {x - bounds.low.x, 0});
    x += bounds.size().x + gap;
  }
  finish_row();
  return all;
}

}  // namespace upstar::pictures
