#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "games/hackenbush/picture.hpp"
#include "values/numbers/integer.hpp"

namespace upstar::hackenbush {

// A colour's word or letter, in either case.
std::optional<Colour> colour_of_name(std::string_view name);

// Builds a picture an edge at a time. The vertices 0 and "ground" are the ground.
class EdgeList {
 public:
  EdgeList(Guard& guard, std::size_t edge_count);

  Vertex vertex(const Integer& number);
  Vertex vertex(std::string_view name);
  // `written` is the user's name for the colour.
  void add(const Edge& edge, std::string_view written);

  // Throws an Error that names an edge with no path to the ground.
  Picture finish() &&;

 private:
  Vertex named(Name name, Vertex& known);

  Guard& guard_;
  Graph graph_;
  Spelling spelling_;
  std::vector<Vertex> small_numbers_;
  std::unordered_map<std::string, Vertex> other_numbers_;
  std::unordered_map<std::string, Vertex> strings_;
};

}  // namespace upstar::hackenbush
