#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/boards/colouring/colouring.hpp"
#include "games/boards/grid/grid.hpp"
#include "games/search/solver.hpp"

namespace upstar::boards {

// The values of connected graphs, by their listings. Unlike a solver's table, it serves all graphs.
template <Colouring game>
struct ListedValues {
  explicit ListedValues(Engine& /*engine*/) {}
  std::unordered_map<std::u32string, Value> values;
};

// The value of a Col path of two or more with no tint but at its ends: ½ for each end that is
// Left's, and -½ for each that is Right's (Conway, On Numbers and Games).
std::optional<Value> col_chain_value(Store& store, const TintedGraph& part);

// The rules on one graph. A set of vertices is a column of squares.
template <class Vertices>
class ColouringRules {
 public:
  // The vertices that Left may colour, and those that Right may.
  using State = Grid<Vertices, 1>;

  // The graph must outlive the rules.
  ColouringRules(Guard& guard, Colouring game, const Graph& graph)
      : guard_(&guard), game_(game), graph_(&graph) {
    if constexpr (is_narrow) {
      for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
        neighbours_.push_back(set_of(graph.neighbours(vertex)));
      }
    }
  }

  static State start(const std::vector<Tint>& tints) {
    Vertices lefts = none_of(tints.size());
    Vertices rights = lefts;
    for (std::size_t vertex = 0; vertex < tints.size(); ++vertex) {
      if (tints[vertex] != Tint::right_only) lefts.insert({vertex, 0});
      if (tints[vertex] != Tint::left_only) rights.insert({vertex, 0});
    }
    return {{lefts, rights}};
  }

  static decltype(auto) open_to(const State& state, Player player) {
    return state.sets[player == Player::left ? 0 : 1];
  }
  static Vertices live(const State& state) { return state.sets[0] | state.sets[1]; }

  // describe() gives the vertex.
  void moves(const State& state, Player player, auto visit) const {
    open_to(state, player).for_each([&](const Vertices& vertex) {
      const auto still_open = [&](Player to) {
        const Vertices others = open_to(state, to) - vertex;
        return to == barred_by(player) ? others - around(vertex) : others;
      };
      visit(State{{still_open(Player::left), still_open(Player::right)}},
            [&] { return number_of(vertex); });
    });
  }

  void split(const State& state, auto visit) const {
    for (Vertices rest = live(state); rest;) {
      Vertices part = rest.first();
      for (Vertices fringe = part; fringe;) {
        guard_->poll();
        const Vertices vertex = fringe.first();
        const Vertices found = affected(state, vertex) - part;
        fringe = (fringe - vertex) | found;
        part = part | found;
      }
      rest = rest - part;
      visit(state.map([&](const Vertices& open) { return open & part; }));
    }
  }

  static search::Signed<State> normal_form(const State& part) {
    if (part.sets[1] < part.sets[0]) return {{{part.sets[1], part.sets[0]}}, true};
    return {part};
  }

  Value evaluate(const State& part, auto& solver) const {
    Engine& engine = solver.engine();
    const TintedGraph alone = cut_out(part);
    if (game_ == Colouring::col) {
      if (const auto chain = col_chain_value(engine.store(), alone)) return *chain;
    }
    auto& listed = game_ == Colouring::col ? engine.memo<ListedValues<Colouring::col>>().values
                                           : engine.memo<ListedValues<Colouring::snort>>().values;
    search::Least<std::u32string> least;
    for (const bool is_negated : {false, true})
      least.offer(listing_of(alone, is_negated), is_negated);
    const auto with_sign = [&](Value g) {
      return least.get().is_negated ? engine.store().negate(g) : g;
    };
    if (const auto known = listed.find(least.get().state); known != listed.end()) {
      return with_sign(known->second);
    }
    const Value found = by_search(part, alone, solver);
    listed.emplace(least.get().state, with_sign(found));
    return found;
  }

  // The part as a graph of its own, without the edges that no longer matter.
  TintedGraph cut_out(const State& part) const {
    const Vertices kept = live(part);
    std::vector<Vertex> numbers(graph_->size());
    Vertex count = 0;
    kept.for_each([&](const Vertices& vertex) { numbers[number_of(vertex)] = count++; });
    TintedGraph alone;
    alone.tints.reserve(count);
    kept.for_each([&](const Vertices& vertex) {
      guard_->poll();
      affected(part, vertex).for_each([&](const Vertices& neighbour) {
        alone.graph.add_neighbour(numbers[number_of(neighbour)]);
      });
      alone.graph.finish_vertex();
      alone.tints.push_back(tint_of(part, vertex));
    });
    return alone;
  }

  static Tint tint_of(const State& state, const Vertices& vertex) {
    if (!(vertex & open_to(state, Player::left))) return Tint::right_only;
    return vertex & open_to(state, Player::right) ? Tint::either : Tint::left_only;
  }

  static int difficulty(const State& part) { return live(part).count() - 10; }

  static int promise(const State& next, Player player) {
    return open_to(next, player).count() - open_to(next, opponent(player)).count();
  }

 private:
  static constexpr bool is_narrow = std::same_as<Vertices, NarrowSquares>;

  // A narrow column is of full length, so that it has one bit a row.
  static Vertices none_of(std::size_t count) { return {is_narrow ? 64 : count, 1}; }
  static std::size_t number_of(const Vertices& vertex) { return vertex.first_index(); }

  // Who loses the neighbours of a vertex that the player colours.
  Player barred_by(Player player) const {
    return game_ == Colouring::col ? player : opponent(player);
  }

  Vertices set_of(std::span<const Vertex> vertices) const {
    Vertices set = none_of(graph_->size());
    for (const Vertex vertex : vertices) set.insert({vertex, 0});
    return set;
  }

  Vertices around(const Vertices& vertex) const {
    if constexpr (is_narrow) return neighbours_[number_of(vertex)];
    return set_of(graph_->neighbours(number_of(vertex)));
  }

  // The neighbours that some move on the vertex would take from a player.
  Vertices affected(const State& state, const Vertices& vertex) const {
    Vertices open = vertex.none();
    for (const Player player : players) {
      if (vertex & open_to(state, player)) open = open | open_to(state, barred_by(player));
    }
    return open & around(vertex);
  }

  Value by_search(const State& part, const TintedGraph& alone, auto& solver) const {
    if constexpr (!is_narrow) {
      if (NarrowSquares::fits(alone.tints.size(), 1)) {
        using Narrow = ColouringRules<NarrowSquares>;
        return search::Solver<Narrow>(solver.engine(), Narrow(*guard_, game_, alone.graph))
            .by_moves(Narrow::start(alone.tints));
      }
    }
    return solver.by_moves(part);
  }

  Guard* guard_;
  Colouring game_;
  const Graph* graph_;
  std::vector<Vertices> neighbours_;  // if narrow
};

}  // namespace upstar::boards
