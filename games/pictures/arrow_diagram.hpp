#pragma once

#include <cstddef>
#include <vector>

#include "games/pictures/scene.hpp"
#include "values/support/guard.hpp"

namespace upstar::pictures {

struct DiagramNode {
  Scene picture;  // it hangs from the origin
  std::size_t depth = 0;
};

struct Arrow {
  std::size_t from = 0;
  std::size_t to = 0;
  Ink ink = Ink::plain;
};

// A directed graph in rows, one for each depth. An arrow may go down, up, along a row, or round to
// where it began. Two of one ink that go opposite ways share a line.
Scene arrow_diagram(Guard& guard, const std::vector<DiagramNode>& nodes,
                    const std::vector<Arrow>& arrows);

}  // namespace upstar::pictures
