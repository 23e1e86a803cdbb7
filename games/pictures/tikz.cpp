#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "games/pictures/characters.hpp"
#include "games/pictures/scene.hpp"

namespace upstar::pictures {
namespace {

constexpr Point page_area{16, 22};

constexpr std::array tikz_paints = {"none",       "upstarblack", "upstargrey",
                                    "upstarpale", "upstarwhite", "upstarblue",
                                    "upstarred",  "upstarpink",  "upstargreen"};

// The characters that TeX would obey, set wrongly or not know.
constexpr auto tex_spellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\\", R"($\backslash$)"},
    {"{", R"($\{$)"},
    {"}", R"($\}$)"},
    {"$", R"({\char36})"},
    {"&", R"(\&)"},
    {"#", R"(\#)"},
    {"%", R"(\%)"},
    {"_", R"(\_)"},
    {"^", R"(\^{})"},
    {"~", R"(\~{})"},
    {"\"", R"(\texttt{\char34})"},
    {"`", "{`}"},
    {"<", "${<}$"},
    {">", "${>}$"},
    {"|", "$|$"},
    {"*", "${*}$"},
    {"-", "${-}$"},
    {"±", R"(${\pm}$)"},
    {"×", R"(${\times}$)"},
    {"…", R"(\ldots{})"},
    {"↑", R"(${\uparrow}$)"},
    {"↓", R"(${\downarrow}$)"},
    {"⇑", R"(${\Uparrow}$)"},
    {"⇓", R"(${\Downarrow}$)"},
    {"½", R"($\frac12$)"},
    {"¼", R"($\frac14$)"},
    {"¾", R"($\frac34$)"},
    {"⅛", R"($\frac18$)"},
    {"⅜", R"($\frac38$)"},
    {"⅝", R"($\frac58$)"},
    {"⅞", R"($\frac78$)"},
    {"⁰", "$^0$"},
    {"¹", "$^1$"},
    {"²", "$^2$"},
    {"³", "$^3$"},
    {"⁴", "$^4$"},
    {"⁵", "$^5$"},
    {"⁶", "$^6$"},
    {"⁷", "$^7$"},
    {"⁸", "$^8$"},
    {"⁹", "$^9$"},
});

std::string tex_text(std::string_view text) {
  std::string escaped;
  for (const std::string_view character : printable_characters(text)) {
    const auto spelling = std::ranges::find_if(
        tex_spellings, [&](const auto& entry) { return entry.first == character; });
    escaped += spelling == tex_spellings.end() ? character : spelling->second;
  }
  return escaped;
}

// It scales every length itself, since TeX cannot read one of over five metres.
class TikzCommands {
 public:
  explicit TikzCommands(const Bounds& bounds)
      : origin_(bounds.low),
        scale_(1 / std::max({1.0, bounds.size().x / page_area.x, bounds.size().y / page_area.y})) {}

  std::string operator()(const Path& path) const {
    std::string steps = at(path.points[0]);
    if (path.is_curve) {
      steps += fmt::format(" .. controls {} and {} .. {}", at(path.points[1]), at(path.points[2]),
                           at(path.points[3]));
    } else {
      for (std::size_t index = 1; index < path.points.size(); ++index) {
        steps += " -- " + at(path.points[index]);
      }
    }
    return fmt::format(R"(\path[{}] {}{};)", style(path.pen, path.fill), steps,
                       path.fill == Paint::none ? "" : " -- cycle");
  }

  std::string operator()(const Disc& disc) const {
    return fmt::format(R"(\path[{}] {} circle[radius={}];)", style(disc.pen, disc.fill),
                       at(disc.centre), length(disc.radius));
  }

  std::string operator()(const Label& label) const {
    return fmt::format(R"(\node[anchor={}, text={}, scale={:.3f}] at {} {{{}}};)",
                       std::array{"west", "center", "east"}[static_cast<std::size_t>(label.anchor)],
                       name_of(label.paint), scale_, at(label.at), tex_text(label.text));
  }

 private:
  static std::string_view name_of(Paint paint) {
    return tikz_paints[static_cast<std::size_t>(paint)];
  }

  std::string length(double centimetres) const {
    return fmt::format("{:.4f}cm", scale_ * centimetres);
  }

  std::string at(Point point) const {
    const Point scaled = scale_ * (point - origin_);
    return fmt::format("({:.3f},{:.3f})", scaled.x, scaled.y);
  }

  std::string style(const Pen& pen, Paint fill) const {
    std::string text = fmt::format("draw={}, line width={}", name_of(pen.paint), length(pen.width));
    if (fill != Paint::none) text += fmt::format(", fill={}", name_of(fill));
    if (pen.dash == 0) return text;
    return text + fmt::format(", line cap=butt, dash pattern=on {} off {}", length(pen.dash),
                              length(pen.gap));
  }

  Point origin_;
  double scale_;
};

}  // namespace

std::string to_tikz(const Scene& scene) {
  std::string tikz =
      "% Drawn by Upstar. Put \\usepackage{tikz} in the preamble, and \\input this file.\n"
      "\\begin{tikzpicture}[line cap=round, line join=round, inner sep=0]\n";
  for (std::size_t paint = 1; paint < tikz_paints.size(); ++paint) {
    tikz += fmt::format("\\definecolor{{{}}}{{HTML}}{{{}}}\n", tikz_paints[paint],
                        hex_of(static_cast<Paint>(paint)));
  }
  const TikzCommands command_of(scene.bounds());
  for (const Shape& shape : scene.shapes()) tikz += std::visit(command_of, shape) + '\n';
  return tikz + "\\end{tikzpicture}\n";
}

}  // namespace upstar::pictures
