#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/figure.hpp"
#include "games/pictures/point.hpp"

// A picture as shapes on a plane, which SVG and TikZ both can write. Lengths are in centimetres,
// and y runs upward.
namespace upstar::pictures {

enum class Paint : std::uint8_t { none, black, grey, pale, white, blue, red, pink, green };

// "1A4FB4".
std::string_view hex_of(Paint paint);

struct Pen {
  Paint paint = Paint::black;
  double width = 0.025;
  double dash = 0;  // the length of each dash, or 0 for a solid line
  double gap = 0;
};

struct Path {
  std::vector<Point> points;
  bool is_curve = false;  // if so, the four points of a Bézier curve
  Pen pen{};
  Paint fill = Paint::none;  // a filled path is closed
};

struct Disc {
  Point centre;
  double radius = 0;
  Pen pen{};
  Paint fill = Paint::white;
};

struct Label {
  enum class Anchor : std::uint8_t { start, middle, end };

  Point at;  // halfway up the text
  std::string text;
  Anchor anchor = Anchor::middle;
  Paint paint = Paint::black;

  static constexpr double height = 0.35;
  // An estimate, since the reader's font is not known.
  static double width_of(std::string_view text);
};

using Shape = std::variant<Path, Disc, Label>;

struct Bounds {
  Point low;
  Point high;

  Point size() const { return high - low; }
};

class Scene {
 public:
  void add(Path path);
  void add(const Disc& disc);
  void add(Label label);
  void add(const Scene& other, Point offset);
  // So that the colours differ in black and white too: blue is solid, red hollow and green dashed.
  void add_inked(Path path, Ink ink);
  void add_inked(Disc disc, Ink ink, std::string text);

  // From the back to the front.
  const std::vector<Shape>& shapes() const { return shapes_; }
  Bounds bounds() const;

 private:
  std::vector<Shape> shapes_;
};

// A whole file.
std::string to_svg(const Scene& scene);
// A tikzpicture to \input, shrunk to fit a page.
std::string to_tikz(const Scene& scene);

}  // namespace upstar::pictures
