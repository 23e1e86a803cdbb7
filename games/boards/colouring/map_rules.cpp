#include "games/boards/colouring/map_rules.hpp"

#include <algorithm>
#include <utility>

#include "games/disjoint_sets.hpp"

namespace upstar::boards {
namespace {

void append_item(std::string& list, std::string_view item) {
  if (!list.empty()) list += ", ";
  list += item;
}

}  // namespace

std::uint64_t MapRules::State::hash() const {
  std::uint64_t hash = open.size();
  for (const auto& [vertex, tint] : open) {
    hash = mix(hash, 4 * std::uint64_t{vertex} + static_cast<std::uint64_t>(tint));
  }
  return hash;
}

MapRules::MapRules(Colouring game, Graph graph, std::vector<std::string> names,
                   std::optional<Board> board)
    : map_(std::make_shared<Map>(Map{game, std::move(graph), std::move(names), std::move(board)})) {
}

void MapRules::for_each_neighbour(const State& state, Vertex vertex, auto visit) const {
  for (const Vertex other : map_->graph.neighbours(vertex)) {
    const auto found = std::ranges::lower_bound(state.open, other, {}, &OpenVertex::vertex);
    if (found == state.open.end() || found->vertex != other) continue;
    visit(static_cast<Vertex>(found - state.open.begin()));
  }
}

MapRules::State MapRules::after(const State& state, Player player, Vertex coloured) const {
  const Player barred = barred_by(map_->game, player);
  const std::span<const Vertex> neighbours = map_->graph.neighbours(coloured);
  State next;
  next.open.reserve(state.open.size() - 1);
  for (const OpenVertex& open : state.open) {
    if (open.vertex == coloured) continue;
    if (!std::ranges::binary_search(neighbours, open.vertex)) {
      next.open.push_back(open);
    } else if (open.is_open_to(opponent(barred))) {
      next.open.push_back({open.vertex, tint_for(opponent(barred))});
    }
  }
  return next;
}

TintedGraph MapRules::cut_out(const State& state) const {
  TintedGraph alone;
  for (const OpenVertex& open : state.open) {
    for_each_neighbour(state, open.vertex, [&](Vertex index) {
      const bool matters = std::ranges::any_of(players, [&](Player player) {
        return open.is_open_to(player) &&
               state.open[index].is_open_to(barred_by(map_->game, player));
      });
      if (matters) alone.graph.add_neighbour(index);
    });
    alone.graph.finish_vertex();
    alone.tints.push_back(open.tint);
  }
  return alone;
}

std::vector<MapRules::State> MapRules::parts_of(const State& state) const {
  const Graph graph = cut_out(state).graph;
  DisjointSets<Vertex> joined(graph.size());
  for (Vertex index = 0; index < graph.size(); ++index) {
    for (const Vertex other : graph.neighbours(index)) joined.merge(index, other);
  }
  std::vector<State> parts;
  std::vector<std::size_t> part_of(graph.size());
  for (Vertex index = 0; index < graph.size(); ++index) {
    const Vertex first = joined.find(index);
    if (first == index) {
      part_of[index] = parts.size();
      parts.emplace_back();
    }
    parts[part_of[first]].open.push_back(state.open[index]);
  }
  return parts;
}

Value MapRules::value_of(Engine& engine, const State& part,
                         const std::function<Value()>& by_moves) const {
  const TintedGraph alone = cut_out(part);
  return listed_value(engine, map_->game, alone, [&] {
    if (part.open.size() > SmallGraphRules::most_vertices) return by_moves();
    return search::Solver(engine, SmallGraphRules(map_->game, alone.graph))
        .by_moves(SmallGraphRules::start(alone.tints));
  });
}

bool MapRules::wins_small_part(Engine& engine, const State& part, Player player, Value rest) const {
  const TintedGraph alone = cut_out(part);
  return search::Searches(engine, SmallGraphRules(map_->game, alone.graph))
      .wins_moving_first(SmallGraphRules::start(alone.tints), player, rest);
}

std::string MapRules::name_of(Vertex vertex) const {
  if (!map_->board) return "vertex " + map_->names[vertex];
  return boards::name_of({vertex / map_->board->columns, vertex % map_->board->columns});
}

Board MapRules::board_of(const State& state) const {
  Board board{map_->board->rows, map_->board->columns, std::string(map_->graph.size(), '#')};
  for (const auto& [vertex, tint] : state.open) {
    board.cells[vertex] = tint == Tint::either ? '.' : (tint == Tint::left_only ? 'L' : 'R');
  }
  return board;
}

std::string MapRules::form(const State& state) const {
  const std::string name = map_->game == Colouring::col ? "col" : "snort";
  return map_->board ? call_text(name, board_of(state)) : name + "(" + graph_arguments(state) + ")";
}

std::string MapRules::sorted_form(const State& state) const {
  if (map_->board) return form(state);
  std::vector<std::string> facts;
  for (const OpenVertex& open : state.open) {
    const std::string& name = map_->names[open.vertex];
    facts.push_back(name + " is " + std::to_string(static_cast<int>(open.tint)));
    for_each_neighbour(state, open.vertex, [&](Vertex index) {
      facts.push_back(name + " to " + map_->names[state.open[index].vertex]);
    });
  }
  std::ranges::sort(facts);
  std::string text = map_->game == Colouring::col ? "col" : "snort";
  for (const std::string& fact : facts) append_item(text, fact);
  return text;
}

std::string MapRules::graph_arguments(const State& state) const {
  std::string edges;
  std::string lone;
  PerPlayer<std::string> only;
  for (const OpenVertex& open : state.open) {
    const std::string& name = map_->names[open.vertex];
    bool is_lone = true;
    for_each_neighbour(state, open.vertex, [&](Vertex index) {
      is_lone = false;
      const Vertex other = state.open[index].vertex;
      if (other > open.vertex) append_item(edges, "[" + name + ", " + map_->names[other] + "]");
    });
    if (is_lone) append_item(lone, "[" + name + "]");
    if (open.tint == Tint::left_only) append_item(only.left, name);
    if (open.tint == Tint::right_only) append_item(only.right, name);
  }
  if (!lone.empty()) append_item(edges, lone);
  if (only.left.empty() && only.right.empty()) return "[" + edges + "]";
  return "[" + edges + "], [" + only.left + "], [" + only.right + "]";
}

Figure MapRules::figure(const State& state) const {
  if (map_->board) {
    GridFigure grid = figure_of(board_of(state), {"L", "R"});
    for (auto& row : grid.rows) {
      for (GridFigure::Cell& cell : row) {
        if (cell.ink != Ink::plain) cell.mark = GridFigure::Mark::reserved;
      }
    }
    return grid;
  }
  GraphFigure figure;
  for (const auto& [vertex, tint] : state.open) {
    const std::size_t number = figure.vertices.size();
    const Ink tinted = tint == Tint::left_only ? Ink::blue : Ink::red;
    const bool is_reserved = tint != Tint::either;
    figure.vertices.push_back(
        {map_->names[vertex], is_reserved ? tinted : Ink::plain, is_reserved});
    for_each_neighbour(state, vertex, [&](Vertex index) {
      if (index < number) figure.edges.push_back({index, number});
    });
  }
  return figure;
}

}  // namespace upstar::boards
