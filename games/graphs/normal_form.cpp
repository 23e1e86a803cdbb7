#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "games/graphs/named_graph.hpp"
#include "values/support/hash.hpp"

namespace upstar::graphs {
namespace {

using Marks = std::vector<std::uint64_t>;

// Each round looks one edge further.
constexpr int most_rounds = 24;
// Past this many, a vertex's new neighbours are sorted once, and not chosen one at a time.
constexpr std::ptrdiff_t most_chosen = 16;

// Nearly the number of different marks, and like them free of the vertices' order.
std::size_t variety_of(const Marks& marks) {
  std::array<std::uint64_t, 32> seen{};
  std::size_t variety = 0;
  for (const std::uint64_t mark : marks) {
    std::uint64_t& word = seen[static_cast<std::size_t>(mark >> 59U)];
    variety += ~word >> (mark & 63U) & 1U;
    word |= std::uint64_t{1} << (mark & 63U);
  }
  return variety;
}

// A number for each vertex that depends on its surroundings alone.
Marks marks_of(const NamedGraph& graph) {
  Marks marks(graph.size());
  Marks sums(graph.size());
  std::ranges::transform(graph.symbols, marks.begin(),
                         [](char symbol) { return mix(static_cast<unsigned char>(symbol)); });
  std::size_t variety = 0;
  for (int round = 0; round < most_rounds && variety < graph.size(); ++round) {
    for (const auto& [from, to, ink] : graph.links) {
      const std::uint64_t weight = 3 + 1000 * static_cast<std::uint64_t>(ink);
      sums[from] += weight * marks[to];
      sums[to] += weight * marks[from];
    }
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
      marks[vertex] = mix(marks[vertex] + std::exchange(sums[vertex], 0));
    }
    const std::size_t before = std::exchange(variety, variety_of(marks));
    if (variety <= before) break;
  }
  return marks;
}

// Numbers the vertices breadth first, in the order of their marks. Each number that is given goes
// into the marks of the neighbours, and so settles later ties in the same way for every labelling.
class Numbering {
 public:
  explicit Numbering(const NamedGraph& graph)
      : graph_(graph.adjacency()), marks_(marks_of(graph)), numbers_(graph.size(), unnumbered) {
    order_.reserve(graph.size());
  }

  std::vector<Vertex> numbers() && {
    if (numbers_.empty()) return {};
    Vertex first = 0;
    for (Vertex vertex = 1; vertex < numbers_.size(); ++vertex) {
      if (rank_of(vertex) < rank_of(first)) first = vertex;
    }
    number_component(first);
    if (order_.size() == numbers_.size()) return std::move(numbers_);
    std::vector<Vertex> starts(numbers_.size());
    std::iota(starts.begin(), starts.end(), 0);
    std::ranges::sort(starts, {}, [this](Vertex vertex) { return rank_of(vertex); });
    for (const Vertex start : starts) {
      if (numbers_[start] == unnumbered) number_component(start);
    }
    return std::move(numbers_);
  }

 private:
  static constexpr Vertex unnumbered = UINT32_MAX;

  std::pair<std::size_t, std::uint64_t> rank_of(Vertex vertex) const {
    return {graph_.neighbours(vertex).size(), marks_[vertex]};
  }

  void number_component(Vertex start) {
    std::size_t next = order_.size();
    order_.push_back(start);
    number_from(next);
    for (; next < order_.size(); ++next) {
      const std::size_t numbered = order_.size();
      for (const Vertex neighbour : graph_.neighbours(order_[next])) {
        if (numbers_[neighbour] == unnumbered) order_.push_back(neighbour);
      }
      number_from(numbered);
    }
  }

  void number_from(std::size_t first) {
    const auto mark_of = [this](Vertex vertex) { return marks_[vertex]; };
    auto place = order_.begin() + static_cast<std::ptrdiff_t>(first);
    if (order_.end() - place > most_chosen) std::ranges::sort(place, order_.end(), {}, mark_of);
    for (; place != order_.end(); ++place) {
      if (order_.end() - place <= most_chosen) {
        std::iter_swap(place, std::ranges::min_element(place, order_.end(), {}, mark_of));
      }
      numbers_[*place] = static_cast<Vertex>(place - order_.begin());
      const std::uint64_t trace = mix(numbers_[*place] + 1);
      for (const Vertex neighbour : graph_.neighbours(*place)) marks_[neighbour] += trace;
    }
  }

  Graph graph_;
  Marks marks_;
  std::vector<Vertex> numbers_;
  std::vector<Vertex> order_;
};

}  // namespace

NamedGraph normal_form(const NamedGraph& graph) {
  const std::vector<Vertex> numbers = Numbering(graph).numbers();
  NamedGraph normal = NamedGraph::of_size(graph.size());
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    normal.symbols[numbers[vertex]] = graph.symbols[vertex];
  }
  // A counting sort on the lesser ends leaves only a few links out of order.
  std::vector<std::size_t> ends(graph.size() + 1);
  for (const Link& link : graph.links) ++ends[std::min(numbers[link.from], numbers[link.to]) + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  normal.links.resize(graph.links.size());
  for (const auto& [from, to, ink] : graph.links) {
    const auto [lesser, greater] = std::minmax(numbers[from], numbers[to]);
    normal.links[ends[lesser]++] = {lesser, greater, ink};
  }
  std::size_t start = 0;
  for (const std::size_t end : ends) {
    if (end > start + 1) std::ranges::sort(std::span(normal.links).subspan(start, end - start));
    start = end;
  }
  return normal;
}

}  // namespace upstar::graphs
