#pragma once

#include <string>
#include <vector>

#include "games/hackenbush/picture.hpp"
#include "games/position.hpp"
#include "values/surreal/signs.hpp"

namespace upstar::infinite {

using hackenbush::EdgeIndex;
using hackenbush::EdgeIndices;

// The edges that stand in one place of a picture: one edge, or all in one pair of brackets.
struct Column {
  bool is_green = false;
  surreal::Signs signs;  // a plus for each green edge

  bool is_infinite() const { return signs.length() != 1; }
};

// "B[RB]", for blue and red signs or for green ones.
std::string letters_of(const surreal::Signs& signs, bool is_green);

// An edge of a picture, and how far up its column the cut is.
struct Cut {
  EdgeIndex edge;
  Surreal height{};
};

// A picture with repeats, each of which runs from its lower end to its upper end.
class TallPicture {
 public:
  // Throws Error for brackets that hold green edges with others.
  TallPicture(Guard& guard, hackenbush::Picture outline, hackenbush::Repeats repeats);

  // With one edge for each column.
  const hackenbush::Picture& outline() const { return outline_; }
  const hackenbush::Graph& graph() const { return outline_.graph; }
  const hackenbush::Repeats& repeats() const { return repeats_; }
  const Column& column(EdgeIndex edge) const { return columns_[edge]; }

  // The edges at each vertex, and a tree of shortest ways up from the ground.
  const EdgeIndices& edges_at(hackenbush::Vertex vertex) const { return edges_at_[vertex]; }
  const std::vector<hackenbush::Vertex>& vertices_upward() const { return upward_; }
  EdgeIndex edge_below(hackenbush::Vertex vertex) const { return edge_below_[vertex]; }
  std::size_t depth_of(hackenbush::Vertex vertex) const { return depths_[vertex]; }

  // "edge 2 (red)", or "edge 2 ([RB])".
  std::string describe(EdgeIndex edge) const;
  std::string form(Guard& guard) const;
  Move move(Guard& guard, const Cut& cut) const;

 private:
  void walk_upward(Guard& guard);
  PositionPtr string_after(Guard& guard, EdgeIndex cut, const std::string& stump) const;
  PositionPtr list_after(Guard& guard, EdgeIndex cut, const std::string& stump) const;

  hackenbush::Picture outline_;
  hackenbush::Repeats repeats_;
  std::vector<Column> columns_;
  std::vector<EdgeIndices> edges_at_;
  std::vector<hackenbush::Vertex> upward_;
  EdgeIndices edge_below_;
  std::vector<std::size_t> depths_;
};

}  // namespace upstar::infinite
