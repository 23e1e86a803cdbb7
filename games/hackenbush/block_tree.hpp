#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/hackenbush/graph.hpp"

namespace upstar::hackenbush {

using BlockIndex = std::uint32_t;

// A graph taken apart at its cut vertices. A block is a loop, a bridge, or a largest set of edges
// any two of which share a cycle. Each is numbered after all the blocks that it carries.
class BlockTree {
 public:
  BlockTree() = default;
  BlockTree(Guard& guard, const Graph& graph, EdgeIndex cut = none) { assign(guard, graph, cut); }

  // Leaves out the edge `cut`, and whatever does not reach the ground.
  void assign(Guard& guard, const Graph& graph, EdgeIndex cut);

  BlockIndex size() const { return static_cast<BlockIndex>(blocks_.size()); }
  // The vertex that the block stands on.
  Vertex base(BlockIndex block) const { return blocks_[block].base; }
  // In the graph's order.
  std::span<const EdgeIndex> edges(BlockIndex block) const {
    return std::span(edges_).subspan(blocks_[block].start, blocks_[block].edge_count);
  }
  bool is_single_edge(BlockIndex block) const { return blocks_[block].edge_count == 1; }
  // The block that this one stands on, or `none` on the ground.
  BlockIndex below(BlockIndex block) const { return visits_[base(block)].block; }

 private:
  struct Block {
    Vertex base = ground;
    std::uint32_t start = 0;
    std::uint32_t edge_count = 0;
  };
  struct Visit {
    std::uint32_t order = none;
    std::uint32_t earliest = none;  // the least order that its descendants have an edge to
    Vertex parent = none;
    Incidence::End next_end = none;
    BlockIndex block = none;  // the one that holds it up
  };

  void find_blocks(Guard& guard, const Graph& graph);
  void close_block(Vertex base, Vertex first);
  void gather_edges(const Graph& graph, EdgeIndex cut);

  Incidence incidence_;
  std::vector<Visit> visits_;
  std::vector<Vertex> unplaced_;
  std::vector<BlockIndex> block_of_edge_;
  std::vector<Block> blocks_;
  EdgeIndices edges_;
};

}  // namespace upstar::hackenbush
