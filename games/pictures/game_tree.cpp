#include "games/pictures/game_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <unordered_map>

#include "games/analysis.hpp"
#include "games/analysis/distinct.hpp"
#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "games/pictures/arrow_diagram.hpp"
#include "games/pictures/figure_scene.hpp"
#include "games/pictures/limits.hpp"
#include "games/pictures/terminal.hpp"
#include "games/pictures/tidy_tree.hpp"
#include "games/presentation.hpp"
#include "values/loopy/notation.hpp"
#include "values/support/errors.hpp"

namespace upstar::pictures {
namespace {

constexpr std::size_t most_tree_nodes = 130;
constexpr std::size_t most_graph_moves = 60;
constexpr std::size_t most_options_shown = 16;   // for each player
constexpr std::size_t most_moves_compared = 64;  // to find those that differ
constexpr std::size_t deepest_level = 16;
constexpr std::size_t longest_in_outline = 60;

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

// Empty if the position has no picture but its form, or one that is too large for a node.
std::vector<Figure> board_of(Engine& engine, const Position& g, Notation notation) {
  constexpr std::size_t most_figures_at_a_node = 15;
  constexpr std::size_t most_things_at_a_node = 150;
  std::vector<Figure> figures = figures_of(engine, g, notation);
  std::size_t things = 0;
  bool has_board = false;
  for (const Figure& figure : figures) {
    has_board = has_board || !std::holds_alternative<TextFigure>(figure);
    if (const auto* grid = std::get_if<GridFigure>(&figure)) {
      for (const auto& row : grid->rows) things += row.size();
    } else if (const auto* graph = std::get_if<GraphFigure>(&figure)) {
      things += graph->vertices.size() + graph->edges.size();
    } else if (const auto* heaps = std::get_if<HeapsFigure>(&figure)) {
      things += 10 * heaps->heaps.size();
    }
  }
  if (!has_board || things > most_things_at_a_node || figures.size() > most_figures_at_a_node)
    return {};
  return figures;
}

}  // namespace

GameTree::GameTree(Engine& engine, const PositionPtr& g, std::optional<std::size_t> depth)
    : chosen_depth_(depth), nodes_{{g}}, is_graph_(is_loopy(*g)) {
  for (std::size_t first = 0; first < nodes_.size();) {
    const std::size_t next = nodes_.size();
    if (!grow_level(engine, first)) break;
    first = next;
  }
  is_whole_ = std::ranges::none_of(nodes_, &Node::is_cut);
}

// Gives the last level, which starts at `first`, its options if they fit. Says whether to go on.
bool GameTree::grow_level(Engine& engine, std::size_t first) {
  const std::size_t depth = nodes_[first].depth + 1;
  std::vector<Branches> level;
  std::size_t count = nodes_.size();
  bool has_all = true;
  for (std::size_t index = first; index < nodes_.size(); ++index) {
    engine.guard().poll();
    const Position& g = *nodes_[index].position;
    const bool is_end = is_graph_ && (nodes_[index].repeats || !is_loopy(g));
    const Branches& branches = level.emplace_back(is_end ? Branches() : branches_of(engine, g));
    nodes_[index].is_cut = branches.is_cut || !branches.shown.empty();
    count += branches.shown.size();
    has_all = has_all && !branches.is_cut;
  }
  if (depth > chosen_depth_.value_or(deepest_level)) return false;
  if (chosen_depth_) {
    require_drawable(count, most_tree_positions, fmt::format("positions to depth {}", depth));
  } else if (count > (is_graph_ ? most_graph_moves : most_tree_nodes) || (!has_all && first > 0)) {
    return false;
  }
  const std::size_t first_new = nodes_.size();
  for (std::size_t index = first; const Branches& branches : level) {
    for (const auto& [position, mover] : branches.shown) {
      nodes_[index].children.push_back(nodes_.size());
      nodes_.push_back({position, mover, depth});
    }
    nodes_[index++].is_cut = branches.is_cut;
  }
  if (is_graph_) find_repeats(engine, first_new);
  return has_all || chosen_depth_;
}

// Among the nodes from `first` on, which have no options yet.
void GameTree::find_repeats(Engine& engine, std::size_t first) {
  std::unordered_map<std::string, std::size_t> seen;
  for (std::size_t index = 0; index < nodes_.size(); ++index) {
    Node& node = nodes_[index];
    if (!is_loopy(*node.position)) {
      node.is_cut = false;
      continue;
    }
    const auto [earlier, is_new] = seen.try_emplace(repetition_key(engine, *node.position), index);
    if (is_new || index < first) continue;
    node.repeats = earlier->second;
    node.is_cut = false;
    nodes_[earlier->second].is_repeated = true;
  }
}

// A to Z, and then A2, B2 and so on, for the nodes that are repeated.
std::string GameTree::letter_of(std::size_t index) const {
  constexpr std::size_t letters = 26;
  const auto earlier = static_cast<std::size_t>(
      std::ranges::count_if(std::span(nodes_).first(index), &Node::is_repeated));
  return static_cast<char>('A' + earlier % letters) +
         (earlier < letters ? "" : std::to_string(earlier / letters + 1));
}

// Empty if it is not to be shown.
std::string GameTree::value_text(Engine& engine, const Node& node, Notation notation,
                                 Style style) const {
  if (!style.has_values && (!is_whole_ || style.has_boards)) return "";
  const Presentation* own = node.position->presentation();
  if (own != nullptr && !own->is_for_normal_play()) return "";
  const std::string text =
      brief_text(engine.store(), loopy_value(engine, *node.position), notation, longest_in_outline);
  // A long loopy value spells out much of the graph again.
  constexpr std::size_t longest_unasked = 24;
  return is_graph_ && !style.has_values && character_count(text) > longest_unasked ? "" : text;
}

Canvas GameTree::canvas(Engine& engine, Notation notation, Style style) const {
  Canvas canvas(notation);
  add_outline(engine, canvas, nodes_[0], style, 0);
  return canvas;
}

void GameTree::add_outline(Engine& engine, Canvas& canvas, const Node& node, Style style,
                           int column) const {
  const Notation notation = canvas.notation();
  const int top = canvas.height() - (node.depth == 0 ? 0 : 1);
  if (node.repeats)
    return canvas.write(top, column, fmt::format("to ({})", letter_of(*node.repeats)));
  const auto figures =
      style.has_boards ? board_of(engine, *node.position, notation) : std::vector<Figure>{};
  const Canvas board = canvas_of(figures, notation, Numbers::hidden);
  canvas.paste(top, column, board);
  std::string label =
      figures.empty() ? brief_form(engine, *node.position, notation, longest_in_outline) : "";
  const std::string value = value_text(engine, node, notation, style);
  if (!value.empty() && value != label) label += " = " + value;
  if (node.is_cut) label += in_notation(" …", notation);
  if (node.is_repeated) {
    label += fmt::format("  ({})", letter_of(static_cast<std::size_t>(&node - nodes_.data())));
  }
  canvas.write(top, column + (figures.empty() ? 0 : board.width() + 1), label);

  int row = canvas.height() - 1;
  for (const std::size_t child : node.children) {
    while (++row < canvas.height()) canvas.draw(row, column, "│");
    // Boards that touched would read as one.
    if (board.height() > 1) canvas.draw(row++, column, "│");
    const Ink mover = nodes_[child].mover;
    canvas.draw(row, column, child == node.children.back() ? "└" : "├");
    canvas.draw(row, column + 1, std::array{"", "L", "R", "─"}[static_cast<std::size_t>(mover)],
                mover);
    add_outline(engine, canvas, nodes_[child], style, column + 3);
  }
}

// It hangs from the origin. With no value to show, a board is clearer than a form, and narrower.
Scene GameTree::node_scene(Engine& engine, const Node& node, Style style, bool is_cut) const {
  constexpr std::size_t longest_label = 28;
  std::string label = value_text(engine, node, Notation::book, style);
  const auto figures = style.has_boards || label.empty() || is_graph_
                           ? board_of(engine, *node.position, Notation::book)
                           : std::vector<Figure>{};
  if (figures.empty() && label.empty())
    label = brief_form(engine, *node.position, Notation::book, longest_label);
  Scene scene;
  double y = 0;
  // Many positions of a graph may have one value, so each needs its board or its name too.
  if (is_graph_ && figures.empty() && !is_bare_form(*node.position)) {
    const std::string name = brief_form(engine, *node.position, Notation::book, longest_label);
    if (name != label) {
      scene.add(Label{.at = {0, -Label::height / 2}, .text = name, .paint = Paint::grey});
      y -= Label::height + 0.05;
    }
  }
  if (!figures.empty()) {
    const Scene board = scene_of(engine.guard(), figures).scaled(0.6);
    const Bounds bounds = board.bounds();
    scene.add(board, {-std::midpoint(bounds.low.x, bounds.high.x), -bounds.high.y});
    y -= bounds.size().y + 0.1;
  }
  if (!label.empty()) {
    scene.add(Label{{0, y - Label::height / 2}, shortened(label, longest_label, Notation::book)});
    y -= Label::height + 0.05;
  }
  if (is_cut) scene.add(Label{.at = {0, y - 0.05}, .text = "…", .paint = Paint::grey});
  return scene;
}

Scene GameTree::scene_to(Engine& engine, Style style, std::size_t depth) const {
  std::vector<Scene> pictures;
  std::vector<TidyNode> tidy;
  std::vector<double> tallest(depth + 1);
  for (const Node& node : nodes_) {
    if (node.depth > depth) break;
    const auto children = node.depth < depth ? node.children : std::vector<std::size_t>{};
    pictures.push_back(node_scene(engine, node, style, node.is_cut || children != node.children));
    const Point size = pictures.back().bounds().size();
    tallest[node.depth] = std::max(tallest[node.depth], size.y);
    const auto moves_of = [&](Ink mover) -> std::size_t {
      return std::ranges::count(children, mover,
                                [&](std::size_t child) { return nodes_[child].mover; });
    };
    tidy.push_back({1 + static_cast<int>(10 * size.x), children,
                    moves_of(Ink::green) > 0 ? std::nullopt : std::optional(moves_of(Ink::blue))});
  }
  std::vector<Point> points = tidy_points(tidy, 3, 1, 0.25);
  std::exclusive_scan(tallest.begin(), tallest.end(), tallest.begin(), 0.0);
  for (std::size_t index = 0; index < points.size(); ++index) {
    points[index].y = -points[index].y - tallest[nodes_[index].depth];
  }

  Scene scene;
  constexpr double thinning = 0.65;
  const Point clearance{0, 0.11};
  for (std::size_t index = 0; index < points.size(); ++index) {
    scene.add(pictures[index], points[index]);
    const Point bottom = points[index] + Point{0, pictures[index].bounds().low.y};
    for (const std::size_t child : tidy[index].children) {
      // Thinner than an edge of Hackenbush, which a node may show.
      Scene line;
      line.add_inked(Path{{(1 / thinning) * (bottom - clearance),
                           (1 / thinning) * (points[child] + clearance)}},
                     nodes_[child].mover);
      scene.add(line.scaled(thinning), {});
    }
  }
  return scene;
}

Scene GameTree::graph_scene_to(Engine& engine, Style style, std::size_t depth) const {
  std::vector<DiagramNode> drawn;
  std::vector<std::size_t> places;  // in `drawn`, by node
  for (const Node& node : nodes_) {
    if (node.depth > depth) break;
    places.push_back(node.repeats ? places[*node.repeats] : drawn.size());
    const bool is_cut = node.is_cut || (node.depth == depth && !node.children.empty());
    if (!node.repeats) drawn.push_back({node_scene(engine, node, style, is_cut), node.depth});
  }
  std::vector<Arrow> arrows;
  for (std::size_t index = 0; index < places.size(); ++index) {
    for (const std::size_t child : nodes_[index].children) {
      if (child < places.size())
        arrows.push_back({places[index], places[child], nodes_[child].mover});
    }
  }
  return arrow_diagram(engine.guard(), drawn, arrows);
}

// Unless the depth was chosen, a level that would shrink the picture much is left out.
Scene GameTree::scene(Engine& engine, Style style) const {
  constexpr double widest = 1.25 * most_pixels / pixels_per_centimetre;
  for (std::size_t depth = nodes_.back().depth;; --depth) {
    Scene scene = is_graph_ ? graph_scene_to(engine, style, depth) : scene_to(engine, style, depth);
    if (chosen_depth_ || depth <= 1 || scene.bounds().size().x <= widest) return scene;
  }
}

}  // namespace upstar::pictures
