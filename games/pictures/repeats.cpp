#include "games/pictures/repeats.hpp"

#include <algorithm>

namespace upstar::pictures {
namespace {

Ink ink_of_letter(char letter) {
  return letter == 'B' ? Ink::blue : (letter == 'R' ? Ink::red : Ink::green);
}

// The letters and the inner brackets that stand in a pair of brackets.
std::vector<std::string_view> items_in(std::string_view repeat) {
  std::vector<std::string_view> items;
  for (std::size_t start = 1, at = 1, depth = 0; at + 1 < repeat.size(); ++at) {
    if (repeat[at] == '[') ++depth;
    if (repeat[at] == ']') --depth;
    if (depth > 0) continue;
    items.push_back(repeat.substr(start, at + 1 - start));
    start = at + 1;
  }
  return items;
}

// Each item takes a fixed share of the way that is left: more for one that repeats itself.
void add_stretches(std::vector<Stretch>& all, std::string_view item, double start, double end) {
  constexpr double shortest = 0.012;
  if (item.size() == 1 || end - start < shortest) {
    all.push_back({start, end, ink_of_letter(item[item.find_first_not_of('[')])});
    return;
  }
  const std::vector<std::string_view> items = items_in(item);
  for (std::size_t index = 0; end - start >= shortest; ++index) {
    const std::string_view next = items[index % items.size()];
    const double top = start + (next.size() == 1 ? 0.22 : 0.42) * (end - start);
    add_stretches(all, next, start, top);
    start = top;
  }
}

}  // namespace

std::vector<Stretch> stretches_of(std::string_view repeat) {
  std::vector<Stretch> all;
  add_stretches(all, repeat, 0, 1);
  return all;
}

std::vector<Ink> first_inks_of(std::string_view repeat, std::size_t count) {
  // The first closing bracket ends the first edges that repeat.
  const std::size_t close = repeat.find(']');
  std::vector<Ink> inks;
  for (std::size_t at = 0; inks.size() < count; ++at) {
    if (at == close) at = repeat.rfind('[', close);
    if (repeat[at] != '[') inks.push_back(ink_of_letter(repeat[at]));
  }
  return inks;
}

void add_repeat(Scene& scene, const Path& path, std::string_view repeat) {
  constexpr double full_length = 0.6;
  constexpr double least_size = 0.3;
  Scene dots;
  for (const auto& [start, end, ink] : stretches_of(repeat)) {
    const Point from = path.at(start);
    const Point to = path.at(end);
    const double length = (to - from).length();
    const double size = std::clamp(length / full_length, least_size, 1.0);
    // Drawn large and then shrunk, so that its pen shrinks too.
    Scene edge;
    edge.add_inked(Path{{(1 / size) * from, (1 / size) * to}}, ink);
    scene.add(edge.scaled(size), {});
    if (length > 0.08) dots.add(Disc{to, 0.075 * size, {Paint::black, 0.025 * size}});
  }
  scene.add(dots, {});
}

}  // namespace upstar::pictures
