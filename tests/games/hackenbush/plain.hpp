#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "games/hackenbush/hackenbush.hpp"
#include "tests/support/random.hpp"

namespace upstar::hackenbush {

// Hackenbush straight from the rules, on the subsets of at most 32 edges.
class PlainSearch {
 public:
  PlainSearch(Store& store, Graph graph, Rules rules = Rules::ordinary);

  Value value() { return value_of(all_); }
  EdgeIndices legal_cuts(Player player) const;
  Value value_after(EdgeIndex cut) { return value_of(after(all_, cut)); }

 private:
  using Edges = std::uint32_t;

  Edges after(Edges edges, EdgeIndex cut) const;
  bool is_legal(Edges edges, EdgeIndex cut, Player player) const;
  Value value_of(Edges edges);

  Store& store_;
  Graph graph_;
  Rules rules_;
  Edges all_;
  std::vector<Edges> edges_at_;
  std::unordered_map<Edges, Value> values_;
};

// A random tree plus `extra` edges anywhere, loops and parallel edges included, in random order.
// Each colour is a random letter of `palette`.
Graph random_graph(test::Random& random, int tree_edges, int extra, std::string_view palette);

// Redwood furniture of either colour, except that one foot in ten has no leg of its own.
Graph random_furniture(test::Random& random, int tree_edges, int extra, int feet);

// As a list of edges.
Picture picture_of(Guard& guard, const Graph& graph);

// A random string of that many edges, with branches, plants and names.
std::string random_string(test::Random& random, int edges, std::string_view palette);

}  // namespace upstar::hackenbush
