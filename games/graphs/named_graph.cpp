#include "games/graphs/named_graph.hpp"

#include <algorithm>
#include <numeric>

#include "games/disjoint_sets.hpp"
#include "values/support/sort_unique.hpp"
#include "values/support/text.hpp"

namespace upstar::graphs {
namespace {

constexpr Vertex no_vertex = UINT32_MAX;

// Vertices must be added in order. Gives its number in `part`.
Vertex copy_vertex(const NamedGraph& whole, std::size_t vertex, NamedGraph& part) {
  if (vertex < whole.numbers.size()) {
    part.numbers.push_back(whole.numbers[vertex]);
  } else {
    part.words.push_back(whole.words[vertex - whole.numbers.size()]);
  }
  part.symbols += whole.symbols[vertex];
  return static_cast<Vertex>(part.size() - 1);
}

}  // namespace

std::string text_of(const Name& name) {
  const auto* word = std::get_if<std::string>(&name);
  return word != nullptr ? in_quotes(*word) : std::to_string(std::get<std::int64_t>(name));
}

NamedGraph NamedGraph::of_names(std::span<const Name> names) {
  NamedGraph graph;
  for (const Name& name : names) {
    if (const auto* word = std::get_if<std::string>(&name)) {
      graph.words.push_back(*word);
    } else {
      graph.numbers.push_back(std::get<std::int64_t>(name));
    }
  }
  sort_unique(graph.numbers);
  sort_unique(graph.words);
  graph.symbols.assign(graph.numbers.size() + graph.words.size(), empty_symbol);
  return graph;
}

NamedGraph NamedGraph::of_size(std::size_t count) {
  NamedGraph graph;
  graph.numbers.resize(count);
  std::iota(graph.numbers.begin(), graph.numbers.end(), 1);
  graph.symbols.assign(count, empty_symbol);
  return graph;
}

NamedGraph NamedGraph::of_board(const boards::Board& board) {
  NamedGraph graph = of_size(board.cells.size());
  graph.symbols = board.cells;
  std::vector<std::size_t> walls;
  for (std::size_t square = 0; square < graph.size(); ++square) {
    const auto link_to = [&](std::size_t other) {
      graph.links.push_back({static_cast<Vertex>(square), static_cast<Vertex>(other)});
    };
    if ((square + 1) % board.columns != 0) link_to(square + 1);
    if (square + board.columns < graph.size()) link_to(square + board.columns);
    if (board.cells[square] == wall_symbol) walls.push_back(square);
  }
  return without_vertices(graph, walls);
}

Name NamedGraph::name_of(std::size_t vertex) const {
  if (vertex < numbers.size()) return numbers[vertex];
  return words[vertex - numbers.size()];
}

std::optional<Vertex> NamedGraph::find(std::int64_t number) const {
  const auto found = std::ranges::lower_bound(numbers, number);
  if (found == numbers.end() || *found != number) return std::nullopt;
  return static_cast<Vertex>(found - numbers.begin());
}

std::optional<Vertex> NamedGraph::find(std::string_view word) const {
  const auto found =
      std::ranges::lower_bound(words, word, {}, [](std::string_view each) { return each; });
  if (found == words.end() || *found != word) return std::nullopt;
  return static_cast<Vertex>(std::ssize(numbers) + (found - words.begin()));
}

std::optional<Vertex> NamedGraph::find(const Name& name) const {
  const auto* word = std::get_if<std::string>(&name);
  return word != nullptr ? find(std::string_view(*word)) : find(std::get<std::int64_t>(name));
}

bool NamedGraph::has_colours() const {
  return std::ranges::any_of(links, [](const Link& link) { return link.ink != Ink::plain; });
}

Graph NamedGraph::adjacency() const {
  std::vector<Edge> edges(links.size());
  std::ranges::transform(links, edges.begin(),
                         [](const Link& link) { return Edge(link.from, link.to); });
  return {size(), std::move(edges)};
}

void NamedGraph::tidy_links() {
  for (Link& link : links) {
    if (link.from > link.to) std::swap(link.from, link.to);
  }
  std::ranges::sort(links);
  const auto repeats = [](const Link& a, const Link& b) { return a == b && a.ink == Ink::plain; };
  links.erase(std::ranges::unique(links, repeats).begin(), links.end());
}

NamedGraph without_vertices(const NamedGraph& graph, std::span<const std::size_t> vertices) {
  std::vector<Vertex> places(graph.size());
  for (const std::size_t vertex : vertices) places[vertex] = no_vertex;
  NamedGraph rest;
  rest.numbers.reserve(graph.numbers.size());
  rest.symbols.reserve(graph.size());
  rest.links.reserve(graph.links.size());
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    if (places[vertex] != no_vertex) places[vertex] = copy_vertex(graph, vertex, rest);
  }
  for (const auto& [from, to, ink] : graph.links) {
    if (places[from] == no_vertex || places[to] == no_vertex) continue;
    rest.links.push_back({places[from], places[to], ink});
  }
  return rest;
}

std::vector<NamedGraph> components_of(const NamedGraph& graph, const Joining& joining) {
  DisjointSets<Vertex> sets(graph.size());
  for (const Link& link : graph.links) {
    if (joining.joins(graph.symbols[link.from], graph.symbols[link.to])) {
      sets.merge(link.from, link.to);
    }
  }
  // Counting first spares each part the cost of growing.
  struct Place {
    Vertex part = no_vertex;
    Vertex vertex = 0;
    Vertex members = 0;  // of the set that this vertex stands for
  };
  std::vector<Place> places(graph.size());
  Vertex count = 0;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    if (!joining.admits(graph.symbols[vertex])) continue;
    Place& first = places[sets.find(vertex)];
    if (first.members++ == 0) first.part = count++;
    places[vertex].part = first.part;
  }
  std::vector<NamedGraph> parts(count);
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    Place& place = places[vertex];
    if (place.part == no_vertex) continue;
    NamedGraph& part = parts[place.part];
    if (place.members > 0) {
      part.numbers.reserve(place.members);
      part.links.reserve(std::min(2 * std::size_t{place.members - 1}, graph.links.size()));
    }
    place.vertex = copy_vertex(graph, vertex, part);
  }
  for (const auto& [from, to, ink] : graph.links) {
    if (places[from].part == no_vertex || places[from].part != places[to].part) continue;
    parts[places[from].part].links.push_back({places[from].vertex, places[to].vertex, ink});
  }
  return parts;
}

std::string edge_list_text(const NamedGraph& graph) {
  const Graph adjacency = graph.adjacency();
  std::string items;
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    const std::string start = ", [" + text_of(graph.name_of(vertex));
    if (adjacency.neighbours(vertex).empty()) items += start + "]";
    for (const Vertex other : adjacency.neighbours(vertex)) {
      if (other > vertex) items += start + ", " + text_of(graph.name_of(other)) + "]";
    }
  }
  return "[" + items.erase(0, 2) + "]";
}

GraphFigure figure_of(const NamedGraph& graph) {
  GraphFigure figure;
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    const char symbol = graph.symbols[vertex];
    std::string label = text_of(graph.name_of(vertex));
    const Ink ink = ink_of_symbol(symbol);
    if (symbol != empty_symbol && ink == Ink::plain) label += {':', symbol};
    figure.vertices.push_back({std::move(label), ink});
  }
  for (const auto& [from, to, ink] : graph.links) figure.edges.push_back({from, to, ink});
  return figure;
}

}  // namespace upstar::graphs
