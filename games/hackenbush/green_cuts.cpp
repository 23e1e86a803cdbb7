#include "games/hackenbush/green_cuts.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "games/hackenbush/block_tree.hpp"

namespace upstar::hackenbush {
namespace {

using Heap = std::uint32_t;
using Heaps = std::vector<Heap>;

// For each i, the value of a stalk of i edges whose jth vertex carries loads[j - 1].
Heaps stalk_heaps(Guard& guard, const Heaps& loads) {
  struct Bead {
    Heap height;
    Heap load;
  };
  std::vector<Bead> beads;
  Heaps heaps{0};
  for (Heap top = 1; top <= loads.size(); ++top) {
    guard.poll();
    if (loads[top - 1] != 0) beads.push_back({top, loads[top - 1]});
    Heap heap = 0;
    Heap height = top;
    for (std::size_t bead = beads.size(); bead-- > 0; height = beads[bead].height) {
      heap = (heap + height - beads[bead].height) ^ beads[bead].load;
    }
    heaps.push_back(heap + height);
  }
  return heaps;
}

// The edges of a block fall into rings: cutting any edge of a ring makes bridges of just the
// others. All else still fuses, into one bead between each two edges of the ring. So the cut leaves
// two stalks of beads, and a ring's cuts can be valued together.
class Rings {
 public:
  Rings(Guard& guard, const Loaded<Heap>& block)
      : guard_(guard), graph_(block.graph), nodes_(graph_.vertex_count) {
    for (Vertex vertex = 0; vertex < nodes_.size(); ++vertex)
      nodes_[vertex].heap = block.loads[vertex];
    grow_tree();
    mark_shortest_chords();
  }

  // For each edge, the value of the block without it.
  Heaps heaps_after_cuts() const {
    // An edge that is a ring by itself is just one loop less.
    Heaps heaps(graph_.edges.size(), nodes_[ground].heap ^ 1U);
    // Two edges of the tree share a ring when the same chords span them. If they have the same
    // shortest chord, then one's chords include the other's, and it is enough to count.
    const auto ring_of = [&](Vertex top) {
      return std::pair(nodes_[top].shortest, nodes_[top].spans);
    };
    std::vector<Vertex> tops(visited_.begin() + 1, visited_.end());
    std::ranges::stable_sort(tops, {}, ring_of);
    for (auto start = tops.begin(); start != tops.end();) {
      const auto end = std::find_if(start, tops.end(),
                                    [&](Vertex top) { return ring_of(top) != ring_of(*start); });
      value_ring({start, end}, heaps);
      start = end;
    }
    return heaps;
  }

 private:
  // A vertex of the depth-first tree. The edges outside that tree are its chords.
  struct Node {
    Vertex parent = none;
    EdgeIndex support = none;
    std::uint32_t depth = none;
    Heap heap = 0;              // of the support and all above it, were they fused
    std::int32_t spans = 0;     // how many chords span the support
    EdgeIndex shortest = none;  // of those, the one that reaches down least far
  };
  struct Chord {
    EdgeIndex edge;
    Vertex top;
    Vertex foot;
  };

  void grow_tree() {
    const Incidence incidence(graph_);
    std::vector<Incidence::End> path{incidence.first(ground)};
    nodes_[ground].depth = 0;
    for (Vertex at = ground; !path.empty(); guard_.poll()) {
      Node& node = nodes_[at];
      if (path.back() == none) {
        path.pop_back();
        if (at == ground) break;
        at = node.parent;
        nodes_[at].heap ^= node.heap;
        nodes_[at].spans += node.spans;
        continue;
      }
      const EdgeIndex edge = Incidence::edge_of(path.back());
      path.back() = incidence.next(path.back());
      const Vertex other = graph_.edges[edge].other_end(at);
      if (nodes_[other].depth == none) {
        nodes_[other] = {at, edge, node.depth + 1, nodes_[other].heap ^ 1U};
        visited_.push_back(at = other);
        path.push_back(incidence.first(at));
      } else if (edge != node.support && nodes_[other].depth < node.depth) {
        chords_.push_back({edge, at, other});
        node.heap ^= 1U;
        ++node.spans;
        --nodes_[other].spans;
      }
    }
  }

  void mark_shortest_chords() {
    std::ranges::sort(chords_, std::greater{},
                      [&](const Chord& chord) { return nodes_[chord.foot].depth; });
    // Numbered by order of visit, each set of marked vertices is known by the unmarked one below.
    std::vector<Vertex> order(nodes_.size());
    for (Vertex place = 0; place < visited_.size(); ++place) order[visited_[place]] = place;
    VertexSets marked(nodes_.size());
    for (const Chord& chord : chords_) {
      for (Vertex place = marked.find(order[chord.top]); place > order[chord.foot];
           place = marked.find(place)) {
        guard_.poll();
        Node& node = nodes_[visited_[place]];
        node.shortest = chord.edge;
        marked.merge(place, order[node.parent]);
      }
    }
  }

