#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "values/loopy/values.hpp"

namespace upstar::loopy {

// The values of all the states that play can reach, which are plain keys.
template <class State>
struct Explored {
  std::vector<State> states;  // the start is first
  std::vector<Game> values;
};

// `known(state)` may give a state's value. Otherwise `moves(state, player, visit)` calls `visit`
// with each option.
template <class State, class Known, class Moves>
Explored<State> explore(Store& store, State start, const Known& known, const Moves& moves) {
  std::vector<State> states{start};
  std::unordered_map<State, Node, Hash> numbers{{start, 0}};
  Graph graph;
  PerPlayer<std::vector<Node>> options;
  while (graph.size() < states.size()) {
    const State state = states[graph.size()];
    if (const std::optional<Game> value = known(state)) {
      graph.add_known(*value);
      continue;
    }
    for (const Player player : players) {
      options[player].clear();
      moves(state, player, [&](State option) {
        store.guard().poll();
        const auto [entry, is_new] = numbers.try_emplace(option, static_cast<Node>(states.size()));
        if (is_new) states.push_back(option);
        options[player].push_back(entry->second);
      });
    }
    graph.add(options.left, options.right);
  }
  return {std::move(states), values_of(store, graph)};
}

}  // namespace upstar::loopy
