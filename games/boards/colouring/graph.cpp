#include "games/boards/colouring/graph.hpp"

#include <algorithm>

#include "values/support/hash.hpp"

namespace upstar::boards {
namespace {

constexpr int refinements = 3;

// A number for each vertex that depends on its surroundings alone.
std::vector<std::uint64_t> surroundings(const Graph& graph, std::vector<std::uint64_t> marks) {
  std::vector<std::uint64_t> refined(graph.size());
  for (int round = 0; round < refinements; ++round) {
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
      std::uint64_t sum = 0;
      for (const Vertex neighbour : graph.neighbours(vertex)) sum += marks[neighbour];
      refined[vertex] = mix(marks[vertex], sum);
    }
    marks.swap(refined);
  }
  return marks;
}

}  // namespace

// Numbers the vertices breadth first, in an order that their surroundings decide, and lists for
// each its tint, how many neighbours it has, and their new numbers.
std::u32string listing_of(const TintedGraph& part, bool swaps_colours) {
  const Graph& graph = part.graph;
  const auto tint_code = [&](std::size_t vertex) {
    return static_cast<char32_t>(2 +
                                 (swaps_colours ? -1 : 1) * static_cast<int>(part.tints[vertex]));
  };
  std::vector<std::uint64_t> marks(graph.size());
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex)
    marks[vertex] = mix(tint_code(vertex));
  marks = surroundings(graph, std::move(marks));
  const auto comes_first = [&](Vertex a, Vertex b) {
    return std::pair(graph.neighbours(a).size(), marks[a]) <
           std::pair(graph.neighbours(b).size(), marks[b]);
  };

  std::vector<Vertex> order = {0};
  order.reserve(graph.size());
  for (Vertex vertex = 1; vertex < graph.size(); ++vertex) {
    order[0] = std::min(order[0], vertex, comes_first);
  }
  std::vector<char32_t> numbers(graph.size());  // from 1
  numbers[order[0]] = 1;
  std::u32string listing;
  for (std::size_t next = 0; next < order.size(); ++next) {
    const auto neighbours = graph.neighbours(order[next]);
    const auto numbered = std::ssize(order);
    for (const Vertex neighbour : neighbours) {
      if (numbers[neighbour] == 0) order.push_back(neighbour);
    }
    std::sort(order.begin() + numbered, order.end(), comes_first);
    for (auto index = numbered; index < std::ssize(order); ++index) {
      numbers[order[index]] = static_cast<char32_t>(index + 1);
    }
    listing += {tint_code(order[next]), static_cast<char32_t>(neighbours.size())};
    for (const Vertex neighbour : neighbours) listing += numbers[neighbour];
    std::sort(listing.end() - std::ssize(neighbours), listing.end());
  }
  return listing;
}

}  // namespace upstar::boards
