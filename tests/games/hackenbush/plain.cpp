#include "tests/games/hackenbush/plain.hpp"

#include <bit>
#include <utility>

#include "games/hackenbush/edge_list.hpp"
#include "games/hackenbush/string_reader.hpp"

namespace upstar::hackenbush {

PlainSearch::PlainSearch(Store& store, Graph graph, Rules rules)
    : store_(store),
      graph_(std::move(graph)),
      rules_(rules),
      all_(static_cast<Edges>((std::uint64_t{1} << graph_.edge_count()) - 1)),
      edges_at_(graph_.vertex_count) {
  for (EdgeIndex index = 0; index < graph_.edge_count(); ++index) {
    edges_at_[graph_.edges[index].from] |= 1U << index;
    edges_at_[graph_.edges[index].to] |= 1U << index;
  }
}

EdgeIndices PlainSearch::legal_cuts(Player player) const {
  EdgeIndices cuts;
  for (EdgeIndex cut = 0; cut < graph_.edge_count(); ++cut) {
    if (is_legal(all_, cut, player)) cuts.push_back(cut);
  }
  return cuts;
}

PlainSearch::Edges PlainSearch::after(Edges edges, EdgeIndex cut) const {
  edges &= ~(1U << cut);
  Edges standing = edges_at_[ground] & edges;
  for (Edges followed = 0; followed != standing;) {
    const int index = std::countr_zero(standing & ~followed);
    const Edge& edge = graph_.edges[index];
    followed |= 1U << index;
    standing |= (edges_at_[edge.from] | edges_at_[edge.to]) & edges;
  }
  return standing;
}

bool PlainSearch::is_legal(Edges edges, EdgeIndex cut, Player player) const {
  if ((edges & (1U << cut)) == 0) return false;
  const Colour colour = graph_.edges[cut].colour;
  if (colour == Colour::green) return true;
  return colour == colour_of(player) &&
         (rules_ == Rules::ordinary || after(edges, cut) == (edges ^ (1U << cut)));
}

Value PlainSearch::value_of(Edges edges) {
  if (const auto known = values_.find(edges); known != values_.end()) return known->second;
  PerPlayer<std::vector<Value>> options;
  for (const Player player : players) {
    for (Edges rest = edges; rest != 0; rest &= rest - 1) {
      const auto cut = static_cast<EdgeIndex>(std::countr_zero(rest));
      if (is_legal(edges, cut, player)) options[player].push_back(value_of(after(edges, cut)));
    }
  }
  return values_[edges] = store_.make(options.left, options.right);
}

Graph random_graph(test::Random& random, int tree_edges, int extra, std::string_view palette) {
  Graph graph{static_cast<std::size_t>(tree_edges) + 1, {}};
  const auto add = [&](int from, int to) {
    if (random.one_in(2)) std::swap(from, to);
    graph.edges.push_back({static_cast<Vertex>(from), static_cast<Vertex>(to),
                           *colour_of_letter(random.pick(palette))});
    const int place = random.between(0, static_cast<int>(graph.edge_count()) - 1);
    std::swap(graph.edges.back(), graph.edges[place]);
  };
  const int reach = random.pick(std::array{1, 2, 3, tree_edges});
  for (int top = 1; top <= tree_edges; ++top)
    add(random.between(std::max(0, top - reach), top - 1), top);
  for (int count = 0; count < extra; ++count) {
    const int from = random.between(0, tree_edges);
    add(from, random.between(0, tree_edges));
  }
  return graph;
}

Graph random_furniture(test::Random& random, int tree_edges, int extra, int feet) {
  const Player owner = random.pick(players);
  Graph graph = random_graph(random, tree_edges, extra, owner == Player::left ? "R" : "B");
  for (Edge& edge : graph.edges) edge = {edge.from + 1, edge.to + 1, edge.colour};
  ++graph.vertex_count;
  for (int foot = 0; foot < feet; ++foot) {
    auto ankle = static_cast<Vertex>(random.between(1, tree_edges + 1));
    if (!random.one_in(10)) {
      const Vertex knee = std::exchange(ankle, static_cast<Vertex>(graph.vertex_count++));
      graph.edges.push_back({ankle, knee, colour_of(opponent(owner))});
    }
    graph.edges.push_back({ground, ankle, colour_of(owner)});
  }
  return graph;
}

Picture picture_of(Guard& guard, const Graph& graph) {
  EdgeList list(guard, graph.edges.size());
  for (const Edge& edge : graph.edges) {
    list.add({list.vertex(Integer(edge.from)), list.vertex(Integer(edge.to)), edge.colour},
             word_for(edge.colour));
  }
  return std::move(list).finish();
}

std::string random_string(test::Random& random, int edges, std::string_view palette) {
  std::string text = random.one_in(2) ? ":A" : "";
  int depth = 0;
  for (int count = 0; count < edges; ++count) {
    text += random.pick(palette);
    if (random.one_in(3)) text += random.pick(std::array{":A", ":1", ":{top}"});
    if (random.one_in(4)) {
      text += '(';
      ++depth;
    } else if (depth > 0 && random.one_in(3)) {
      text += "), ";
      --depth;
    } else if (random.one_in(5)) {
      text += " + ";
    }
  }
  return text.append(depth, ')');
}

}  // namespace upstar::hackenbush
