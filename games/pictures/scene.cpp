#include "games/pictures/scene.hpp"

#include <algorithm>
#include <array>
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

// Points whose bounds are about those of the shape.
std::vector<Point> extremes_of(const Path& path) {
  if (!path.is_curve) return path.points;
  std::vector<Point> samples;
  for (const double t : {0.0, 0.25, 0.375, 0.5, 0.625, 0.75, 1.0}) {
    const double s = 1 - t;
    samples.push_back(s * s * s * path.points[0] + 3 * s * s * t * path.points[1] +
                      3 * s * t * t * path.points[2] + t * t * t * path.points[3]);
  }
  return samples;
}

std::vector<Point> extremes_of(const Disc& disc) {
  const Point corner{disc.radius, disc.radius};
  return {disc.centre - corner, disc.centre + corner};
}

std::vector<Point> extremes_of(const Label& label) {
  const Point size{Label::width_of(label.text), Label::height};
  const Point low = label.at - Point{size.x * static_cast<int>(label.anchor) / 2, size.y / 2};
  return {low, low + size};
}

}  // namespace

std::string_view hex_of(Paint paint) {
  return std::array{"",       "000000", "777777", "D4D4D4", "FFFFFF",
                    "1747B0", "D1262B", "FFE3E0", "1E9640"}[static_cast<std::size_t>(paint)];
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
  Label label{disc.centre, std::move(text)};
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

}  // namespace upstar::pictures
