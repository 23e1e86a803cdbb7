#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "games/figure.hpp"
#include "games/graph.hpp"
#include "games/grid/board.hpp"
#include "games/symbols.hpp"

namespace upstar::graphs {

using Name = std::variant<std::int64_t, std::string>;

// As the language writes it.
std::string text_of(const Name& name);

// An edge between two vertices of a NamedGraph.
struct Link {
  Vertex from = 0;
  Vertex to = 0;  // no less than `from`
  Ink ink = Ink::plain;

  auto operator<=>(const Link&) const = default;
};

// A graph as a user sees it. Its vertices count from 0 in the order of their names, integers first,
// and each bears a symbol. Only coloured edges, which are for Hackenbush, may be loops or run side
// by side.
struct NamedGraph {
  std::vector<std::int64_t> numbers;  // in order
  std::vector<std::string> words;     // in order
  std::string symbols;
  std::vector<Link> links;  // in order

  // With no edges. A name may be given more than once.
  static NamedGraph of_names(std::span<const Name> names);
  // The vertices 1 to `count`, with no edges.
  static NamedGraph of_size(std::size_t count);
  // The squares that are no walls, numbered row by row, with the walls counted too.
  static NamedGraph of_board(const boards::Board& board);

  std::size_t size() const { return symbols.size(); }
  Name name_of(std::size_t vertex) const;
  std::optional<Vertex> find(std::int64_t number) const;
  std::optional<Vertex> find(std::string_view word) const;
  std::optional<Vertex> find(const Name& name) const;

  bool has_colours() const;
  bool has_symbols() const { return symbols.find_first_not_of(empty_symbol) != std::string::npos; }
  Graph adjacency() const;
  // Puts the links in order again after some were added, and drops repeats of the plain ones.
  void tidy_links();

  bool operator==(const NamedGraph&) const = default;
  std::uint64_t hash() const;
};

NamedGraph without_vertices(const NamedGraph& graph, std::span<const std::size_t> vertices);

// The groups, in order of their first vertices, each with the edges among its own.
std::vector<NamedGraph> components_of(const NamedGraph& graph, const Joining& joining);

// The same graph on the vertices 1 to n. Isomorphic graphs nearly always give one result; those in
// which different vertices have like surroundings, as in a regular graph, may give several.
NamedGraph normal_form(const NamedGraph& graph);

// Bytes that only this graph gives: about one for each edge.
void pack(const NamedGraph& graph, std::string& bytes);
NamedGraph unpack(std::string_view bytes);

// Reads nauty's graph6 format. Throws Error, with the cause.
NamedGraph read_graph6(const Guard& guard, std::string_view text);

// "[[1, 2], [3]]", with no colours or symbols.
std::string edge_list_text(const NamedGraph& graph);

GraphFigure figure_of(const NamedGraph& graph);

}  // namespace upstar::graphs
