#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "games/graphs/named_graph.hpp"
#include "lang/runtime/call.hpp"
#include "lang/runtime/drawable.hpp"

namespace upstar {

// What `graph` gives. Its items are those of its edge list, lone vertices included.
class GraphEntity final : public Entity, public Drawable {
 public:
  explicit GraphEntity(graphs::NamedGraph graph) : graph_(std::move(graph)) {}

  const graphs::NamedGraph& graph() const { return graph_; }
  const Graph& adjacency() const;

  Object name_of(std::size_t vertex) const;
  // [a, b], or [a, b, "blue"].
  Object edge_of(const graphs::Link& link) const;
  std::optional<Vertex> find_vertex(Engine& engine, const Object& name) const;
  // Its place among the links. With no colour, it is any edge between the two ends.
  std::optional<std::size_t> find_edge(Engine& engine, const Object& edge) const;

  std::string_view noun() const override { return "a graph"; }
  std::string description(Engine& engine, const Object& self, Notation notation) const override;
  void write(Printer& out, const Object& self) const override;
  bool has_latex() const override { return true; }
  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override;
  std::uint64_t hash(Engine& engine, const Object& self, By by) const override;
  std::optional<Object> items(Engine& engine, const Object& self) const override;
  std::optional<bool> contains(Interpreter& interpreter, const Object& self,
                               const Object& item) const override;
  std::optional<Object> item(Interpreter& interpreter, const Object& self,
                             const Object& index) const override;
  bool set_item(Interpreter& interpreter, Object& self, const Object& index,
                const Object& item) const override;
  Figure figure() const override { return graphs::figure_of(graph_); }

  // Bytes that only graphs of this form give. Nothing if they would be more than `most`.
  std::optional<std::string> packed(std::size_t most) const;
  static Object unpack(std::string_view bytes);

 private:
  // Calls visit(link) for each edge and visit_lone(vertex), in order, for as long as they give
  // true.
  void for_each_item(auto visit, auto visit_lone) const;
  void write_latex(Printer& out) const;
  Vertex vertex_at(Interpreter& interpreter, const Object& index) const;

  graphs::NamedGraph graph_;
  mutable std::optional<Graph> adjacency_;
};

// Of "blue", "red" or "green", or a first letter, as Hackenbush takes them.
std::optional<Ink> ink_of_name(const Object& name);

// Reads an edge list, and adds it to a graph.
graphs::NamedGraph with_edges(Engine& engine, const graphs::NamedGraph& graph,
                              const Argument& edges);

// An object of class GraphEntity, for a graph, an edge list, a grid or a board.
Object graph_argument(const Call& call, std::size_t index);

}  // namespace upstar
