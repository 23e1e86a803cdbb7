#pragma once

#include <span>
#include <string>

#include "games/explain/working.hpp"
#include "games/hackenbush/picture.hpp"

// The working for a picture under the ordinary rules.
namespace upstar::hackenbush {

void explain_picture(Working& working, const Picture& picture);

// Whether it is a green stalk with blue or red edges on its top, and no others.
bool has_flower_shape(const Graph& graph);

// Some of a picture that stands by itself. Its edges keep the numbers that they have in the whole.
struct Plant {
  Plant(Guard& guard, const Picture& whole_picture, EdgeIndices its_edges);

  // "edge 3 (blue)", for an edge of `picture`.
  std::string describe(EdgeIndex edge) const { return describe_edge(whole, edges[edge]); }
  // "edges 1, 2 and 3", or for many "edges 1, 2, 3 and 997 more".
  std::string list(std::span<const EdgeIndex> some) const;

  const Picture& whole;
  EdgeIndices edges;  // what each is in the whole
  Picture picture;    // with those edges in that order, whatever the order in its text
};

// Edge by edge. The plant is a blue-red stalk.
void explain_stalk(Working& working, const Plant& plant);

// Cycle by cycle. The edges are a green block that stands on `base`.
void explain_fusing(Working& working, const Plant& plant, Vertex base,
                    std::span<const EdgeIndex> edges);

}  // namespace upstar::hackenbush
