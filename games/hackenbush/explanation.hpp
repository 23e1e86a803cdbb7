#pragma once

#include <span>
#include <string>

#include "games/explain/working.hpp"
#include "games/hackenbush/picture.hpp"

// The working for a picture under the ordinary rules.
namespace upstar::hackenbush {

void explain_picture(Working& working, const Picture& picture);

// Edge by edge. The picture is a blue-red stalk.
void explain_stalk(Working& working, const Picture& stalk);

// Cycle by cycle. The edges are a green block that stands on `base`.
void explain_fusing(Working& working, const Picture& picture, Vertex base,
                    std::span<const EdgeIndex> edges);

// "edges 1, 2 and 3", or for many "edges 1, 2, 3 and 997 more".
std::string list_edges(const Picture& picture, std::span<const EdgeIndex> edges);

}  // namespace upstar::hackenbush
