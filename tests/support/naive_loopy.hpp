#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "tests/support/random.hpp"
#include "values/loopy/values.hpp"

// Loopy games straight from the definitions, by repeating until nothing changes.
namespace upstar::test {

// Play starts at node 0.
using PlainGraph = std::vector<PerPlayer<std::vector<std::size_t>>>;

// The graph of all the states that can be reached from the start.
template <class State, class Options>
PlainGraph reachable(State start, const Options& options_of) {
  std::vector<State> states{start};
  std::map<State, std::size_t> numbers{{start, 0}};
  PlainGraph graph;
  while (graph.size() < states.size()) {
    const State state = states[graph.size()];
    graph.emplace_back();
    for (const Player player : players) {
      for (const State& option : options_of(state, player)) {
        if (numbers.emplace(option, states.size()).second) states.push_back(option);
        graph.back()[player].push_back(numbers[option]);
      }
    }
  }
  return graph;
}

// Each player has up to `most_options` from each node.
PlainGraph random_graph(Random& random, int size, int most_options = 2);
// Most moves lead to later nodes, which gives richer values than the draws of a dense graph.
PlainGraph random_descent(Random& random, int size);

PlainGraph starting_at(const PlainGraph& g, std::size_t node);
PlainGraph plain_sum(const PlainGraph& g, const PlainGraph& h);
PlainGraph plain_negative(const PlainGraph& g);
PlainGraph plain_ordinal_sum(const PlainGraph& base, const PlainGraph& branch);

// The fewest moves in which the winner can be sure to win, or -1 if that player cannot.
int moves_to_win(const PlainGraph& g, Player winner, Player starter, bool is_misere = false);
loopy::Outcome plain_outcome(const PlainGraph& g, bool is_misere = false);
bool is_plain_stopper(const PlainGraph& g);

// Whether g ≥ h when draws go to the favoured player. Left, moving second in g - h, must win, or
// keep play returning to g if the draws are hers, and to h if they are not.
bool is_at_least(const PlainGraph& g, const PlainGraph& h, Player favoured);
bool is_equivalent(const PlainGraph& g, const PlainGraph& h, Player favoured);

loopy::Graph filled_from(const PlainGraph& g);
PlainGraph graph_of(Store& store, loopy::Form g);

}  // namespace upstar::test
