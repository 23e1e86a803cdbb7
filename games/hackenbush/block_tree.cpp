#include "games/hackenbush/block_tree.hpp"

#include <algorithm>

namespace upstar::hackenbush {

void BlockTree::assign(Guard& guard, const Graph& graph, EdgeIndex cut) {
  incidence_.assign(graph, cut);
  visits_.assign(graph.vertex_count, {});
  block_of_edge_.assign(graph.edges.size(), none);
  unplaced_.clear();
  blocks_.clear();
  find_blocks(guard, graph);
  gather_edges(graph, cut);
}

// Hopcroft and Tarjan's depth-first search, as a loop.
void BlockTree::find_blocks(Guard& guard, const Graph& graph) {
  std::uint32_t visited = 0;
  const auto enter = [&](Vertex vertex, Vertex parent) {
    visits_[vertex] = {visited, visited, parent, incidence_.first(vertex)};
    ++visited;
    unplaced_.push_back(vertex);
    return vertex;
  };
  for (Vertex at = enter(ground, none); at != none;) {
    Visit& visit = visits_[at];
    if (visit.next_end == none) {
      guard.poll();
      if (at != ground) {
        Visit& parent = visits_[visit.parent];
        if (visit.earliest >= parent.order) close_block(visit.parent, at);
        parent.earliest = std::min(parent.earliest, visit.earliest);
      }
      at = visit.parent;
      continue;
    }
    const EdgeIndex index = Incidence::edge_of(visit.next_end);
    visit.next_end = incidence_.next(visit.next_end);
    const Vertex other = graph.edges[index].other_end(at);
    if (other == at) {
      block_of_edge_[index] = size();
      blocks_.push_back({at});
    } else if (visits_[other].order == none) {
      at = enter(other, at);
    } else {
      visit.earliest = std::min(visit.earliest, visits_[other].order);
    }
  }
}

void BlockTree::close_block(Vertex base, Vertex first) {
  for (Vertex vertex = none; vertex != first; unplaced_.pop_back()) {
    vertex = unplaced_.back();
    visits_[vertex].block = size();
  }
  blocks_.push_back({base});
}

void BlockTree::gather_edges(const Graph& graph, EdgeIndex cut) {
  for (EdgeIndex index = 0; index < graph.edge_count(); ++index) {
    const Visit& from = visits_[graph.edges[index].from];
    const Visit& to = visits_[graph.edges[index].to];
    if (index == cut || from.order == none) continue;
    BlockIndex& block = block_of_edge_[index];
    if (block == none) block = from.order > to.order ? from.block : to.block;
    ++blocks_[block].edge_count;
  }
  std::uint32_t total = 0;
  for (Block& block : blocks_) block.start = total += block.edge_count;
  edges_.resize(total);
  for (EdgeIndex index = graph.edge_count(); index-- > 0;) {
    if (block_of_edge_[index] != none) edges_[--blocks_[block_of_edge_[index]].start] = index;
  }
}

}  // namespace upstar::hackenbush
