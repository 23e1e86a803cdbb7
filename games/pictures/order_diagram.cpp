#include "games/pictures/order_diagram.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_set>

#include "games/pictures/layered_layout.hpp"
#include "games/pictures/limits.hpp"
#include "values/support/hash.hpp"

namespace upstar::pictures {
namespace {

constexpr std::size_t longest_ordered_value = 32;

std::vector<Value> least_first(Store& store, std::span<const Value> values) {
  std::vector<std::pair<std::ptrdiff_t, Value>> ranked;
  std::unordered_set<Value, Hash> seen;
  for (const Value g : values) {
    if (seen.insert(g).second) ranked.emplace_back(0, g);
  }
  require_drawable(ranked.size(), most_ordered_values, "values");
  for (auto& entry : ranked) {
    entry.first = std::ranges::count_if(
        ranked, [&](const auto& other) { return store.leq(other.second, entry.second); });
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<Value> sorted;
  sorted.reserve(ranked.size());
  for (const auto& entry : ranked) sorted.push_back(entry.second);
  return sorted;
}

}  // namespace

OrderDiagram::OrderDiagram(Store& store, std::span<const Value> values)
    : values_(least_first(store, values)), below_(values_.size()), levels_(values_.size()) {
  for (std::size_t upper = 0; upper < values_.size(); ++upper) {
    for (std::size_t lower = upper; lower-- > 0;) {
      store.guard().poll();
      const auto lies_over = [&](std::size_t other) {
        return store.leq(values_[lower], values_[other]);
      };
      if (!lies_over(upper) || std::ranges::any_of(below_[upper], lies_over)) continue;
      below_[upper].push_back(lower);
      levels_[upper] = std::max(levels_[upper], levels_[lower] + 1);
    }
  }
  // A value that could stand on several levels, as * can between 1 and -1, takes the middle one.
  std::vector<std::size_t> highest(values_.size(), values_.empty() ? 0 : std::ranges::max(levels_));
  for (std::size_t upper = values_.size(); upper-- > 0;) {
    for (const std::size_t lower : below_[upper]) {
      highest[lower] = std::min(highest[lower], highest[upper] - 1);
    }
    levels_[upper] = std::midpoint(levels_[upper], highest[upper]);
  }
}

Canvas OrderDiagram::canvas(Store& store, Notation notation) const {
  const auto text_of = [&](std::size_t index) {
    return brief_text(store, values_[index], notation, longest_ordered_value);
  };
  std::vector<std::size_t> order(values_.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t index) { return levels_[index]; });
  Canvas canvas(notation);
  for (int row = 0; const std::size_t index : order) {
    const auto is_level = [&](int other) {
      return other >= 0 && other < std::ssize(order) && levels_[order[other]] == levels_[index];
    };
    const char* bracket =
        is_level(row - 1) ? (is_level(row + 1) ? "│" : "└") : (is_level(row + 1) ? "┌" : "─");
    canvas.draw(row, 0, bracket);
    canvas.write(row++, 2, text_of(index));
  }
  const int column = canvas.width() + 2;
  for (int row = 0; const std::size_t index : order) {
    std::string lower;
    for (const std::size_t each : below_[index])
      lower += (lower.empty() ? ">  " : ", ") + text_of(each);
    canvas.write(row++, column, shortened(lower, terminal_columns - column, notation));
  }
  return canvas;
}

Scene OrderDiagram::scene(Store& store) const {
  constexpr double rise = 1.5;
  constexpr double clear = 0.3 / rise;  // the share of a line that a label hides
  std::vector<Label> labels;
  std::vector<LayeredNode> nodes;
  for (std::size_t index = 0; index < values_.size(); ++index) {
    labels.push_back(
        {{}, brief_text(store, values_[index], Notation::book, longest_ordered_value)});
    nodes.push_back({levels_[index], labels.back().bounds().size().x, below_[index]});
  }
  const Layers layers = layered_layout(store.guard(), nodes);
  const auto placed = [](Point point) { return Point{point.x, rise * point.y}; };
  Scene scene;
  for (std::vector<Point> line : layers.lines) {
    std::ranges::transform(line, line.begin(), placed);
    const Point start = line[0] + clear * (line[1] - line[0]);
    line.back() = line.back() + clear * (line[line.size() - 2] - line.back());
    line.front() = start;
    scene.add(Path{std::move(line)});
  }
  for (std::size_t index = 0; index < labels.size(); ++index) {
    labels[index].at = placed(layers.places[index]);
    scene.add(std::move(labels[index]));
  }
  return scene;
}

}  // namespace upstar::pictures
