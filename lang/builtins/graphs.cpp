#include <fmt/format.h>

#include <array>
#include <utility>

#include "lang/builtins/places.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

// The edge list of a graph on 1..n, in which each vertex has up to `degree` later neighbours.
// later(vertex, add) calls add(neighbour) for each. A graph of one vertex is [[1]].
Object edge_list(Call& call, std::size_t n, std::size_t degree, auto later) {
  constexpr std::size_t bytes_per_edge = 128;
  call.guard().require_memory(n, bytes_per_edge);
  call.guard().require_memory(degree, n * bytes_per_edge);
  Objects edges;
  // Not in braces: inside a template, clang 19 takes `Objects{1}` for a list of one empty item.
  if (n == 1) edges.emplace_back(Objects(1, Object(1)));
  for (std::size_t vertex = 1; vertex < n; ++vertex) {
    later(vertex, [&](std::size_t neighbour) {
      call.guard().poll();
      edges.emplace_back(Objects{vertex, neighbour});
    });
  }
  return edges;
}

Object path_graph(Call& call) {
  return edge_list(call, call[0].size(), 1, [](std::size_t vertex, auto add) { add(vertex + 1); });
}

Object cycle_graph(Call& call) {
  const std::size_t n = call[0].size();
  if (n < 3) call[0].reject("at least 3");
  const Object path = path_graph(call);
  Objects edges(path.items().begin(), path.items().end());
  edges.emplace_back(Objects{n, 1});
  return edges;
}

Object complete_graph(Call& call) {
  const std::size_t n = call[0].size();
  return edge_list(call, n, n / 2, [&](std::size_t vertex, auto add) {
    for (std::size_t neighbour = vertex + 1; neighbour <= n; ++neighbour) add(neighbour);
  });
}

Object grid_graph(Call& call) {
  const std::size_t rows = call[0].size();
  const std::size_t columns = call[1].size();
  call.guard().require_memory(rows, columns);
  return edge_list(call, rows * columns, 2, [&](std::size_t vertex, auto add) {
    if (vertex % columns != 0) add(vertex + 1);
    if (vertex + columns <= rows * columns) add(vertex + columns);
  });
}

Object make_graph(Call& call) {
  const GraphPlaces map(call);
  if (!call.has(1)) return map.whole();
  graphs::NamedGraph graph = map.graph();
  const std::string_view symbols = symbols_argument(call, 1);
  if (symbols.size() != graph.size()) {
    call[1].reject(fmt::format("one symbol for each vertex, {} in all", graph.size()));
  }
  graph.symbols = symbols;
  return Object::make<GraphEntity>(std::move(graph));
}

Object edges_of_graph(Call& call) {
  const GraphPlaces map(call);
  Objects edges;
  make_room(call.guard(), edges, map.graph().links.size());
  for (const graphs::Link& link : map.graph().links) {
    call.guard().poll();
    edges.push_back(map.entity().edge_of(link));
  }
  return edges;
}

Object graph_without_edges(Call& call) {
  const GraphPlaces map(call);
  const std::vector<graphs::Link>& links = map.graph().links;
  std::vector<bool> is_gone(links.size());
  for (const Argument edge : call[1].list()) {
    if (!edge.is_list()) call[1].reject("a list of edges, such as [[1, 2]]");
    const std::optional<std::size_t> first = map.entity().find_edge(call.engine(), edge.object());
    if (!first) edge.reject("an edge of the graph");
    // Each mention of a repeated edge takes one more copy.
    std::size_t copy = *first;
    while (is_gone[copy] && copy + 1 < links.size() && links[copy + 1] == links[copy]) ++copy;
    is_gone[copy] = true;
  }
  graphs::NamedGraph rest = map.graph();
  rest.links.clear();
  for (std::size_t index = 0; index < links.size(); ++index) {
    if (!is_gone[index]) rest.links.push_back(links[index]);
  }
  return Object::make<GraphEntity>(std::move(rest));
}

Object graph6_edges(Call& call) {
  const Object graph =
      Object::make<GraphEntity>(graphs::read_graph6(call.guard(), call[0].string()));
  return type_of(graph).items(call.engine(), graph).value_or(Object());
}

constexpr auto graph_builtins = std::to_array<Builtin>({
    {.name = "graph",
     .signature = "graph(edges)\ngraph(edges, symbols)\ngraph(board)",
     .help = "A graph, from edges [a, b], lone vertices [a] and Hackenbush's [a, b, colour]. Each "
             "vertex bears a symbol, g[vertex], which is . unless a string gives them in order. A "
             "graph serves wherever a list of edges does.",
     .example = "graph([[2, 1], [3], [1, 2]])",
     .result = "graph([[1, 2], [3]])",
     .arity = {1, 2},
     .body = make_graph,
     .is_literal = true},
    {.name = "graph6",
     .signature = "graph6(text)",
     .help = "The edges and lone vertices of a graph in nauty's format, counted from 1.",
     .example = R"([graph6("Bg"), graph6("A?")])",
     .result = "[[[1, 2], [2, 3]], [[1], [2]]]",
     .arity = {1},
     .body = graph6_edges},
    {.name = "edges",
     .signature = "edges(g)",
     .help = "The edges of a graph in order, without its lone vertices.",
     .example = "edges(graph([[3, 2], [1]]))",
     .result = "[[2, 3]]",
     .arity = {1},
     .body = edges_of_graph},
    {.name = "with_edges",
     .signature = "with_edges(g, edges)",
     .help = "A graph with these edges too, and any new vertices that they have.",
     .example = "with_edges(path_graph(2), [[2, 3]])",
     .result = "graph([[1, 2], [2, 3]])",
     .arity = {2},
     .body =
         [](Call& call) {
           return Object::make<GraphEntity>(
               with_edges(call.engine(), GraphPlaces(call).graph(), call[1]));
         }},
    {.name = "without_edges",
     .signature = "without_edges(g, edges)",
     .help = "A graph without these edges. Their ends stay.",
     .example = "without_edges(path_graph(3), [[2, 1]])",
     .result = "graph([[1], [2, 3]])",
     .arity = {2},
     .body = graph_without_edges},
    {.name = "path_graph",
     .signature = "path_graph(n)",
     .help = "The edges of a path through the vertices 1 to n.",
     .example = "path_graph(3)",
     .result = "[[1, 2], [2, 3]]",
     .arity = {1},
     .body = path_graph},
    {.name = "cycle_graph",
     .signature = "cycle_graph(n)",
     .help = "The edges of a cycle through the vertices 1 to n, where n is at least 3.",
     .example = "cycle_graph(3)",
     .result = "[[1, 2], [2, 3], [3, 1]]",
     .arity = {1},
     .body = cycle_graph},
    {.name = "complete_graph",
     .signature = "complete_graph(n)",
     .help = "An edge between every two of the vertices 1 to n.",
     .example = "complete_graph(3)",
     .result = "[[1, 2], [1, 3], [2, 3]]",
     .arity = {1},
     .body = complete_graph},
    {.name = "grid_graph",
     .signature = "grid_graph(rows, columns)",
     .help = "The edges of a grid whose vertices are numbered from 1, row by row.",
     .example = "grid_graph(2, 2)",
     .result = "[[1, 2], [1, 3], [2, 4], [3, 4]]",
     .arity = {2},
     .body = grid_graph},
});

}  // namespace

void add_graph_builtins(Registry& registry) { registry.add("Grids and graphs", graph_builtins); }

}  // namespace upstar
