#pragma once

#include <cmath>

namespace upstar::pictures {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(double times, Point a) { return {times * a.x, times * a.y}; }
  friend double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
  // Positive if b lies anticlockwise from a.
  friend double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

  static Point at_angle(double angle) { return {std::cos(angle), std::sin(angle)}; }
  double angle() const { return std::atan2(y, x); }
  double length() const { return std::sqrt(dot(*this, *this)); }
  Point turned_left() const { return {-y, x}; }
};

inline double distance_to_segment(Point point, Point from, Point to) {
  const Point along = to - from;
  const double share = dot(point - from, along) / std::fmax(dot(along, along), 1e-9);
  return (point - (from + std::fmin(std::fmax(share, 0.0), 1.0) * along)).length();
}

}  // namespace upstar::pictures
