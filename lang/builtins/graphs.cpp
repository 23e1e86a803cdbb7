#include <fmt/format.h>

#include <array>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "games/boards/colouring/colouring.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/registry.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

// Reads col(edges, left_only, right_only).
class GraphReader {
 public:
  explicit GraphReader(Engine& engine) : engine_(engine) {}

  void read_edges(const Argument& edges) {
    for (const Argument edge : edges.list()) {
      const ListArgument ends = edge.list();
      if (ends.empty() || ends.size() > 2) edge.reject("an edge [a, b] or a lone vertex [a]");
      const Vertex from = add_vertex(ends[0]);
      if (ends.size() == 1) continue;
      const Vertex to = add_vertex(ends[1]);
      if (from == to) edge.reject("an edge between two different vertices");
      edges_.emplace_back(from, to);
    }
    tints_.resize(names_.size());
  }

  void read_tint(const Argument& vertices, boards::Tint tint) {
    for (const Argument vertex : vertices.list()) {
      const auto found = numbers_.find(text_of(vertex));
      if (found == numbers_.end()) vertex.reject("a vertex of the graph");
      if (tints_[found->second] != tint && tints_[found->second] != boards::Tint::either) {
        throw Error(
            fmt::format("vertex {} cannot be both Left's only and Right's only", found->first));
      }
      tints_[found->second] = tint;
    }
  }

  PositionPtr position(boards::Colouring game) && {
    Graph graph(names_.size(), std::move(edges_));
    return boards::colouring_position(game, {std::move(graph), std::move(tints_)},
                                      std::move(names_));
  }

 private:
  std::string text_of(const Argument& vertex) const {
    if (vertex.is_string()) return form_text(engine_, vertex.object(), Notation::ascii);
    if (!vertex.is_game()) vertex.reject("a vertex, which is an integer or a string");
    return vertex.integer().to_string();
  }

  Vertex add_vertex(const Argument& vertex) {
    const auto [entry, is_new] = numbers_.try_emplace(text_of(vertex), names_.size());
    if (is_new) names_.push_back(entry->first);
    return entry->second;
  }

  Engine& engine_;
  std::unordered_map<std::string, Vertex> numbers_;
  std::vector<std::string> names_;
  std::vector<Edge> edges_;
  std::vector<boards::Tint> tints_;
};

template <boards::Colouring game>
Object colouring_game(Call& call) {
  if (call.count() == 1 && call[0].is_string()) {
    return boards::colouring_position(game, call[0].board());
  }
  if (!call[0].is_list())
    call[0].reject(call.has(1) ? "a list of edges" : "a board or a list of edges");
  GraphReader reader(call.engine());
  reader.read_edges(call[0]);
  if (call.has(1)) reader.read_tint(call[1], boards::Tint::left_only);
  if (call.has(2)) reader.read_tint(call[2], boards::Tint::right_only);
  return std::move(reader).position(game);
}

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

constexpr auto graph_builtins = std::to_array<Builtin>({
    {.name = "col",
     .signature = "col(board)\ncol(edges)\ncol(edges, left_only, right_only)",
     .help = "Col: a player colours a vertex that is not next to one of their own colour. "
             "On a board, . is free, # is taken, and L and R are for that player only. "
             "Among the edges, [3] is a lone vertex.",
     .example = R"(col("L.L.R.L.L."))",
     .result = "⅞",
     .arity = {1, 3},
     .body = colouring_game<boards::Colouring::col>},
    {.name = "snort",
     .signature = "snort(board)\nsnort(edges)\nsnort(edges, left_only, right_only)",
     .help = "Snort: a player colours a vertex that is not next to one of the other's colour. "
             "It takes the same boards and graphs as col.",
     .example = "snort(path_graph(3))",
     .result = "±2",
     .arity = {1, 3},
     .body = colouring_game<boards::Colouring::snort>},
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

void add_graph_builtins(Registry& registry) { registry.add("Board games", graph_builtins); }

}  // namespace upstar
