#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/boards/colouring/small_graph_rules.hpp"
#include "games/grid/board.hpp"
#include "games/search/searches.hpp"

namespace upstar::boards {

// Col or Snort on the graph or the board that the user gave, of any size. Work on a part costs no
// more than that part's size, and a part that is small enough goes to SmallGraphRules.
class MapRules {
 public:
  struct OpenVertex {
    Vertex vertex;
    Tint tint;

    bool is_open_to(Player player) const { return tint != tint_for(opponent(player)); }
    bool operator==(const OpenVertex&) const = default;
  };

  struct State {
    std::vector<OpenVertex> open;  // in order

    bool operator==(const State&) const = default;
    std::uint64_t hash() const;
  };

  static constexpr search::Hooks hooks{search::Hook::split, search::Hook::shortcut,
                                       search::Hook::outcome_search, search::Hook::verdict};

  static constexpr int most_valued = SmallGraphRules::most_valued;

  // `names` is for a graph. `board` is for a board, whose squares are the vertices.
  MapRules(Colouring game, Graph graph, std::vector<std::string> names, std::optional<Board> board);

  void moves(const State& state, Player player, auto visit) const {
    for (const OpenVertex& open : state.open) {
      if (!open.is_open_to(player)) continue;
      visit(after(state, player, open.vertex), [&] { return "colour " + name_of(open.vertex); });
    }
  }

  void split(const State& state, auto visit) const {
    for (const State& part : parts_of(state)) visit(part);
  }

  std::optional<Value> shortcut(const State& part, auto& solver) const {
    return value_of(solver.engine(), part, [&] { return solver.by_moves(part); });
  }

  // Col's values are all simple, so there the canonical form is the quicker road. So it is for a
  // large graph, where only the table of shapes gives any hope.
  int size(const State& part) const {
    const bool is_searched =
        map_->game == Colouring::snort && part.open.size() <= SmallGraphRules::most_vertices;
    return is_searched ? static_cast<int>(part.open.size()) : 0;
  }
  static int promise(const State& /*next*/, Player /*player*/) { return 0; }
  std::optional<bool> verdict(const State& part, Player player, Value rest, auto& solver) const {
    return wins_small_part(solver.engine(), part, player, rest);
  }

  std::string form(const State& state) const;
  std::string sorted_form(const State& state) const;
  Figure figure(const State& state) const;

 private:
  struct Map {
    Colouring game;
    Graph graph;
    std::vector<std::string> names;
    std::optional<Board> board;
  };

  State after(const State& state, Player player, Vertex coloured) const;
  std::vector<State> parts_of(const State& state) const;
  // The state as a graph of its own, without the edges that no longer matter.
  TintedGraph cut_out(const State& state) const;
  Value value_of(Engine& engine, const State& part, const std::function<Value()>& by_moves) const;
  bool wins_small_part(Engine& engine, const State& part, Player player, Value rest) const;

  // Calls visit(index) for each open neighbour of the vertex.
  void for_each_neighbour(const State& state, Vertex vertex, auto visit) const;
  std::string name_of(Vertex vertex) const;
  Board board_of(const State& state) const;
  std::string graph_arguments(const State& state) const;

  std::shared_ptr<const Map> map_;
};

}  // namespace upstar::boards
