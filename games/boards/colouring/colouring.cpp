#include "games/boards/colouring/colouring.hpp"

#include <memory>
#include <utility>

#include "games/boards/colouring/rules.hpp"
#include "games/search/outcome_search.hpp"
#include "games/search/simple_values.hpp"
#include "games/short_position.hpp"

namespace upstar::boards {
namespace {

using WideColouring = ColouringRules<WideSquares>;
using NarrowColouring = ColouringRules<NarrowSquares>;
using OpenVertices = WideColouring::State;

// What all the positions of one game share.
struct Map {
  Colouring game;
  Graph graph;
  std::vector<std::string> names;  // for a graph
  std::optional<Board> board;      // for a board, whose squares are the vertices
};

void append_item(std::string& list, std::string_view item) {
  if (!list.empty()) list += ", ";
  list += item;
}

class ColouringPosition : public ShortPosition {
 public:
  ColouringPosition(std::shared_ptr<const Map> map, OpenVertices state)
      : map_(std::move(map)), state_(std::move(state)) {}

  Moves moves(Engine& engine, Player player) const override {
    require_listable(WideColouring::open_to(state_, player).count());
    Moves all;
    rules(engine).moves(state_, player, [&](const OpenVertices& next, const auto& vertex) {
      engine.guard().poll();
      all.push_back({"colour " + vertex_name(vertex()), at(next)});
    });
    return all;
  }

  std::string form(Engine& engine, Notation /*notation*/) const override {
    const std::string name = map_->game == Colouring::col ? "col" : "snort";
    return map_->board ? call_text(name, board()) : name + "(" + graph_arguments(engine) + ")";
  }

  Positions parts(Engine& engine) const override {
    Positions all;
    rules(engine).split(state_, [&](const OpenVertices& part) { all.push_back(at(part)); });
    return all.size() > 1 ? all : Positions{};
  }

  // Col's values are all simple, so there the canonical form is the quicker road.
  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override {
    if (map_->game == Colouring::col) return std::nullopt;
    return WideColouring::live(state_).count();
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if (!awaits_search(engine, *this) || !search::is_fit_to_play_out(engine.store(), rest) ||
        !NarrowSquares::fits(WideColouring::live(state_).count(), 1)) {
      return std::nullopt;
    }
    const TintedGraph alone = rules(engine).cut_out(state_);
    search::Solver solver(engine, NarrowColouring(engine.guard(), map_->game, alone.graph));
    return search::OutcomeSearch(solver).wins_moving_first(NarrowColouring::start(alone.tints),
                                                           player, rest);
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    if (map_->board) return {figure_of(board(), {"L", "R"})};
    const std::string symbols = vertex_symbols();
    GraphFigure figure;
    std::vector<std::size_t> numbers(symbols.size());
    for (std::size_t vertex = 0; vertex < symbols.size(); ++vertex) {
      if (symbols[vertex] == '#') continue;
      numbers[vertex] = figure.vertices.size();
      const Ink tinted = symbols[vertex] == 'L' ? Ink::blue : Ink::red;
      figure.vertices.push_back(
          {map_->names[vertex], symbols[vertex] == '.' ? Ink::plain : tinted});
      for (const Vertex other : map_->graph.neighbours(vertex)) {
        if (other < vertex && symbols[other] != '#') {
          figure.edges.push_back({numbers[other], numbers[vertex]});
        }
      }
    }
    return {figure};
  }

 protected:
  std::optional<Value> find_value(Engine& engine) const override {
    return search::Solver(engine, rules(engine)).value(state_);
  }

 private:
  WideColouring rules(Engine& engine) const { return {engine.guard(), map_->game, map_->graph}; }

  PositionPtr at(const OpenVertices& state) const {
    return std::make_shared<ColouringPosition>(map_, state);
  }

  std::string vertex_name(std::size_t vertex) const {
    if (!map_->board) return "vertex " + map_->names[vertex];
    return name_of({vertex / map_->board->columns, vertex % map_->board->columns});
  }

  // Each vertex as it would show on a board.
  std::string vertex_symbols() const {
    Board column = painted(state_, '#', "LR");
    (state_.sets[0] & state_.sets[1]).paint(column, '.');
    return std::move(column.cells);
  }

  Board board() const { return {map_->board->rows, map_->board->columns, vertex_symbols()}; }

  std::string graph_arguments(Engine& engine) const {
    const std::string symbols = vertex_symbols();
    std::string edges;
    std::string lone;
    PerPlayer<std::string> only;
    for (std::size_t vertex = 0; vertex < symbols.size(); ++vertex) {
      if (symbols[vertex] == '#') continue;
      engine.guard().poll();
      const std::string& name = map_->names[vertex];
      bool is_lone = true;
      for (const Vertex other : map_->graph.neighbours(vertex)) {
        if (symbols[other] == '#') continue;
        is_lone = false;
        if (other > vertex) append_item(edges, "[" + name + ", " + map_->names[other] + "]");
      }
      if (is_lone) append_item(lone, "[" + name + "]");
      if (symbols[vertex] == 'L') append_item(only.left, name);
      if (symbols[vertex] == 'R') append_item(only.right, name);
    }
    if (!lone.empty()) append_item(edges, lone);
    if (only.left.empty() && only.right.empty()) return "[" + edges + "]";
    return "[" + edges + "], [" + only.left + "], [" + only.right + "]";
  }

  std::shared_ptr<const Map> map_;
  OpenVertices state_;
};

}  // namespace

PositionPtr colouring_position(Colouring game, std::string_view board) {
  Board read = read_board(board, ".#LR");
  std::vector<Edge> edges;
  for (std::size_t square = 0; square < read.cells.size(); ++square) {
    if (square % read.columns > 0) edges.emplace_back(square - 1, square);
    if (square >= read.columns) edges.emplace_back(square - read.columns, square);
  }
  const Board column{read.cells.size(), 1, read.cells};
  return std::make_shared<ColouringPosition>(
      std::make_shared<Map>(Map{game, Graph(column.rows, std::move(edges)), {}, std::move(read)}),
      OpenVertices{{WideSquares(column, ".L"), WideSquares(column, ".R")}});
}

PositionPtr colouring_position(Colouring game, TintedGraph graph, std::vector<std::string> names) {
  return std::make_shared<ColouringPosition>(
      std::make_shared<Map>(Map{game, std::move(graph.graph), std::move(names), std::nullopt}),
      WideColouring::start(graph.tints));
}

}  // namespace upstar::boards
