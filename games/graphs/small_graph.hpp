#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/graphs/named_graph.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::graphs {

// A graph whose sets of vertices fit a word.
class SmallGraph {
 public:
  static constexpr std::size_t most_vertices = 64;
  using Vertices = std::uint64_t;

  explicit SmallGraph(NamedGraph named);

  static Vertices only(std::size_t vertex) { return Vertices{1} << vertex; }
  static void for_each(Vertices vertices, auto visit) {
    for (; vertices != 0; vertices &= vertices - 1) {
      visit(static_cast<Vertex>(std::countr_zero(vertices)));
    }
  }

  const NamedGraph& named() const { return named_; }
  Vertices all() const { return named_.size() == 0 ? 0 : ~Vertices{0} >> (64 - named_.size()); }
  Vertices neighbours(std::size_t vertex) const { return neighbours_[vertex]; }

  void for_each_component(Vertices vertices, auto visit) const {
    while (vertices != 0) {
      Vertices rest = vertices & (vertices - 1);
      for (Vertices fringe = vertices ^ rest; fringe != 0 && rest != 0;) {
        const Vertices found = neighbours(std::countr_zero(fringe)) & rest;
        fringe = (fringe & (fringe - 1)) | found;
        rest ^= found;
      }
      visit(vertices ^ rest);
      vertices = rest;
    }
  }

  // Those vertices, with the edges among them.
  NamedGraph subgraph(Vertices vertices) const;

 private:
  NamedGraph named_;
  std::vector<Vertices> neighbours_;
};

// Lets one set of a small graph's vertices stand for all whose subgraphs have its normal form.
class Shapes {
 public:
  using Vertices = SmallGraph::Vertices;

  explicit Shapes(Guard& guard) : first_by_set_(guard) {}

  // The first set of that shape that was asked about.
  Vertices first_like(const SmallGraph& graph, Vertices vertices) {
    const std::optional<Vertices> known = first_by_set_.find(vertices);
    return known ? *known : first_by_set_.insert(vertices, first_of_shape(graph, vertices));
  }

 private:
  Vertices first_of_shape(const SmallGraph& graph, Vertices vertices);

  FlatTable<Vertices, Vertices> first_by_set_;
  std::unordered_map<std::string, Vertices> first_by_shape_;
};

}  // namespace upstar::graphs
