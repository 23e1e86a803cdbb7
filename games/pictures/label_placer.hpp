#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "games/pictures/scene.hpp"

namespace upstar::pictures {

// Puts labels beside lines, wherever they cover the least of what has been drawn.
class LabelPlacer {
 public:
  void avoid(const Path& path);
  void avoid(const Bounds& box);

  // On either side of the path, near its middle and at least `margin` from it.
  Label beside(const Path& path, Label label, double margin);

 private:
  using Square = std::pair<std::int64_t, std::int64_t>;

  void mark(Point point);
  double crowding(const Bounds& box) const;

  std::map<Square, std::vector<Point>> marks_;  // by the centimetre square that they lie in
};

}  // namespace upstar::pictures
