#include "games/hackenbush/redwood.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "games/hackenbush/block_tree.hpp"

namespace upstar::hackenbush {
namespace {

bool is_foot(const Edge& edge) { return edge.is_grounded(); }

// The colour of the feet, if the block is furniture.
std::optional<Colour> colour_of_feet(const NumberBlock& block) {
  const std::vector<Edge>& edges = block.graph.edges;
  const Colour colour = std::ranges::find_if(edges, is_foot)->colour;
  const auto is_in_place = [&](const Edge& edge) {
    return is_foot(edge) == (edge.colour == colour);
  };
  const auto is_timber = [&](const Dyadic& load) {
    return load.is_integer() && load.sign() != (colour == Colour::blue ? 1 : -1);
  };
  if (!std::ranges::all_of(edges, is_in_place) || !std::ranges::all_of(block.loads, is_timber)) {
    return std::nullopt;
  }
  std::vector<std::uint32_t> degrees(block.graph.vertex_count);
  for (const Edge& edge : edges) {
    ++degrees[edge.from];
    ++degrees[edge.to];
  }
  const auto lacks_own_leg = [&](const Edge& edge) {
    const Vertex ankle = edge.other_end(ground);
    return is_foot(edge) && (degrees[ankle] != 2 || !block.loads[ankle].is_zero());
  };
  if (edges.size() == 2 || std::ranges::any_of(edges, lacks_own_leg)) return std::nullopt;
  return colour;
}

// The red edges on a red cycle, whose loss leaves the furniture in one piece.
std::vector<bool> spare_edges(Guard& guard, Graph timber) {
  // With the feet folded up as loops, and one ankle as the ground.
  const Vertex first_ankle = std::ranges::find_if(timber.edges, is_foot)->other_end(ground);
  for (Edge& edge : timber.edges) {
    if (is_foot(edge)) edge.from = edge.to = edge.other_end(ground);
    if (edge.from == first_ankle) edge.from = ground;
    if (edge.to == first_ankle) edge.to = ground;
  }
  std::vector<bool> is_spare(timber.edges.size());
  const BlockTree tree(guard, timber);
  for (BlockIndex block = 0; block < tree.size(); ++block) {
    for (const EdgeIndex edge : tree.edges(block)) is_spare[edge] = !tree.is_single_edge(block);
  }
  return is_spare;
}

struct Piece {
  std::span<const EdgeIndex> core;  // the block on the ground
  std::uint32_t carried = 0;        // how many edges stand on that
};

// The one or two that a cut leaves, the smaller first.
std::vector<Piece> pieces_of(const BlockTree& tree) {
  std::vector<Piece> pieces;
  std::uint32_t carried = 0;
  for (BlockIndex block = 0; block < tree.size(); ++block) {
    if (tree.base(block) == ground) {
      pieces.push_back({tree.edges(block), std::exchange(carried, 0)});
    } else {
      carried += static_cast<std::uint32_t>(tree.edges(block).size());
    }
  }
  if (pieces.front().core.size() > pieces.back().core.size())
    std::swap(pieces.front(), pieces.back());
  return pieces;
}

}  // namespace

std::optional<Dyadic> Redwood::value(const NumberBlock& block) {
  const std::optional<Colour> feet = colour_of_feet(block);
  if (!feet) return std::nullopt;
  // One foot under n red edges has the same value.
  const std::int64_t timbers = exponent({block.graph, {}});
  Dyadic value(*feet == Colour::blue ? -timbers : timbers);
  for (const Dyadic& load : block.loads) value += load;
  value.stand_on(*feet);
  return value;
}

// A cut that leaves one piece worth 1/2^n shows that this is worth at most half that. One that
// leaves two shows that it is worth at most the larger. By the Don't-Break-It-Up theorem, cuts of
// the second kind matter only where there are none of the first.
std::uint32_t Redwood::exponent(const NumberBlock& block) {
  if (const auto known = table_.find(block)) return *known;
  ++engine_.statistics().positions;
  const Graph& graph = block.graph;
  const std::vector<bool> is_spare = spare_edges(engine_.guard(), graph);
  const bool has_spare = std::ranges::count(is_spare, true) > 0;
  BlockTree tree;
  Extractor extract;
  NumberBlock core;
  std::uint32_t best = 0;
  std::vector<bool> is_tried(graph.edges.size());
  for (EdgeIndex cut = 0; cut < graph.edge_count(); ++cut) {
    if (is_foot(graph.edges[cut]) || is_tried[cut] || is_spare[cut] != has_spare) continue;
    tree.assign(engine_.guard(), graph, cut);
    std::uint32_t least = none;
    for (const Piece& piece : pieces_of(tree)) {
      if (!has_spare && least <= best) break;
      core.graph = extract(graph, ground, piece.core).graph;
      least = std::min(least, piece.carried + (piece.core.size() == 1 ? 0 : exponent(core)));
    }
    // A spare edge that this cut makes a bridge would leave the same piece.
    for (BlockIndex part = 0; has_spare && part < tree.size(); ++part) {
      if (tree.is_single_edge(part)) is_tried[tree.edges(part).front()] = true;
    }
    best = std::max(best, has_spare ? least + 1 : least);
  }
  return table_.insert(block, best);
}

}  // namespace upstar::hackenbush
