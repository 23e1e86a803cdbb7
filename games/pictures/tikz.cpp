#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "games/pictures/scene.hpp"
#include "games/tex/characters.hpp"
#include "games/tex/prose.hpp"

namespace upstar::pictures {
namespace {

constexpr std::array tikz_paints = {"none",       "upstarblack", "upstargrey",
                                    "upstarpale", "upstarwhite", "upstarblue",
                                    "upstarred",  "upstarpink",  "upstargreen"};

class TikzCommands {
 public:
  explicit TikzCommands(Point origin) : origin_(origin) {}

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
                       name_of(label.paint), std::max(label.size, 0.01), at(label.at),
                       label.is_name ? tex::verbatim(label.text) : tex::prose(label.text));
  }

 private:
  static std::string_view name_of(Paint paint) {
    return tikz_paints[static_cast<std::size_t>(paint)];
  }

  static std::string length(double centimetres) { return fmt::format("{:.4f}cm", centimetres); }

  std::string at(Point point) const {
    return fmt::format("({:.3f},{:.3f})", point.x - origin_.x, point.y - origin_.y);
  }

  static std::string style(const Pen& pen, Paint fill) {
    std::string text = fmt::format("draw={}, line width={}", name_of(pen.paint), length(pen.width));
    if (fill != Paint::none) text += fmt::format(", fill={}", name_of(fill));
    if (pen.dash == 0) return text;
    return text + fmt::format(", line cap=butt, dash pattern=on {} off {}", length(pen.dash),
                              length(pen.gap));
  }

  Point origin_;
};

}  // namespace

// It scales every length itself, since TeX cannot read one of over five metres.
std::string to_tikz(const Scene& scene, Point area) {
  const Scene fitted = scene.within(area);
  const TikzCommands command_of(fitted.bounds().low);
  std::string commands;
  // The specks of text in a vast picture would only exhaust TeX's memory.
  const double least_size = fitted.shapes().size() > 10'000 ? 0.3 : 0;
  for (const Shape& shape : fitted.shapes()) {
    const auto* label = std::get_if<Label>(&shape);
    if (label == nullptr || label->size >= least_size)
      commands += std::visit(command_of, shape) + '\n';
  }
  std::string tikz = R"(\begin{tikzpicture}[line cap=round, line join=round, inner sep=0, )"
                     R"(font=\normalfont\fontsize{10}{12}\selectfont,)"
                     "\n  baseline={([yshift=-0.5ex]current bounding box.center)}]\n";
  for (std::size_t paint = 1; paint < tikz_paints.size(); ++paint) {
    if (commands.find(tikz_paints[paint]) == std::string::npos) continue;
    tikz += fmt::format("\\definecolor{{{}}}{{HTML}}{{{}}}\n", tikz_paints[paint],
                        hex_of(static_cast<Paint>(paint)));
  }
  return tikz + commands + R"(\end{tikzpicture})";
}

}  // namespace upstar::pictures
