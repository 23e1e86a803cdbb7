#include "games/hackenbush/graph.hpp"

#include <algorithm>
#include <string>

#include "values/support/errors.hpp"

namespace upstar::hackenbush {

bool Graph::has(Colour colour) const {
  return std::ranges::any_of(edges, [&](const Edge& edge) { return edge.colour == colour; });
}

void require_room_for_edges(const Guard& guard, std::size_t count) {
  constexpr std::size_t most_edges = 1'000'000'000;  // so that 32 bits number their ends
  constexpr std::size_t bytes_to_solve_an_edge = 128;
  if (count > most_edges) {
    throw LimitReached("a picture is limited to " + std::to_string(most_edges) + " edges");
  }
  guard.require_memory(count, bytes_to_solve_an_edge);
}

void Incidence::assign(const Graph& graph, EdgeIndex cut) {
  first_.assign(graph.vertex_count, none);
  next_.resize(2 * graph.edges.size());
  const auto attach = [&](Vertex vertex, End end) {
    next_[end] = first_[vertex];
    first_[vertex] = end;
  };
  for (EdgeIndex index = graph.edge_count(); index-- > 0;) {
    if (index == cut) continue;
    const Edge& edge = graph.edges[index];
    attach(edge.from, 2 * index);
    if (!edge.is_loop()) attach(edge.to, 2 * index + 1);
  }
}

const Subgraph& Extractor::operator()(const Graph& whole, Vertex base,
                                      std::span<const EdgeIndex> edges) {
  for (const Vertex vertex : part_.vertices) new_numbers_[vertex] = none;
  if (new_numbers_.size() < whole.vertex_count) new_numbers_.resize(whole.vertex_count, none);
  part_.vertices.clear();
  const auto renumbered = [&](Vertex vertex) {
    if (new_numbers_[vertex] == none) {
      part_.vertices.push_back(vertex);
      new_numbers_[vertex] = static_cast<Vertex>(part_.vertices.size() - 1);
    }
    return new_numbers_[vertex];
  };
  renumbered(base);
  part_.graph.edges.resize(edges.size());
  for (std::size_t index = 0; index < edges.size(); ++index) {
    const Edge& edge = whole.edges[edges[index]];
    part_.graph.edges[index] = {renumbered(edge.from), renumbered(edge.to), edge.colour};
  }
  part_.graph.vertex_count = part_.vertices.size();
  return part_;
}

namespace {

VertexSets joined_by(Guard& guard, const Graph& graph, auto is_joining) {
  VertexSets sets(graph.vertex_count);
  for (EdgeIndex index = 0; index < graph.edge_count(); ++index) {
    guard.poll();
    if (is_joining(index)) sets.merge(graph.edges[index].from, graph.edges[index].to);
  }
  return sets;
}

}  // namespace

EdgeIndices standing_edges(Guard& guard, const Graph& graph, EdgeIndex cut) {
  VertexSets sets = joined_by(guard, graph, [&](EdgeIndex index) { return index != cut; });
  EdgeIndices standing;
  for (EdgeIndex index = 0; index < graph.edge_count(); ++index) {
    if (index != cut && sets.find(graph.edges[index].from) == ground) standing.push_back(index);
  }
  return standing;
}

EdgeIndex first_floating_edge(Guard& guard, const Graph& graph) {
  VertexSets sets = joined_by(guard, graph, [](EdgeIndex) { return true; });
  for (EdgeIndex index = 0; index < graph.edge_count(); ++index) {
    if (sets.find(graph.edges[index].from) != ground) return index;
  }
  return none;
}

std::vector<EdgeIndices> plants(Guard& guard, const Graph& graph) {
  VertexSets sets = joined_by(guard, graph, [&](EdgeIndex index) {
    return graph.edges[index].from != ground && graph.edges[index].to != ground;
  });
  std::vector<EdgeIndices> all;
  std::vector<std::size_t> plant_of(graph.vertex_count, none);
  for (EdgeIndex index = 0; index < graph.edge_count(); ++index) {
    guard.poll();
    const Vertex set = sets.find(std::max(graph.edges[index].from, graph.edges[index].to));
    if (set == ground || plant_of[set] == none) {
      plant_of[set] = all.size();
      all.emplace_back();
    }
    all[plant_of[set]].push_back(index);
  }
  return all;
}

EdgeIndices unbranched_walk(const Graph& graph) {
  const Incidence incidence(graph);
  EdgeIndices walk;
  Vertex at = ground;
  for (Incidence::End onward = incidence.first(ground); onward != none;) {
    walk.push_back(Incidence::edge_of(onward));
    if (graph.edges[walk.back()].is_loop()) break;
    at = graph.edges[walk.back()].other_end(at);
    if (at == ground) break;
    onward = none;
    for (Incidence::End end = incidence.first(at); end != none; end = incidence.next(end)) {
      if (Incidence::edge_of(end) == walk.back()) continue;
      if (onward != none) return walk;
      onward = end;
    }
  }
  return walk;
}

bool is_stalk(const Graph& graph) {
  return graph.vertex_count == graph.edges.size() + 1 &&
         unbranched_walk(graph).size() == graph.edges.size();
}

Terrain::Terrain(Guard& guard, const Graph& graph) {
  VertexSets sets = joined_by(
      guard, graph, [&](EdgeIndex index) { return graph.edges[index].colour != Colour::green; });
  const auto levelled = [&](Vertex end) { return sets.find(end) == ground ? ground : end; };
  mountain.graph.vertex_count = jungle.graph.vertex_count = graph.vertex_count;
  for (EdgeIndex index = 0; index < graph.edge_count(); ++index) {
    guard.poll();
    const Edge& edge = graph.edges[index];
    if (edge.colour != Colour::green && levelled(edge.from) == ground) {
      mountain.graph.edges.push_back(edge);
      mountain.edges.push_back(index);
    } else {
      jungle.graph.edges.push_back({levelled(edge.from), levelled(edge.to), edge.colour});
      jungle.edges.push_back(index);
    }
  }
}

}  // namespace upstar::hackenbush
