#include "lang/builtins/places.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/runtime/sequences.hpp"

namespace upstar {

bool is_about_grid(const Call& call) {
  const Object& first = call.objects().front();
  if (exactly<GridEntity>(first) != nullptr || first.is_string()) return true;
  if (!first.is_list() && !first.is(Object::Kind::entity)) call[0].reject("a grid or a graph");
  return false;
}

std::string_view symbols_argument(const Call& call, std::size_t index) {
  const Object& symbols = call.objects()[index];
  if (!symbols.is_string() || !std::ranges::all_of(symbols.text(), is_symbol)) {
    call[index].reject(fmt::format("a string of symbols (each {})", every_symbol_in_words));
  }
  return symbols.text();
}

char symbol_argument(const Call& call, std::size_t index) {
  const std::optional<char> symbol = symbol_of(call.objects()[index]);
  if (!symbol) reject_symbol(call.interpreter(), call[index].place(), call.objects()[index]);
  return *symbol;
}

GridPlaces::GridPlaces(const Call& call) : engine_(call.engine()), whole_(call.objects().front()) {
  if (exactly<GridEntity>(whole_) != nullptr) return;
  if (!whole_.is_string()) call[0].reject("a grid");
  whole_ = Object::make<GridEntity>(boards::read_board(call[0].board().text(), every_symbol));
}

bool GridPlaces::take_directions(const Argument& argument, bool goes_both_ways) {
  if (!argument.is_list()) return false;
  std::vector<boards::Direction>& steps = steps_.emplace();
  for (const Argument item : argument.list()) {
    const auto* direction = exactly<DirectionEntity>(item.object());
    if (direction == nullptr) item.reject("a direction");
    steps.push_back(direction->step());
    if (goes_both_ways) steps.push_back(-direction->step());
  }
  return true;
}

void GridPlaces::read(const Argument& argument, Places& places) const {
  if (const std::optional<Square> square = square_of(engine_, argument.object())) {
    return places.push_back(index_on(board(), *square));
  }
  constexpr std::string_view squares = "a square [row, column], or a list of squares";
  if (!argument.is_list() && !argument.object().is(Object::Kind::entity)) argument.reject(squares);
  for (const Argument item : argument.list()) {
    if (!item.is_list()) argument.reject(squares);
    const std::optional<Square> square = square_of(engine_, item.object());
    if (!square) item.reject(a_square);
    places.push_back(index_on(board(), *square));
  }
}

Object GridPlaces::name_of(std::size_t place) const {
  return object_of(engine_, {static_cast<std::int64_t>(place / board().columns) + 1,
                             static_cast<std::int64_t>(place % board().columns) + 1});
}

Object GridPlaces::with_symbol(std::span<const std::size_t> places, char symbol) const {
  boards::Board changed = board();
  for (const std::size_t place : places) changed.cells[place] = symbol;
  return Object::make<GridEntity>(std::move(changed));
}

Objects GridPlaces::parts(const Joining& joining) const {
  Objects regions;
  for_each_group(*this, joining, [&](std::span<const std::size_t> squares) {
    engine_.guard().poll();
    append_item(engine_.guard(), regions,
                squares.size() == symbols().size()
                    ? whole_
                    : Object::make<GridEntity>(boards::cut_out(engine_.guard(), board(), squares)));
  });
  return regions;
}

GraphPlaces::GraphPlaces(const Call& call)
    : engine_(call.engine()), whole_(call.objects().front()) {
  if (exactly<GraphEntity>(whole_) == nullptr) whole_ = graph_argument(call, 0);
}

void GraphPlaces::read(const Argument& argument, Places& places) const {
  const auto add = [&](const Argument& name) {
    const std::optional<Vertex> vertex = entity().find_vertex(engine_, name.object());
    if (!vertex) name.reject("a vertex of the graph");
    places.push_back(*vertex);
  };
  if (!argument.is_list() && !argument.object().is(Object::Kind::entity)) return add(argument);
  for (const Argument item : argument.list()) add(item);
}

Object GraphPlaces::with_symbol(std::span<const std::size_t> places, char symbol) const {
  graphs::NamedGraph changed = graph();
  for (const std::size_t place : places) changed.symbols[place] = symbol;
  return Object::make<GraphEntity>(std::move(changed));
}

Objects GraphPlaces::parts(const Joining& joining) const {
  Objects components;
  for (graphs::NamedGraph& part : graphs::components_of(graph(), joining)) {
    engine_.guard().poll();
    append_item(engine_.guard(), components, Object::make<GraphEntity>(std::move(part)));
  }
  return components;
}

}  // namespace upstar
