#include <fmt/format.h>

#include <array>

#include "games/pictures/characters.hpp"
#include "games/pictures/scene.hpp"

namespace upstar::pictures {
namespace {

constexpr double svg_margin = 0.3;

// The lines of a shrunken picture may be thinner than a tenth of a pixel.
std::string pixels(double length) {
  const double count = length * pixels_per_centimetre;
  return fmt::format("{:.{}f}", count, count < 1 ? 3 : 1);
}

std::string svg_colour(Paint paint) {
  return paint == Paint::none ? "none" : fmt::format("#{}", hex_of(paint));
}

std::string svg_style(const Pen& pen, Paint fill) {
  std::string style = fmt::format(R"(fill="{}")", svg_colour(fill));
  if (pen.paint == Paint::none) return style;
  style +=
      fmt::format(R"( stroke="{}" stroke-width="{}")", svg_colour(pen.paint), pixels(pen.width));
  if (pen.dash == 0) return style;
  return style + fmt::format(R"( stroke-dasharray="{} {}" stroke-linecap="butt")", pixels(pen.dash),
                             pixels(pen.gap));
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const std::string_view character : printable_characters(text)) {
    const std::size_t special = std::string_view("<>&").find(character);
    escaped += special == std::string_view::npos ? character
                                                 : std::array{"&lt;", "&gt;", "&amp;"}[special];
  }
  return escaped;
}

class SvgElements {
 public:
  explicit SvgElements(Point top_left) : top_left_(top_left) {}

  std::string operator()(const Path& path) const {
    std::string steps;
    for (std::size_t index = 0; index < path.points.size(); ++index) {
      if (index == 0) steps += "M";
      if (index == 1) steps += path.is_curve ? "C" : "L";
      steps += fmt::format("{}{},{}", index > 1 ? " " : "", x_of(path.points[index]),
                           y_of(path.points[index]));
    }
    return fmt::format(R"(<path d="{}{}" {}/>)", steps, path.fill == Paint::none ? "" : "Z",
                       svg_style(path.pen, path.fill));
  }

  std::string operator()(const Disc& disc) const {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", x_of(disc.centre),
                       y_of(disc.centre), pixels(disc.radius), svg_style(disc.pen, disc.fill));
  }

  std::string operator()(const Label& label) const {
    const Point baseline = label.at - Point{0, 0.35 * label.size * Label::height};
    const std::string font =
        label.size == 1 ? ""
                        : fmt::format(R"( font-size="{}")", pixels(label.size * Label::height));
    return fmt::format(R"(<text x="{}" y="{}" text-anchor="{}" fill="{}"{}>{}</text>)",
                       x_of(baseline), y_of(baseline),
                       std::array{"start", "middle", "end"}[static_cast<std::size_t>(label.anchor)],
                       svg_colour(label.paint), font, xml_text(label.text));
  }

 private:
  std::string x_of(Point point) const { return pixels(point.x - top_left_.x); }
  std::string y_of(Point point) const { return pixels(top_left_.y - point.y); }

  Point top_left_;
};

}  // namespace

std::string to_svg(const Scene& scene) {
  constexpr double room = (most_pixels - 1) / pixels_per_centimetre - 2 * svg_margin;
  const Scene fitted = scene.within({room, room});
  const Bounds bounds = fitted.bounds();
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
      R"( font-family="sans-serif" font-size="{2}" stroke-linecap="round" stroke-linejoin="round">)"
      "\n"
      R"(<rect width="100%" height="100%" fill="#FFFFFF"/>)"
      "\n",
      pixels(bounds.size().x + 2 * svg_margin), pixels(bounds.size().y + 2 * svg_margin),
      pixels(Label::height));
  const SvgElements element_of({bounds.low.x - svg_margin, bounds.high.y + svg_margin});
  for (const Shape& shape : fitted.shapes()) svg += std::visit(element_of, shape) + '\n';
  return svg + "</svg>\n";
}

}  // namespace upstar::pictures
