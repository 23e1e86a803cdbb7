#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "games/pictures/canvas.hpp"
#include "games/pictures/scene.hpp"
#include "games/position.hpp"

namespace upstar::pictures {

// The top of a position's tree as written: as many whole levels as are legible. Values are shown
// only if that is all of it, so a large position costs no search.
class GameTree {
 public:
  GameTree(Engine& engine, const PositionPtr& g);

  // An outline, one position a line.
  Canvas canvas(Engine& engine, Notation notation) const;
  // Left's moves slant down to the left, and Right's to the right.
  Scene scene(Engine& engine) const;

 private:
  struct Node {
    PositionPtr position;
    Ink mover = Ink::plain;  // green if both players have the move
    int depth = 0;
    std::vector<std::size_t> children{};
    bool is_cut = true;  // it may have options that are not shown
  };

  bool grow_level(Engine& engine, std::size_t first);
  void add_outline(Engine& engine, Canvas& canvas, const Node& node, int column) const;
  std::string label_of(Engine& engine, const Node& node, Notation notation, bool is_brief) const;

  std::vector<Node> nodes_;  // level by level
  bool is_whole_ = false;
};

}  // namespace upstar::pictures
