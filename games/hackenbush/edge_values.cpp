#include "games/hackenbush/edge_values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/hackenbush/childish.hpp"
#include "games/hackenbush/valuation.hpp"
#include "values/support/errors.hpp"

namespace upstar::hackenbush {
namespace {

// The edge and all that falls with it, stood on the ground. Nothing if it lies on a cycle.
std::optional<Picture> branch_of(Guard& guard, const Picture& picture, EdgeIndex edge) {
  const Graph& graph = picture.graph;
  std::vector<bool> is_edge_left(graph.edges.size());
  std::vector<bool> is_vertex_left(graph.vertex_count);
  is_vertex_left[ground] = true;
  for (const EdgeIndex standing : standing_edges(guard, graph, edge)) {
    is_edge_left[standing] = true;
    is_vertex_left[graph.edges[standing].from] = is_vertex_left[graph.edges[standing].to] = true;
  }
  const auto [from, to, colour] = graph.edges[edge];
  if (from != to && is_vertex_left[from] && is_vertex_left[to]) return std::nullopt;
  EdgeIndices fallen;
  for (EdgeIndex each = 0; each < graph.edge_count(); ++each) {
    if (!is_edge_left[each]) fallen.push_back(each);
  }
  return excerpt(guard, picture, Extractor()(graph, is_vertex_left[from] ? from : to, fallen));
}

bool can_be_cut(Guard& guard, const Graph& graph, Rules rules, EdgeIndex edge) {
  if (rules == Rules::ordinary) return true;
  return std::ranges::any_of(players, [&](Player player) {
    return std::ranges::count(childish_cuts(guard, graph, player), edge) > 0;
  });
}

}  // namespace

std::vector<std::optional<Value>> values_on_edges(Engine& engine, const Picture& picture,
                                                  Rules rules, EdgeValues which) {
  constexpr std::size_t most_valued_edges = 500;
  const Graph& graph = picture.graph;
  if (graph.edges.size() > most_valued_edges) {
    throw LimitReached(
        fmt::format("this picture has {} edges, past the limit of {} that can bear values",
                    graph.edges.size(), most_valued_edges));
  }
  if (which == EdgeValues::branches && rules == Rules::childish && !graph.is_green()) {
    throw Error(
        "in Childish Hackenbush a branch has no value of its own; \"cuts\" shows what each cut "
        "leaves");
  }
  std::vector<std::optional<Value>> values(graph.edges.size());
  for (EdgeIndex edge = 0; edge < graph.edge_count(); ++edge) {
    Guard& guard = engine.guard();
    if (which == EdgeValues::branches) {
      const std::optional<Picture> branch = branch_of(guard, picture, edge);
      if (branch) values[edge] = value_of(engine, *branch, rules);
    } else if (can_be_cut(guard, graph, rules, edge)) {
      values[edge] = value_of(engine, after_cut(guard, picture, edge), rules);
    }
  }
  return values;
}

}  // namespace upstar::hackenbush