  // `tops` are the upper ends of the ring's edges in the tree, from the ground up.
  void value_ring(std::span<const Vertex> tops, Heaps& heaps) const {
    EdgeIndices ring;
    Heaps beads;
    for (const Vertex top : tops) {
      if (!beads.empty()) beads.back() ^= nodes_[top].heap;
      ring.push_back(nodes_[top].support);
      beads.push_back(nodes_[top].heap ^ 1U);
    }
    const Node& last = nodes_[tops.back()];
    if (last.spans == 1) {
      ring.push_back(last.shortest);
      beads.back() ^= 1U;
    } else {
      beads.pop_back();  // it is fused with the ground
    }
    const Heap grounded =
        std::accumulate(beads.begin(), beads.end(), nodes_[ground].heap, std::bit_xor{}) ^
        static_cast<Heap>(ring.size() % 2);
    const Heaps one_way = stalk_heaps(guard_, beads);
    std::ranges::reverse(beads);
    const Heaps other_way = stalk_heaps(guard_, beads);
    for (std::size_t cut = 0; cut < ring.size(); ++cut) {
      heaps[ring[cut]] = grounded ^ one_way[cut] ^ other_way[beads.size() - cut];
    }
  }

  Guard& guard_;
  const Graph& graph_;
  std::vector<Node> nodes_;
  std::vector<Vertex> visited_{ground};
  std::vector<Chord> chords_;
};

// Values the graph from the twigs down, and then asks from the ground up what each block would
// have to become.
class GreenCuts {
 public:
  GreenCuts(Guard& guard, const Graph& graph)
      : guard_(guard), graph_(graph), tree_(guard, graph), loads_(graph.vertex_count) {
    for (BlockIndex block = 0; block < tree_.size(); ++block) {
      guard.poll();
      const std::vector<Vertex>& vertices = take(block).vertices;
      Heap heap = 0;
      for (Vertex vertex = 1; vertex < vertices.size(); ++vertex) heap ^= loads_[vertices[vertex]];
      heaps_.push_back(tree_.is_single_edge(block)
                           ? heap + 1
                           : heap ^ static_cast<Heap>(tree_.edges(block).size() % 2));
      loads_[tree_.base(block)] ^= heaps_.back();
    }
  }

  EdgeIndices to(Heap target) {
    targets_.assign(graph_.vertex_count, none);
    targets_[ground] = target;
    for (BlockIndex block = tree_.size(); block-- > 0;) {
      guard_.poll();
      const Vertex base = tree_.base(block);
      if (targets_[base] != none) aim(block, targets_[base] ^ loads_[base] ^ heaps_[block]);
    }
    std::ranges::sort(cuts_);
    return std::move(cuts_);
  }

 private:
  const Subgraph& take(BlockIndex block) {
    return extract_(graph_, tree_.base(block), tree_.edges(block));
  }

  void aim(BlockIndex block, Heap target) {
    const Subgraph& part = take(block);
    const std::span<const EdgeIndex> edges = tree_.edges(block);
    if (tree_.is_single_edge(block)) {
      if (target == 0) {
        cuts_.push_back(edges.front());
      } else if (!part.graph.edges.front().is_loop()) {
        targets_[part.vertices.back()] = target - 1;
      }
      return;
    }
    Loaded<Heap> loaded{part.graph, {0}};
    for (const Vertex vertex : std::span(part.vertices).subspan(1)) {
      loaded.loads.push_back(loads_[vertex]);
      targets_[vertex] = target ^ heaps_[block] ^ loads_[vertex];
    }
    // A value is as odd as the number of edges, and a cut here removes just one.
    if (target % 2 == heaps_[block] % 2) return;
    const Heaps after = Rings(guard_, loaded).heaps_after_cuts();
    for (std::size_t cut = 0; cut < edges.size(); ++cut) {
      if (after[cut] == target) cuts_.push_back(edges[cut]);
    }
  }

  Guard& guard_;
  const Graph& graph_;
  BlockTree tree_;
  Extractor extract_;
  Heaps loads_;    // for each vertex
  Heaps targets_;  // for each vertex, what its load must become, or `none`
  Heaps heaps_;    // for each block
  EdgeIndices cuts_;
};

}  // namespace

EdgeIndices green_cuts_to(Guard& guard, const Graph& graph, std::uint32_t target) {
  return GreenCuts(guard, graph).to(target);
}

}  // namespace upstar::hackenbush
