#include "games/boards/colouring/colouring.hpp"

#include <utility>

#include "games/boards/colouring/map_rules.hpp"
#include "games/search/ruleset_position.hpp"

namespace upstar::boards {

PositionPtr colouring_position(Colouring game, std::string_view board) {
  Board read = read_board(board, ".#LR");
  std::vector<Edge> edges;
  MapRules::State state;
  for (std::size_t square = 0; square < read.cells.size(); ++square) {
    if (square % read.columns > 0) edges.emplace_back(square - 1, square);
    if (square >= read.columns) edges.emplace_back(square - read.columns, square);
    const char symbol = read.cells[square];
    if (symbol == '#') continue;
    state.open.push_back({static_cast<Vertex>(square), tint_of(symbol != 'R', symbol != 'L')});
  }
  Graph graph(read.cells.size(), std::move(edges));
  return search::make_position(MapRules(game, std::move(graph), {}, std::move(read)),
                               std::move(state));
}

PositionPtr colouring_position(Colouring game, TintedGraph graph, std::vector<std::string> names) {
  MapRules::State state;
  for (const Tint tint : graph.tints) {
    state.open.push_back({static_cast<Vertex>(state.open.size()), tint});
  }
  return search::make_position(
      MapRules(game, std::move(graph.graph), std::move(names), std::nullopt), std::move(state));
}

}  // namespace upstar::boards
