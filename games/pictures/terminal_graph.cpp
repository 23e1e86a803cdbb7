#include "games/pictures/terminal_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "games/pictures/repeats.hpp"
#include "games/pictures/tidy_tree.hpp"
#include "games/pictures/twigs.hpp"

namespace upstar::pictures {
namespace {

constexpr std::size_t most_edges_in_terminal = 500;
constexpr std::size_t longest_name_in_terminal = 12;
constexpr int rows_of_repeat = 8;

// Characters cannot draw a cycle clearly, so the edge that closes one ends at its vertex's name in
// brackets.
class Garden {
 public:
  Garden(const GraphFigure& graph, Notation notation, Numbers numbers)
      : graph_(graph), twigs_(twigs_of(graph)), canvas_(notation), numbers_(numbers) {
    name_vertices();
    std::vector<TidyNode> nodes;
    nodes.push_back({.children = twigs_[0].children});
    for (const Twig& twig : std::span(twigs_).subspan(1)) {
      const int beside = std::max(width_of(edge_text(twig)), width_of(repeat_text(twig)));
      nodes.push_back({std::max({3, width_of(label_of(twig)), 2 * beside - 1}), twig.children});
    }
    columns_ = tidy_columns(nodes, 1);
    for (int& column : columns_) ++column;
    choose_rows();
  }

  Canvas draw() && {
    for (std::size_t index = 1; index < twigs_.size(); ++index) draw_twig(index);
    const int last = std::max(canvas_.width(), 2);
    for (int column = 0; column <= last; ++column) canvas_.draw(rows_[0], column, "━");
    for (const std::size_t plant : twigs_[0].children) canvas_.draw(rows_[0], columns_[plant], "┷");
    return std::move(canvas_);
  }

 private:
  void name_vertices() {
    std::set<std::string> used;
    for (const auto& vertex : graph_.vertices) {
      names_.push_back(shortened(vertex.name, longest_name_in_terminal, canvas_.notation()));
      used.insert(vertex.name);
    }
    names_[0] = "ground";
    int number = 0;
    for (const Twig& twig : twigs_) {
      while (twig.closes_cycle && names_[twig.tip].empty()) {
        std::string name(1, static_cast<char>('a' + number % 26));
        name.append(number++ / 26, '\'');
        if (!used.contains(name)) names_[twig.tip] = name;
      }
    }
  }

  std::string label_of(const Twig& twig) const {
    if (twig.closes_cycle) return "(" + names_[twig.tip] + ")";
    if (!names_[twig.tip].empty()) return names_[twig.tip];
    return dot();
  }

  std::string dot() const { return canvas_.notation() == Notation::ascii ? "o" : "•"; }
  static std::string letter_of(Ink ink) { return {"|BRG"[static_cast<std::size_t>(ink)]}; }

  std::string edge_text(const Twig& twig) const {
    const std::string letter = letter_of(graph_.edges[twig.edge].ink);
    const std::string& note = graph_.edges[twig.edge].note;
    return letter + (numbers_ == Numbers::shown ? std::to_string(twig.edge + 1) : "") +
           (note.empty() ? "" : ": " + note);
  }

  // Empty unless the edge stands for many.
  std::string repeat_text(const Twig& twig) const {
    const std::string& repeat = graph_.edges[twig.edge].repeat;
    if (repeat.empty()) return "";
    return (canvas_.notation() == Notation::ascii ? ": " : "⋮ ") +
           shortened(repeat, longest_name_in_terminal, canvas_.notation());
  }

  // A level has a row for its vertices, some for its edges, and one more if it needs to fork.
  void choose_rows() {
    std::vector<bool> forks(twigs_.back().height + 1);
    edge_rows_.resize(forks.size(), 1);
    for (const Twig& twig : std::span(twigs_).subspan(1)) {
      if (twig.children.size() > 1) forks[twig.height] = true;
      if (!repeat_text(twig).empty()) edge_rows_[twig.height] = rows_of_repeat;
    }
    rows_.resize(forks.size());
    for (std::size_t height = forks.size() - 1; height-- > 0;) {
      rows_[height] = rows_[height + 1] + edge_rows_[height + 1] + (forks[height] ? 2 : 1);
    }
  }

  void draw_twig(std::size_t index) {
    const Twig& twig = twigs_[index];
    const int row = rows_[twig.height];
    const int column = columns_[index];
    const std::string label = label_of(twig);
    const Ink ink = graph_.edges[twig.edge].ink;
    canvas_.write(row, column - width_of(label) / 2, label);
    const int foot = row + edge_rows_[twig.height];
    for (int above = row + 1; above < foot; ++above) canvas_.draw(above, column, "│", ink);
    canvas_.write(foot, column, edge_text(twig), ink);
    if (!repeat_text(twig).empty()) draw_repeat(foot, column, twig);
    if (twig.children.size() > 1) {
      draw_fork(row - 1, column, twig.children);
    } else if (twig.children.size() == 1 &&
               rows_[twig.height + 1] + edge_rows_[twig.height + 1] + 1 < row) {
      canvas_.draw(row - 1, column, "│", graph_.edges[twigs_[twig.children[0]].edge].ink);
    }
  }

