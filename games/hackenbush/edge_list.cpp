#include "games/hackenbush/edge_list.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/hackenbush/string_reader.hpp"
#include "values/support/errors.hpp"

namespace upstar::hackenbush {

std::optional<Colour> colour_of_name(std::string_view name) {
  if (name.size() == 1) return colour_of_letter(name.front());
  const auto is_alike = [](char typed, char lower) { return (typed | ('a' - 'A')) == lower; };
  for (const Colour colour : {Colour::blue, Colour::red, Colour::green}) {
    if (std::ranges::equal(name, word_for(colour), is_alike)) return colour;
  }
  return std::nullopt;
}

EdgeList::EdgeList(Guard& guard, std::size_t edge_count) : guard_(guard) {
  require_room_for_edges(guard, edge_count);
  graph_.edges.reserve(edge_count);
  spelling_.names.reserve(edge_count + 1);
  spelling_.names.emplace_back();
  small_numbers_.resize(2 * edge_count + 1, none);
  small_numbers_[0] = strings_["ground"] = ground;
}

Vertex EdgeList::vertex(const Integer& number) {
  const std::optional<std::size_t> small = number.as_size(small_numbers_.size() - 1);
  if (small && *small != 0 && small_numbers_[*small] != none) return small_numbers_[*small];
  Name name{number.to_string(), true};
  Vertex& known =
      small ? small_numbers_[*small] : other_numbers_.try_emplace(name.text, none).first->second;
  return named(std::move(name), known);
}

Vertex EdgeList::vertex(std::string_view name) {
  return named({std::string(name)}, strings_.try_emplace(std::string(name), none).first->second);
}

Vertex EdgeList::named(Name name, Vertex& known) {
  if (known == none) {
    known = static_cast<Vertex>(graph_.vertex_count++);
    spelling_.names.push_back(std::move(name));
  } else if (known == ground && spelling_.names[ground].text.empty()) {
    spelling_.names[ground] = std::move(name);
  }
  return known;
}

void EdgeList::add(const Edge& edge, std::string_view written) {
  if (spelling_.colour(edge.colour).empty()) spelling_.colour(edge.colour) = written;
  graph_.edges.push_back(edge);
}

Picture EdgeList::finish() && {
  const bool has_ground = !spelling_.names[ground].text.empty();
  std::vector<std::uint32_t> names(graph_.vertex_count);
  std::iota(names.begin(), names.end(), 0);
  Picture picture{
      std::move(graph_), std::move(names), std::make_shared<Spelling>(std::move(spelling_)), {}};
  const EdgeIndex floating = first_floating_edge(guard_, picture.graph);
  if (floating != none) {
    throw Error(describe_edge(picture, floating) + " has no path to the ground" +
                (has_ground ? "" : ": call a vertex ground, or in a list of edges 0"));
  }
  return picture;
}

}  // namespace upstar::hackenbush
