#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "games/figure.hpp"
#include "games/hackenbush/graph.hpp"

namespace upstar::hackenbush {

enum class Rules : std::uint8_t { ordinary, childish };

struct Name {
  std::string text;
  bool is_number = false;
};

// How the user wrote a picture. All that is cut from it shares this.
struct Spelling {
  bool is_string = false;  // rather than a list of edges
  std::vector<Name> names;
  std::array<std::string, 3> colours;  // for each Colour, as first written

  std::string& colour(Colour which) { return colours[static_cast<std::size_t>(which)]; }
  const std::string& colour(Colour which) const { return colours[static_cast<std::size_t>(which)]; }
};

// A graph in the user's terms. Every vertex has a path to the ground.
struct Picture {
  Graph graph;
  std::vector<std::uint32_t> names;  // for each vertex, its place in the spelling, or `none`
  std::shared_ptr<const Spelling> spelling;
  std::string text;  // if written as a string, whose letters are then the edges in order

  // Null for a vertex with no name.
  const Name* name_of(Vertex vertex) const {
    return names[vertex] == none ? nullptr : &spelling->names[names[vertex]];
  }
};
using PicturePtr = std::shared_ptr<const Picture>;

// The edges of a picture that each stand for many, with their letters: "[RB]".
using Repeats = std::map<EdgeIndex, std::string>;

// The picture of a subgraph of `whole`, written in the same way.
Picture excerpt(Guard& guard, const Picture& whole, const Subgraph& part);

// What is left standing after a cut.
Picture after_cut(Guard& guard, const Picture& picture, EdgeIndex cut);

// "edge 3 (blue)" in a string, and otherwise "edge 3 (blue, from ground to a)". Edges count from 1,
// in the order in which they are written.
std::string describe_edge(const Picture& picture, EdgeIndex edge);

// The call that rebuilds the picture, less the edge `cut` and what falls with it.
std::string form_of(Guard& guard, const Picture& picture, Rules rules, EdgeIndex cut = none);

GraphFigure figure_of(Guard& guard, const Picture& picture);

}  // namespace upstar::hackenbush
