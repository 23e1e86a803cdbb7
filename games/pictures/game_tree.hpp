#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/pictures/canvas.hpp"
#include "games/pictures/scene.hpp"
#include "games/position.hpp"

namespace upstar::pictures {

// The top of a position's tree as written: to a chosen depth, or else as many whole levels as are
// legible. Values are shown if that is all of it, or on request, so a large position costs no
// search. A loopy game is a graph instead: each of its positions comes once, and a short one ends
// it.
class GameTree {
 public:
  struct Style {
    bool has_boards = false;  // and then no values, unless they are asked for too
    bool has_values = false;
  };

  // Throws LimitReached if a chosen depth has too many positions.
  GameTree(Engine& engine, const PositionPtr& g, std::optional<std::size_t> depth = std::nullopt);

  // An outline, one position after another.
  Canvas canvas(Engine& engine, Notation notation, Style style) const;
  // Left's moves slant down to the left, and Right's to the right.
  Scene scene(Engine& engine, Style style) const;

 private:
  struct Node {
    PositionPtr position;
    Ink mover = Ink::plain;  // green if both players have the move
    std::size_t depth = 0;
    std::vector<std::size_t> children{};
    bool is_cut = true;  // it may have options that are not shown
    // In a graph: the node that stands for it, if an earlier one does; or else whether it is such.
    std::optional<std::size_t> repeats{};
    bool is_repeated = false;
  };

  bool grow_level(Engine& engine, std::size_t first);
  void find_repeats(Engine& engine, std::size_t first);
  std::string letter_of(std::size_t index) const;
  void add_outline(Engine& engine, Canvas& canvas, const Node& node, Style style, int column) const;
  std::string value_text(Engine& engine, const Node& node, Notation notation, Style style) const;
  Scene node_scene(Engine& engine, const Node& node, Style style, bool is_cut) const;
  Scene scene_to(Engine& engine, Style style, std::size_t depth) const;
  Scene graph_scene_to(Engine& engine, Style style, std::size_t depth) const;

  std::optional<std::size_t> chosen_depth_;
  std::vector<Node> nodes_;  // level by level
  bool is_whole_ = false;
  bool is_graph_;
};

}  // namespace upstar::pictures
