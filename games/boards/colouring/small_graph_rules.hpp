#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/boards/colouring/listed_values.hpp"
#include "games/search/ruleset.hpp"
#include "values/support/hash.hpp"

namespace upstar::boards {

// Col or Snort on a graph whose sets of vertices fit a word.
class SmallGraphRules {
 public:
  static constexpr std::size_t most_vertices = 64;
  static constexpr int most_valued = 10;

  using Vertices = std::uint64_t;

  struct State {
    PerPlayer<Vertices> open;  // that each player may colour

    Vertices live() const { return open.left | open.right; }
    bool operator==(const State&) const = default;
    std::uint64_t hash() const { return mix(open.left, open.right); }
  };

  static constexpr search::Hooks hooks{search::Hook::split, search::Hook::normal_form,
                                       search::Hook::shortcut, search::Hook::outcome_search};

  SmallGraphRules(Colouring game, const Graph& graph) : game_(game), neighbours_(graph.size()) {
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
      for (const Vertex other : graph.neighbours(vertex)) neighbours_[vertex] |= only(other);
    }
  }

  static State start(const std::vector<Tint>& tints) {
    State state;
    for (std::size_t vertex = 0; vertex < tints.size(); ++vertex) {
      if (tints[vertex] != Tint::right_only) state.open.left |= only(vertex);
      if (tints[vertex] != Tint::left_only) state.open.right |= only(vertex);
    }
    return state;
  }

  void moves(const State& state, Player player, auto visit) const {
    for_each_vertex(state.open[player], [&](std::size_t vertex) {
      State next = within(state, ~only(vertex));
      next.open[barred_by(game_, player)] &= ~neighbours_[vertex];
      visit(next, nullptr);
    });
  }

  void split(const State& state, auto visit) const {
    for (Vertices rest = state.live(); rest != 0;) {
      Vertices part = rest & -rest;
      for (Vertices fringe = part; fringe != 0;) {
        const Vertices found = affected(state, std::countr_zero(fringe)) & ~part;
        fringe = (fringe & (fringe - 1)) | found;
        part |= found;
      }
      rest &= ~part;
      visit(within(state, part));
    }
  }

  static search::Signed<State> normal_form(const State& part) {
    if (part.open.right < part.open.left) return {{{part.open.right, part.open.left}}, true};
    return {part};
  }

  std::optional<Value> shortcut(const State& part, auto& solver) const {
    return listed_value(solver.engine(), game_, cut_out(part),
                        [&] { return solver.by_moves(part); });
  }

  static int size(const State& part) { return std::popcount(part.live()); }

  static int promise(const State& next, Player player) {
    return std::popcount(next.open[player]) - std::popcount(next.open[opponent(player)]);
  }

 private:
  static Vertices only(std::size_t vertex) { return Vertices{1} << vertex; }
  static State within(const State& state, Vertices kept) {
    return {{state.open.left & kept, state.open.right & kept}};
  }
  static void for_each_vertex(Vertices vertices, auto visit) {
    for (; vertices != 0; vertices &= vertices - 1) visit(std::countr_zero(vertices));
  }

  // The neighbours that some move on the vertex would take from a player.
  Vertices affected(const State& state, std::size_t vertex) const {
    Vertices open = 0;
    for (const Player player : players) {
      if ((state.open[player] & only(vertex)) != 0) open |= state.open[barred_by(game_, player)];
    }
    return open & neighbours_[vertex];
  }

  // The part as a graph of its own, without the edges that no longer matter.
  TintedGraph cut_out(const State& part) const {
    TintedGraph alone;
    alone.tints.reserve(std::popcount(part.live()));
    for_each_vertex(part.live(), [&](std::size_t vertex) {
      for_each_vertex(affected(part, vertex), [&](std::size_t other) {
        alone.graph.add_neighbour(std::popcount(part.live() & (only(other) - 1)));
      });
      alone.graph.finish_vertex();
      alone.tints.push_back(
          tint_of((part.open.left & only(vertex)) != 0, (part.open.right & only(vertex)) != 0));
    });
    return alone;
  }

  Colouring game_;
  std::vector<Vertices> neighbours_;
};

}  // namespace upstar::boards
