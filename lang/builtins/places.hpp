#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/grid/board_map.hpp"
#include "lang/runtime/graph_entity.hpp"
#include "lang/runtime/grid_entity.hpp"

// A grid's squares and a graph's vertices under one interface, for the built-ins that work on both.
// Each is a map, as in games/symbols.hpp.
namespace upstar {

using Places = std::vector<std::size_t>;

class GridPlaces {
 public:
  // Of the first argument: a grid, or a board as a string.
  explicit GridPlaces(const Call& call);

  const Object& whole() const { return whole_; }
  const boards::Board& board() const { return whole_.box<GridEntity>().board(); }
  std::string_view symbols() const { return board().cells; }
  void for_each_neighbour(std::size_t place, auto visit) const {
    boards::BoardMap map{board()};
    if (steps_) map.steps = *steps_;
    map.for_each_neighbour(place, visit);
  }

  // If the argument is a list of directions, they say from now on which squares are neighbours.
  bool take_directions(const Argument& argument, bool goes_both_ways);
  // Adds a square, or each of a list.
  void read(const Argument& argument, Places& places) const;
  Object name_of(std::size_t place) const;

  Object with_symbol(std::span<const std::size_t> places, char symbol) const;
  Object without(std::span<const std::size_t> places) const {
    return with_symbol(places, wall_symbol);
  }
  Objects parts(const Joining& joining) const;
  Places surrounded() const { return boards::surrounded_squares(board()); }

 private:
  Engine& engine_;
  Object whole_;
  std::optional<std::vector<boards::Direction>> steps_;
};

class GraphPlaces {
 public:
  // Of the first argument, as graph_argument() takes it.
  explicit GraphPlaces(const Call& call);

  const Object& whole() const { return whole_; }
  const GraphEntity& entity() const { return whole_.box<GraphEntity>(); }
  const graphs::NamedGraph& graph() const { return entity().graph(); }
  std::string_view symbols() const { return graph().symbols; }
  void for_each_neighbour(std::size_t place, auto visit) const {
    for (const Vertex other : entity().adjacency().neighbours(place)) visit(other);
  }

  static bool take_directions(const Argument& /*argument*/, bool /*goes_both_ways*/) {
    return false;
  }
  // Adds a vertex, or each of a list.
  void read(const Argument& argument, Places& places) const;
  Object name_of(std::size_t place) const { return entity().name_of(place); }

  Object with_symbol(std::span<const std::size_t> places, char symbol) const;
  Object without(std::span<const std::size_t> places) const {
    return Object::make<GraphEntity>(graphs::without_vertices(graph(), places));
  }
  Objects parts(const Joining& joining) const;
  Places surrounded() const { return surrounded_places(*this); }

 private:
  Engine& engine_;
  Object whole_;
};

// Whether the first argument is a grid or a string, and not a graph or an edge list.
bool is_about_grid(const Call& call);

// Gives work(places), for whichever the first argument has.
Object on_places(const Call& call, auto work) {
  if (is_about_grid(call)) return work(GridPlaces(call));
  return work(GraphPlaces(call));
}

// A string of symbols. It is valid for as long as the call is.
std::string_view symbols_argument(const Call& call, std::size_t index);
char symbol_argument(const Call& call, std::size_t index);

}  // namespace upstar
