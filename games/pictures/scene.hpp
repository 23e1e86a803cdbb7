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

Paint paint_of(Ink ink);

struct Bounds {
  Point low;
  Point high;

  Point size() const { return high - low; }
  Bounds widened(double margin) const {
    return {low - Point{margin, margin}, high + Point{margin, margin}};
  }
  bool meets(const Bounds& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }
};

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

  // So far along a curve or a straight line, from 0 to 1.
  Point at(double share) const;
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
  double size = 1;       // times the usual
  bool is_name = false;  // a user's, rather than the program's words and mathematics

  Bounds bounds() const;

  static constexpr double height = 0.35;
  // An estimate, since the reader's font is not known.
  static double width_of(std::string_view text);
};

using Shape = std::variant<Path, Disc, Label>;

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
  // About the origin, with its lines and its text.
  Scene scaled(double factor) const;
  // Shrunk, if need be, to that size.
  Scene within(Point size) const;

 private:
  std::vector<Shape> shapes_;
};

// From left to right with their lines y = 0 level, in as many rows as they need.
Scene in_rows(const std::vector<Scene>& scenes, double gap);

// An SVG file has this many pixels to a centimetre, unless it would then be wider or taller than
// most_pixels.
inline constexpr double pixels_per_centimetre = 44;
inline constexpr double most_pixels = 2400;

// A whole file.
std::string to_svg(const Scene& scene);
// A tikzpicture with no final newline, shrunk to fit the area, by default a page.
std::string to_tikz(const Scene& scene, Point area = {16, 22});

}  // namespace upstar::pictures
