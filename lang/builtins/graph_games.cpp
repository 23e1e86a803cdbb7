#include <fmt/format.h>

#include <array>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "games/boards/colouring/colouring.hpp"
#include "games/boards/graph_kayles.hpp"
#include "lang/runtime/graph_entity.hpp"
#include "lang/runtime/grid_entity.hpp"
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

  void read_symbols(const graphs::NamedGraph& graph) {
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
      const char symbol = graph.symbols[vertex];
      if (symbol == empty_symbol) continue;
      const std::string name = graphs::text_of(graph.name_of(vertex));
      if (symbol != 'L' && symbol != 'R') {
        throw Error(fmt::format("vertex {} bears '{}', but a vertex must bear '.', 'L' or 'R'",
                                name, symbol));
      }
      tints_[numbers_.at(name)] =
          symbol == 'L' ? boards::Tint::left_only : boards::Tint::right_only;
    }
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
  if (call.count() == 1 && is_board(call[0])) {
    return boards::colouring_position(game, call[0].board().text());
  }
  const auto* entity = call[0].as<GraphEntity>();
  if (!call[0].is_list() && entity == nullptr)
    call[0].reject(call.has(1) ? "a list of edges" : "a board or a list of edges");
  GraphReader reader(call.engine());
  reader.read_edges(call[0]);
  if (entity != nullptr) reader.read_symbols(entity->graph());
  if (call.has(1)) reader.read_tint(call[1], boards::Tint::left_only);
  if (call.has(2)) reader.read_tint(call[2], boards::Tint::right_only);
  return std::move(reader).position(game);
}

template <PositionPtr (*make)(Guard&, graphs::NamedGraph)>
Object kayles_on_graph(Call& call) {
  const Object argument = graph_argument(call, 0);
  const graphs::NamedGraph& graph = argument.box<GraphEntity>().graph();
  if (graph.has_colours()) call[0].reject("a graph with no colours on its edges");
  if (graph.has_symbols()) call[0].reject("a graph or a board with no pieces on it");
  return make(call.guard(), graph);
}

constexpr auto graph_game_builtins = std::to_array<Builtin>({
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
    {.name = "node_kayles",
     .signature = "node_kayles(edges)",
     .help = "Node Kayles: either player removes a vertex and all its neighbours.",
     .example = "node_kayles(grid_graph(3, 5))",
     .result = "*3",
     .arity = {1},
     .body = kayles_on_graph<boards::node_kayles>},
    {.name = "arc_kayles",
     .signature = "arc_kayles(edges)",
     .help = "Arc Kayles: either player removes the two ends of an edge.",
     .example = "arc_kayles(path_graph(4))",
     .result = "*2",
     .arity = {1},
     .body = kayles_on_graph<boards::arc_kayles>},
});

}  // namespace

void add_graph_game_builtins(Registry& registry) {
  registry.add("Board games", graph_game_builtins);
}

}  // namespace upstar
