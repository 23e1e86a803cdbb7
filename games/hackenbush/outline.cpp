#include "games/hackenbush/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <tuple>

#include "values/support/hash.hpp"

namespace upstar::hackenbush {
namespace {

// For each vertex, a hash of its surroundings that does not depend on how they are numbered.
using Looks = std::vector<std::uint64_t>;

class Outliner {
 public:
  Outliner(Guard& guard, const Graph& graph)
      : guard_(guard), graph_(graph), incidence_(graph), looks_(graph.vertex_count) {}

  std::string outline() && {
    look_upwards();
    if (graph_.edges.size() >= graph_.vertex_count) {
      for (int round = 0; round < rounds_for_cycles; ++round) look_around();
    }
    const std::vector<Vertex> numbers = numbers_by_look();
    std::vector<std::tuple<Vertex, Vertex, Colour>> edges;
    for (const Edge& edge : graph_.edges) {
      const auto [low, high] = std::minmax(numbers[edge.from], numbers[edge.to]);
      edges.emplace_back(low, high, edge.colour);
    }
    std::ranges::sort(edges);
    std::string text;
    for (const auto& [low, high, colour] : edges) {
      fmt::format_to(std::back_inserter(text), "{}{}{} ", low, word_for(colour).front(), high);
    }
    return text;
  }

 private:
  static constexpr int rounds_for_cycles = 8;

  void for_each_neighbour(Vertex vertex, auto visit) const {
    guard_.poll();
    for (Incidence::End end = incidence_.first(vertex); end != none; end = incidence_.next(end)) {
      const Edge& edge = graph_.edges[Incidence::edge_of(end)];
      visit(edge.other_end(vertex), edge.colour);
    }
  }

  std::uint64_t look_along(Colour colour, Vertex end) const {
    return mix(looks_[end], static_cast<std::uint64_t>(colour) + 1);
  }

  // Takes in all that is higher than each vertex, which in a tree is all that matters.
  void look_upwards() {
    std::vector<std::uint32_t> heights(graph_.vertex_count, none);
    heights[ground] = 0;
    std::vector<Vertex> rising{ground};
    for (std::size_t next = 0; next < rising.size(); ++next) {
      const Vertex vertex = rising[next];
      for_each_neighbour(vertex, [&](Vertex other, Colour /*colour*/) {
        if (heights[other] != none) return;
        heights[other] = heights[vertex] + 1;
        rising.push_back(other);
      });
    }
    for (; !rising.empty(); rising.pop_back()) {
      const Vertex vertex = rising.back();
      std::uint64_t above = 0;
      for_each_neighbour(vertex, [&](Vertex other, Colour colour) {
        if (heights[other] > heights[vertex]) above += look_along(colour, other);
      });
      looks_[vertex] = mix(heights[vertex] + 1, above);
    }
  }

  void look_around() {
    Looks wider(looks_.size());
    for (Vertex vertex = 0; vertex < looks_.size(); ++vertex) {
      std::uint64_t around = 0;
      for_each_neighbour(vertex,
                         [&](Vertex other, Colour colour) { around += look_along(colour, other); });
      wider[vertex] = mix(looks_[vertex], around);
    }
    looks_ = std::move(wider);
  }

  // Depth first, so that one of two like loops is finished before the other is begun.
  std::vector<Vertex> numbers_by_look() const {
    std::vector<Vertex> numbers(graph_.vertex_count, none);
    std::vector<std::pair<std::uint64_t, Vertex>> waiting{{0, ground}};
    for (Vertex count = 0; !waiting.empty();) {
      const Vertex vertex = waiting.back().second;
      waiting.pop_back();
      if (numbers[vertex] != none) continue;
      numbers[vertex] = count++;
      const auto earlier = std::ssize(waiting);
      for_each_neighbour(vertex, [&](Vertex other, Colour colour) {
        if (numbers[other] == none) waiting.emplace_back(look_along(colour, other), other);
      });
      std::sort(waiting.begin() + earlier, waiting.end());
    }
    return numbers;
  }

  Guard& guard_;
  const Graph& graph_;
  Incidence incidence_;
  Looks looks_;
};

}  // namespace

std::string outline_of(Guard& guard, const Graph& graph) {
  return Outliner(guard, graph).outline();
}

}  // namespace upstar::hackenbush
