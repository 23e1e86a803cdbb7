#include "games/pictures/layered_layout.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "values/support/hash.hpp"

namespace upstar::pictures {
namespace {

// Every line is between two levels in a row: a longer one passes through nodes of no width.
class Levels {
 public:
  Levels(Guard& guard, const std::vector<LayeredNode>& nodes)
      : guard_(guard), nodes_(nodes), above_(nodes.size()), places_(nodes.size()) {
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      rows_.resize(std::max(rows_.size(), nodes[node].level + 1));
      rows_[nodes[node].level].push_back(node);
      for (const std::size_t lower : nodes[node].below) above_[lower].push_back(node);
    }
  }

  // The best of several starts, each improved until no swap of neighbours helps.
  std::vector<std::vector<std::size_t>> best_rows() {
    const std::size_t starts = std::clamp<std::size_t>(3000 / (nodes_.size() + 1), 1, 40);
    auto best = rows_;
    std::size_t least = SIZE_MAX;
    for (std::size_t start = 0; start < starts && least > 0; ++start) {
      for (auto& row : rows_) {
        if (start > 0)
          std::ranges::sort(row, {}, [&](std::size_t node) { return mix(mix(start + 1), node); });
        number(row);
      }
      for (int sweep = 0; sweep < 4; ++sweep) follow_neighbours(sweep % 2 == 0);
      while (swap_neighbours()) guard_.poll();
      if (const std::size_t count = crossings(); count < least) {
        least = count;
        best = rows_;
      }
    }
    return best;
  }

 private:
  void number(const std::vector<std::size_t>& row) {
    for (double place = 0; const std::size_t node : row) places_[node] = place++;
  }

  void follow_neighbours(bool is_upward) {
    for (std::size_t step = 0; step < rows_.size(); ++step) {
      auto& row = rows_[is_upward ? step : rows_.size() - 1 - step];
      for (const std::size_t node : row) {
        const auto& others = is_upward ? nodes_[node].below : above_[node];
        double sum = 0;
        for (const std::size_t other : others) sum += places_[other];
        if (!others.empty()) places_[node] = sum / static_cast<double>(others.size());
      }
      std::ranges::stable_sort(row, {}, [&](std::size_t node) { return places_[node]; });
      number(row);
    }
  }

  // Among the lines of two nodes, with `a` on the left.
  std::size_t crossings(std::size_t a, std::size_t b) const {
    guard_.poll();
    std::size_t count = 0;
    for (const auto& [ours, theirs] :
         {std::pair{&nodes_[a].below, &nodes_[b].below}, {&above_[a], &above_[b]}}) {
      for (const std::size_t our : *ours) {
        for (const std::size_t their : *theirs) count += places_[our] > places_[their] ? 1 : 0;
      }
    }
    return count;
  }

  std::size_t crossings() const {
    std::size_t count = 0;
    for (const auto& row : rows_) {
      for (std::size_t right = 0; right < row.size(); ++right) {
        for (std::size_t left = 0; left < right; ++left) count += crossings(row[left], row[right]);
      }
    }
    return count;
  }

  bool swap_neighbours() {
    bool has_swapped = false;
    for (auto& row : rows_) {
      for (std::size_t right = 1; right < row.size(); ++right) {
        std::size_t& a = row[right - 1];
        std::size_t& b = row[right];
        if (crossings(b, a) >= crossings(a, b)) continue;
        std::swap(places_[a], places_[b]);
        std::swap(a, b);
        has_swapped = true;
      }
    }
    return has_swapped;
  }

  Guard& guard_;
  const std::vector<LayeredNode>& nodes_;
  std::vector<std::vector<std::size_t>> above_;
  std::vector<std::vector<std::size_t>> rows_;
  std::vector<double> places_;
};

}  // namespace

Layers layered_layout(Guard& guard, std::vector<LayeredNode> nodes) {
  const std::size_t count = nodes.size();
  double pitch = 1.6;
  std::vector<std::vector<std::size_t>> chains;
  for (std::size_t upper = 0; upper < count; ++upper) {
    pitch = std::max(pitch, nodes[upper].width + 0.4);
    for (const std::size_t lower : std::exchange(nodes[upper].below, {})) {
      std::vector<std::size_t>& chain = chains.emplace_back(1, upper);
      while (chain.back() != lower) {
        const std::size_t level = nodes[chain.back()].level - 1;
        const std::size_t next = level == nodes[lower].level ? lower : nodes.size();
        if (next != lower) nodes.push_back({.level = level});
        nodes[chain.back()].below.push_back(next);
        chain.push_back(next);
      }
    }
  }
  Layers layers{.places = std::vector<Point>(nodes.size()), .lines = {}};
  const auto room_of = [&](std::size_t node) { return node < count ? pitch : 0.5; };
  for (const auto& row : Levels(guard, nodes).best_rows()) {
    double x = 0;
    for (const std::size_t node : row) x -= room_of(node) / 2;
    for (const std::size_t node : row) {
      layers.places[node] = {x + room_of(node) / 2, static_cast<double>(nodes[node].level)};
      x += room_of(node);
    }
  }
  for (const auto& chain : chains) {
    std::vector<Point>& line = layers.lines.emplace_back();
    for (const std::size_t node : chain) line.push_back(layers.places[node]);
  }
  layers.places.resize(count);
  return layers;
}

}  // namespace upstar::pictures
