#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/hackenbush/dyadic.hpp"

// What can be said of blue-red pictures without a search.
namespace upstar::hackenbush {

// A block with cycles and no green edge, and the number that each vertex carries.
using NumberBlock = Loaded<Dyadic>;

// The edges are listed from the ground up.
Dyadic stalk_value(const Graph& graph, std::span<const EdgeIndex> edges);

// Whether the block is one cycle that carries nothing.
bool is_arch(const NumberBlock& block);

// An arch is worth the two stalks made by breaking it midway between the change of colour that is
// lowest on one side and the one that is lowest on the other. A broken edge counts in both.
std::array<EdgeIndices, 2> arch_stalks(const Graph& arch);

// The player can count on the value being at least this good, or if strict, better.
struct Bound {
  Dyadic at;
  bool is_strict = false;
};
using Bounds = PerPlayer<Bound>;

// Bounds from a simple strategy. The opponent's edges join the vertices into clumps, and the player
// dooms some that are off the ground. These stand on the player's edges alone, and cutting those
// answers every move in them, with the last word. Of the rest, the player takes just what their
// own colour holds up, and concedes all that the opponent has.
class Surveyor {
 public:
  Bounds bounds(const NumberBlock& block);

 private:
  // For each vertex. The last two fields count only at a leader.
  struct Member {
    Vertex leader = ground;
    std::uint32_t hostile_edges = 0;  // that start here
    double worth = 0;                 // to the player, roughly
    bool is_doomed = false;
  };

  Bound bound(const NumberBlock& block, Player player);
  void find_clumps(const Graph& graph, Player player);
  Member& clump_of(Vertex vertex) { return members_[members_[vertex].leader]; }
  // What the player is sure of outside the doomed clumps. Sets the worth of the others.
  Dyadic tally(const NumberBlock& block, Player player);
  // Whether there were any.
  bool doom_worthless_clumps();

  VertexSets sets_;
  std::vector<Edge> own_edges_;
  std::vector<Member> members_;
};

}  // namespace upstar::hackenbush
