#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "games/boards/graph_kayles.hpp"
#include "games/graphs/named_graph.hpp"
#include "games/shortcuts.hpp"
#include "tests/support/positions.hpp"

namespace upstar::test {
namespace {

using graphs::NamedGraph;

NamedGraph random_graph(Random& random, int size, int one_edge_in) {
  NamedGraph graph = NamedGraph::of_size(size);
  for (Vertex from = 0; from < graph.size(); ++from) {
    for (Vertex to = from + 1; to < graph.size(); ++to) {
      if (random.one_in(one_edge_in)) graph.links.push_back({from, to});
    }
  }
  return graph;
}

NamedGraph renumbered(NamedGraph graph, const std::vector<Vertex>& numbers) {
  const std::string symbols = graph.symbols;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex)
    graph.symbols[numbers[vertex]] = symbols[vertex];
  for (graphs::Link& link : graph.links) link = {numbers[link.from], numbers[link.to], link.ink};
  graph.tidy_links();
  return graph;
}

std::vector<Vertex> in_order(std::size_t size) {
  std::vector<Vertex> numbers(size);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

bool are_isomorphic(const NamedGraph& a, const NamedGraph& b) {
  std::vector<Vertex> numbers = in_order(a.size());
  while (renumbered(a, numbers) != b) {
    if (!std::ranges::next_permutation(numbers).found) return false;
  }
  return true;
}

void decorate(Random& random, NamedGraph& graph) {
  for (char& symbol : graph.symbols) symbol = random.pick(std::string_view("...xoL9"));
  for (graphs::Link& link : graph.links) link.ink = static_cast<Ink>(random.between(0, 3));
}

TEST(NormalForm, IsTheSameGraph) {
  Random random(1);
  for (int trial = 0; trial < trials(100); ++trial) {
    NamedGraph graph = random_graph(random, random.between(0, 6), 2);
    if (random.one_in(2)) decorate(random, graph);
    ASSERT_TRUE(are_isomorphic(graph, normal_form(graph))) << edge_list_text(graph);
  }
}

// There are 34 graphs on five vertices (OEIS A000088).
TEST(NormalForm, IsOneForEachSmallGraph) {
  std::set<std::string> forms;
  Random random(2);
  const NamedGraph complete = random_graph(random, 5, 1);
  for (unsigned chosen = 0; chosen < 1024; ++chosen) {
    NamedGraph graph = NamedGraph::of_size(5);
    for (unsigned link = 0; link < 10; ++link) {
      if ((chosen >> link & 1U) != 0) graph.links.push_back(complete.links[link]);
    }
    forms.insert(edge_list_text(normal_form(graph)));
  }
  EXPECT_EQ(forms.size(), 34U);
}

TEST(NormalForm, SeldomDependsOnTheNumbering) {
  Random random(3);
  int misses = 0;
  for (int trial = 0; trial < 500; ++trial) {
    NamedGraph graph = random_graph(random, random.between(6, 30), random.between(2, 12));
    if (random.one_in(4)) decorate(random, graph);
    std::vector<Vertex> numbers = in_order(graph.size());
    for (int last = 1; last < std::ssize(numbers); ++last) {
      std::swap(numbers[last], numbers[random.between(0, last)]);
    }
    misses += normal_form(graph) != normal_form(renumbered(graph, numbers)) ? 1 : 0;
  }
  EXPECT_LE(misses, 5);
}

TEST(Packing, GivesTheGraphBack) {
  Random random(4);
  for (int trial = 0; trial < trials(200); ++trial) {
    std::vector<graphs::Name> names = {INT64_MIN, INT64_MAX, "", "a long name"};
    names.resize(random.between(0, 4), 0);
    for (int count = random.between(0, 80); count > 0; --count)
      names.emplace_back(random.between(-9, 90));
    NamedGraph graph = NamedGraph::of_names(names);
    graph.links =
        random_graph(random, static_cast<int>(graph.size()), random.between(2, 200)).links;
    if (random.one_in(2)) decorate(random, graph);
    std::string bytes;
    pack(graph, bytes);
    ASSERT_EQ(graphs::unpack(bytes), graph) << edge_list_text(graph);
  }
}

// Node Kayles or Arc Kayles, straight from the rules.
class PlainKayles {
 public:
  PlainKayles(const NamedGraph& graph, bool takes_edges) {
    for (Vertex vertex = 0; vertex < graph.size() && !takes_edges; ++vertex) {
      moves_.push_back({{vertex}, {vertex}});
    }
    for (const auto& [from, to, ink] : graph.links) {
      if (takes_edges) {
        moves_.push_back({{from, to}, {from, to}});
      } else {
        moves_[from].takes.push_back(to);
        moves_[to].takes.push_back(from);
      }
    }
  }

  Naive::Game tree(Naive& naive, const std::set<Vertex>& gone = {}) {
    if (const auto known = trees_.find(gone); known != trees_.end()) return known->second;
    Naive::Games options;
    for (const auto& [needs, takes] : moves_) {
      if (std::ranges::any_of(needs, [&](Vertex vertex) { return gone.contains(vertex); }))
        continue;
      std::set<Vertex> after = gone;
      after.insert(takes.begin(), takes.end());
      options.insert(tree(naive, after));
    }
    return trees_[gone] = naive.form(options, options);
  }

 private:
  struct PlainMove {
    std::vector<Vertex> needs;
    std::vector<Vertex> takes;
  };

  std::vector<PlainMove> moves_;
  std::map<std::set<Vertex>, Naive::Game> trees_;
};

class GraphKayles : public testing::TestWithParam<bool> {
 protected:
  PositionPtr position(const NamedGraph& graph) {
    return (GetParam() ? boards::arc_kayles : boards::node_kayles)(engine.guard(), graph);
  }
  Value plain_value(const NamedGraph& graph) {
    return naive.to_store(engine.store(), PlainKayles(graph, GetParam()).tree(naive));
  }

  Engine engine{cache_size()};
  Naive naive;
  Random random{5};
};

TEST_P(GraphKayles, HasTheTreeAndValueOfItsRules) {
  for (int trial = 0; trial < trials(40); ++trial) {
    const NamedGraph graph = random_graph(random, random.between(0, 8), random.between(2, 4));
    SCOPED_TRACE(edge_list_text(graph));
    ASSERT_EQ(tree_of(naive, engine, *position(graph)), PlainKayles(graph, GetParam()).tree(naive));
    ASSERT_EQ(position(graph)->value(engine), plain_value(graph));
  }
}

// An even number of lone vertices changes no value, and 64 of them make the graph a wide one.
TEST_P(GraphKayles, IsTheSameOnAWideGraphAsWhenSearchedForAWinner) {
  for (int trial = 0; trial < trials(30); ++trial) {
    const bool is_small = trial % 3 != 0;
    const NamedGraph graph = is_small ? random_graph(random, random.between(1, 9), 3)
                                      : random_graph(random, 18, GetParam() ? 8 : 5);
    SCOPED_TRACE(edge_list_text(graph));
    NamedGraph wide = NamedGraph::of_size(graph.size() + 64);
    wide.links = graph.links;
    const Value value = position(wide)->value(engine);
    ASSERT_EQ(value, is_small ? plain_value(graph) : position(graph)->value(engine));
    ASSERT_EQ(wins_moving_first(engine, *position(graph), Player::right, {}), !value.is_zero());
  }
}

INSTANTIATE_TEST_SUITE_P(Graphs, GraphKayles, testing::Bool(),
                         [](const auto& test) { return test.param ? "arc" : "node"; });

}  // namespace
}  // namespace upstar::test
