#include "games/pictures/game_tree.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "games/analysis.hpp"
#include "games/analysis/distinct.hpp"
#include "games/pictures/tidy_tree.hpp"
#include "values/support/errors.hpp"

namespace upstar::pictures {
namespace {

constexpr std::size_t most_tree_nodes = 130;
constexpr std::size_t most_options_shown = 16;   // for each player
constexpr std::size_t most_moves_compared = 64;  // to find those that differ
constexpr int deepest_level = 16;

struct Branch {
  PositionPtr position;
  Ink mover;
};

struct Branches {
  std::vector<Branch> shown;
  bool is_cut = false;
};

Branches branches_of(Engine& engine, const Position& g) {
  PerPlayer<Moves> moves;
  bool has_more = false;
  try {
    for (const Player player : players) {
      Moves all = g.moves(engine, player);
      has_more = has_more || all.size() > most_moves_compared;
      all.resize(std::min(all.size(), most_moves_compared));
      moves[player] = distinct(engine, std::move(all));
    }
  } catch (const TooCostly&) {
    return {.shown = {}, .is_cut = true};
  }
  const bool are_alike =
      std::ranges::equal(moves.left, moves.right, [&](const Move& a, const Move& b) {
        return a.result->identity(engine) == b.result->identity(engine);
      });
  if (are_alike) moves.right.clear();
  Branches branches{.shown = {}, .is_cut = has_more};
  for (const Player player : players) {
    const Ink own_ink = player == Player::left ? Ink::blue : Ink::red;
    branches.is_cut = branches.is_cut || moves[player].size() > most_options_shown;
    moves[player].resize(std::min(moves[player].size(), most_options_shown));
    for (const Move& move : moves[player]) {
      branches.shown.push_back({move.result, are_alike ? Ink::green : own_ink});
    }
  }
  return branches;
}

}  // namespace

GameTree::GameTree(Engine& engine, const PositionPtr& g) : nodes_{{g}} {
  for (std::size_t first = 0; first < nodes_.size();) {
    const std::size_t next = nodes_.size();
    if (!grow_level(engine, first)) return;
    first = next;
  }
  is_whole_ = true;
}

// Gives the last level, which starts at `first`, its options if they fit. Says whether it has all.
bool GameTree::grow_level(Engine& engine, std::size_t first) {
  const int depth = nodes_[first].depth + 1;
  std::vector<Branches> level;
  std::size_t count = nodes_.size();
  bool fits = true;
  for (std::size_t index = first; index < nodes_.size(); ++index) {
    engine.guard().poll();
    const Branches& branches = level.emplace_back(branches_of(engine, *nodes_[index].position));
    nodes_[index].is_cut = branches.is_cut || !branches.shown.empty();
    count += branches.shown.size();
    fits = fits && (!branches.is_cut || first == 0);
  }
  if (!fits || count > most_tree_nodes || (depth > deepest_level && count > nodes_.size()))
    return false;
  for (std::size_t index = first; const Branches& branches : level) {
    for (const auto& [position, mover] : branches.shown) {
      nodes_[index].children.push_back(nodes_.size());
      nodes_.push_back({position, mover, depth});
    }
    nodes_[index++].is_cut = branches.is_cut;
  }
  return !level.front().is_cut;
}

std::string GameTree::label_of(Engine& engine, const Node& node, Notation notation,
                               bool is_brief) const {
  const std::size_t most = is_brief ? 28 : 60;
  const std::string form = brief_form(engine, *node.position, notation, most);
  if (!is_whole_) return node.is_cut ? form + in_notation(" …", notation) : form;
  const std::string value =
      brief_text(engine.store(), node.position->value(engine), notation, most);
  return is_brief || form == value ? value : form + " = " + value;
}

Canvas GameTree::canvas(Engine& engine, Notation notation) const {
  Canvas canvas(notation);
  add_outline(engine, canvas, nodes_[0], 0);
  return canvas;
}

void GameTree::add_outline(Engine& engine, Canvas& canvas, const Node& node, int column) const {
  int row = canvas.height() - (node.depth == 0 ? 0 : 1);
  canvas.write(row, column, label_of(engine, node, canvas.notation(), false));
  for (const std::size_t child : node.children) {
    while (++row < canvas.height()) canvas.draw(row, column, "│");
    const Ink mover = nodes_[child].mover;
    canvas.draw(row, column, child == node.children.back() ? "└" : "├");
    canvas.draw(row, column + 1, std::array{"", "L", "R", "─"}[static_cast<std::size_t>(mover)],
                mover);
    add_outline(engine, canvas, nodes_[child], column + 3);
  }
}

Scene GameTree::scene(Engine& engine) const {
  std::vector<std::string> labels;
  std::vector<TidyNode> tidy;
  for (const Node& node : nodes_) {
    labels.push_back(label_of(engine, node, Notation::book, true));
    const auto moves_of = [&](Ink mover) -> std::size_t {
      return std::ranges::count(node.children, mover,
                                [&](std::size_t child) { return nodes_[child].mover; });
    };
    tidy.push_back({1 + static_cast<int>(10 * Label::width_of(labels.back())), node.children,
                    moves_of(Ink::green) > 0 ? std::nullopt : std::optional(moves_of(Ink::blue))});
  }
  std::vector<Point> points = tidy_points(tidy, 2, 1.3, 0.35);
  for (Point& point : points) point.y = -point.y;

  Scene scene;
  const Point clearance{0, 0.28};
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    scene.add(Label{points[index], labels[index]});
    for (const std::size_t child : nodes_[index].children) {
      scene.add_inked(Path{{points[index] - clearance, points[child] + clearance}},
                      nodes_[child].mover);
    }
  }
  return scene;
}

}  // namespace upstar::pictures