  // The first edge has two rows, the second one, and the rest have no room for their vertices.
  void draw_repeat(int foot, int column, const Twig& twig) {
    const std::vector<Ink> inks = first_inks_of(graph_.edges[twig.edge].repeat, 4);
    constexpr std::array heights = {0, 3, 5, 6};
    for (std::size_t index = 1; index < inks.size(); ++index) {
      canvas_.write(foot - heights[index], column, letter_of(inks[index]), inks[index]);
    }
    for (const int height : {2, 4}) canvas_.write(foot - height, column, dot());
    canvas_.write(foot - rows_of_repeat + 1, column, repeat_text(twig));
  }

  void draw_fork(int row, int stem, const std::vector<std::size_t>& children) {
    const int first = columns_[children.front()];
    const int last = columns_[children.back()];
    for (int column = first; column <= last; ++column) {
      canvas_.draw(row, column, column == stem ? "┬" : "─");
    }
    for (const std::size_t child : children) {
      canvas_.draw(row, columns_[child], columns_[child] == stem ? "┼" : "┴");
    }
    canvas_.draw(row, first, "└");
    canvas_.draw(row, last, "┘");
  }

  const GraphFigure& graph_;
  std::vector<Twig> twigs_;
  Canvas canvas_;
  Numbers numbers_;
  std::vector<std::string> names_;  // by vertex
  std::vector<int> columns_;        // by twig
  std::vector<int> rows_;           // by height
  std::vector<int> edge_rows_;      // by height
};

Canvas garden_canvas(const GraphFigure& graph, Notation notation, Numbers numbers) {
  if (graph.edges.size() <= most_edges_in_terminal) {
    Canvas canvas = Garden(graph, notation, numbers).draw();
    if (canvas.width() <= terminal_columns && canvas.height() <= terminal_rows) return canvas;
  }
  const auto count = [&](Ink ink) {
    return std::ranges::count(graph.edges, ink, &GraphFigure::Edge::ink);
  };
  Canvas summary(notation);
  if (std::ranges::any_of(graph.edges, [](const auto& edge) { return !edge.repeat.empty(); })) {
    summary.add_line("Hackenbush with infinitely many edges, too large for the terminal");
    return summary;
  }
  summary.add_line(
      fmt::format("Hackenbush with {} blue, {} red and {} green edges, too large for the terminal",
                  count(Ink::blue), count(Ink::red), count(Ink::green)));
  return summary;
}

Canvas neighbours_canvas(const GraphFigure& graph, Notation notation) {
  const auto name_of = [&](std::size_t vertex) {
    return shortened(graph.vertices[vertex].name, longest_name_in_terminal, notation);
  };
  std::vector<std::string> neighbours(std::min<std::size_t>(graph.vertices.size(), terminal_rows));
  const auto join = [&](std::size_t from, std::size_t to) {
    if (from >= neighbours.size() || width_of(neighbours[from]) > terminal_columns) return;
    neighbours[from] += (neighbours[from].empty() ? "" : ", ") + name_of(to);
  };
  for (const auto& edge : graph.edges) {
    join(edge.from, edge.to);
    if (edge.from != edge.to) join(edge.to, edge.from);
  }

  Canvas canvas(notation);
  for (int row = 0; row < std::ssize(neighbours); ++row) {
    const Ink ink = graph.vertices[row].ink;
    const char* owner = std::array{"", "L", "R", "E"}[static_cast<std::size_t>(ink)];
    const std::string tag =
        fmt::format(" ({}{})", owner, graph.vertices[row].is_reserved ? " only" : "");
    canvas.write(row, 0, name_of(row) + (ink == Ink::plain ? "" : tag), ink);
  }
  const int column = canvas.width() + 1;
  for (int row = 0; row < std::ssize(neighbours); ++row) {
    if (neighbours[row].empty()) continue;
    canvas.draw(row, column, "──");
    canvas.write(row, column + 3, shortened(neighbours[row], terminal_columns - 25, notation));
  }
  if (const std::size_t hidden = graph.vertices.size() - neighbours.size(); hidden > 0) {
    canvas.add_line(in_notation(fmt::format("… and {} more", hidden), notation));
  }
  if (graph.vertices.empty()) canvas.add_line("no vertices");
  return canvas;
}

}  // namespace

Canvas graph_canvas(const GraphFigure& graph, Notation notation, Numbers numbers) {
  return graph.is_grounded ? garden_canvas(graph, notation, numbers)
                           : neighbours_canvas(graph, notation);
}

}  // namespace upstar::pictures
