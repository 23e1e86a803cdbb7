#include <algorithm>
#include <array>
#include <utility>

#include "lang/builtins/places.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/errors.hpp"
#include "values/support/sort_unique.hpp"

// The built-ins that work alike on a grid's squares and a graph's vertices.
namespace upstar {
namespace {

// Saves a short list of places the cost of growing.
Places few_places() {
  constexpr std::size_t usual_count = 8;
  Places places;
  places.reserve(usual_count);
  return places;
}

Object names_of_places(const Call& call, const auto& map, std::span<const std::size_t> places) {
  constexpr std::size_t bytes_per_name = 128;
  constexpr std::size_t most_unchecked = 1000;
  if (places.size() > most_unchecked) call.guard().require_memory(places.size(), bytes_per_name);
  Objects names;
  names.reserve(places.size());
  for (const std::size_t place : places) {
    call.guard().poll();
    names.push_back(map.name_of(place));
  }
  return names;
}

template <class Map>
Object places_showing(Call& call) {
  const Map map(call);
  const Symbols usual = Symbols::all_but(std::same_as<Map, GridPlaces> ? "#" : "");
  const Symbols wanted = call.has(1) ? Symbols(symbols_argument(call, 1)) : usual;
  const std::string_view symbols = map.symbols();
  Places places;
  places.reserve(symbols.size());
  for (std::size_t place = 0; place < symbols.size(); ++place) {
    if (wanted.has(symbols[place])) places.push_back(place);
  }
  return names_of_places(call, map, places);
}

Object neighbours_of_places(Call& call) {
  return on_places(call, [&](auto map) {
    Symbols wanted = Symbols::all_but("#");
    for (std::size_t index = 2; index < call.count(); ++index) {
      if (!map.take_directions(call[index], false)) wanted = Symbols(symbols_argument(call, index));
    }
    Places given;
    map.read(call[1], given);
    sort_unique(given);
    Places found = few_places();
    for (const std::size_t place : given) {
      call.guard().poll();
      map.for_each_neighbour(place, [&](std::size_t other) {
        if (wanted.has(map.symbols()[other]) && !std::ranges::binary_search(given, other)) {
          found.push_back(other);
        }
      });
    }
    sort_unique(found);
    return names_of_places(call, map, found);
  });
}

// From the arguments after the first: strings of symbols, and perhaps a list of directions.
Joining joining_arguments(const Call& call, auto& map, Joining usual) {
  std::vector<std::string_view> kinds;
  for (std::size_t index = 1; index < call.count(); ++index) {
    if (!map.take_directions(call[index], true)) kinds.push_back(symbols_argument(call, index));
  }
  return kinds.empty() ? std::move(usual) : Joining(kinds);
}

Object groups_of_places(Call& call) {
  return on_places(call, [&](auto map) -> Object {
    Objects groups;
    for_each_group(map, joining_arguments(call, map, Joining::alike()),
                   [&](std::span<std::size_t> group) {
                     std::ranges::sort(group);
                     append_item(call.guard(), groups, names_of_places(call, map, group));
                   });
    return groups;
  });
}

Object parts_of_places(Call& call) {
  return on_places(call, [&](auto map) -> Object {
    return map.parts(joining_arguments(call, map, Joining::all()));
  });
}

Places places_in_arguments(const Call& call, const auto& map, std::size_t end) {
  Places places = few_places();
  for (std::size_t index = 1; index < end; ++index) map.read(call[index], places);
  return places;
}

Object put_on_places(Call& call) {
  return on_places(call, [&](const auto& map) {
    const Places places = places_in_arguments(call, map, call.count() - 1);
    return map.with_symbol(places, symbol_argument(call, call.count() - 1));
  });
}

Object without_places(Call& call) {
  return on_places(call, [&](const auto& map) {
    return map.without(places_in_arguments(call, map, call.count()));
  });
}

std::span<const boards::Image> images_argument(const Call& call) {
  static constexpr auto images = std::to_array<boards::Image>({{},
                                                               {false, true, true},
                                                               {false, true, false},
                                                               {false, false, true},
                                                               {true, false, false},
                                                               {true, true, true},
                                                               {true, true, false},
                                                               {true, false, true}});
  static constexpr std::array mirrors = {images[0], images[2]};
  static constexpr std::array flips = {images[0], images[3]};
  if (!call.has(1)) return images;
  const Object& word = call.objects()[1];
  const std::string_view name = word.is_string() ? word.text() : "";
  if (name == "reflections") return std::span(images).first(4);
  if (name == "half turn") return std::span(images).first(2);
  if (name == "mirror") return mirrors;
  if (name == "flip") return flips;
  if (name != "all") call[1].reject(R"("all", "reflections", "half turn", "mirror" or "flip")");
  return images;
}

Object normal_form_of_places(Call& call) {
  if (call.objects().front().is_game()) {
    throw Error("normal_form is for a grid or a graph; the canonical form of a game is value(g)");
  }
  if (!is_about_grid(call)) {
    const GraphPlaces map(call);
    if (call.has(1)) reject_count("normal_form of a graph", {1}, call.count());
    return Object::make<GraphEntity>(graphs::normal_form(map.graph()));
  }
  const GridPlaces map(call);
  const boards::Image least = boards::least_of(map.board(), images_argument(call));
  if (least == boards::Image{}) return map.whole();
  return Object::make<GridEntity>(boards::image_of(map.board(), least));
}

constexpr auto place_builtins = std::to_array<Builtin>({
    {.name = "squares",
     .signature = "squares(b)\nsquares(b, symbols)",
     .help = "The squares of a grid that show one of the symbols, row by row. By default, all but "
             "the walls (#).",
     .example = R"(squares(grid("x.|.o"), "."))",
     .result = "[[1, 2], [2, 1]]",
     .arity = {1, 2},
     .body = places_showing<GridPlaces>},
    {.name = "vertices",
     .signature = "vertices(g)\nvertices(g, symbols)",
     .help = "The vertices of a graph in order, or those that bear one of the symbols.",
     .example = R"(vertices([["a", 2], [1]]))",
     .result = R"([1, 2, "a"])",
     .arity = {1, 2},
     .body = places_showing<GraphPlaces>},
    {.name = "neighbours",
     .signature = "neighbours(x, places)\nneighbours(x, places, symbols)\n"
                  "neighbours(b, places, symbols, directions)",
     .help = "The squares or vertices next to one, or next to a list of them and not in it. Only "
             "those with one of the symbols count, and by default all but walls. On a grid, a list "
             "of directions may replace the four sides.",
     .example = R"([neighbours(grid("x.|#o"), [1, 1]), neighbours(path_graph(4), [2, 3])])",
     .result = "[[[1, 2]], [1, 4]]",
     .arity = {2, 4},
     .body = neighbours_of_places},
    {.name = "put",
     .signature = "put(x, places, ..., symbol)",
     .help =
         "A grid or a graph with the symbol on these squares or vertices. Each argument between "
         "is one of them, or a list.",
     .example = R"(put(grid(2, 2), [1, 2], "x"))",
     .result = R"(grid(".x|.."))",
     .arity = {3, any_number},
     .body = put_on_places},
    {.name = "without",
     .signature = "without(x, places, ...)",
     .help = "A graph without these vertices and their edges, or a grid with walls (#) on these "
             "squares. Each further argument is one of them, or a list.",
     .example = "without(path_graph(4), 2)",
     .result = "graph([[1], [3, 4]])",
     .arity = {2, any_number},
     .body = without_places},
    {.name = "groups",
     .signature = "groups(x)\ngroups(x, symbols, ...)",
     .help =
         "The groups of like pieces on a grid or a graph, each as a list of squares or vertices. "
         "With further arguments, neighbours are joined as in regions.",
     .example = R"(groups(grid("xx|.o")))",
     .result = "[[[1, 1], [1, 2]], [[2, 2]]]",
     .arity = {1, any_number},
     .body = groups_of_places},
    {.name = "surrounded",
     .signature = "surrounded(x)",
     .help = "The squares or vertices of the groups that touch no empty one, as in Go.",
     .example = R"(surrounded(grid("xo.")))",
     .result = "[[1, 1]]",
     .arity = {1},
     .body =
         [](Call& call) {
           return on_places(
               call, [&](const auto& map) { return names_of_places(call, map, map.surrounded()); });
         }},
    {.name = "regions",
     .signature = "regions(b)\nregions(b, symbols, ...)\nregions(b, symbols, ..., directions)",
     .help = "The parts into which walls (#) divide a grid, each on the least grid that holds it. "
             "With strings of symbols, two neighbours are joined only if one string has both. A "
             "list of directions may replace the four sides.",
     .example = R"(regions(grid("..#|#.#|.#.")))",
     .result = R"([grid("..|#."), grid("."), grid(".")])",
     .arity = {1, any_number},
     .body = parts_of_places},
    {.name = "components",
     .signature = "components(g)\ncomponents(g, symbols, ...)",
     .help = "The connected parts of a graph. It is regions under the name that graphs use, so "
             "vertices that bear # are left out.",
     .example = "components([[1, 2], [3]])",
     .result = "[graph([[1, 2]]), graph([[3]])]",
     .arity = {1, any_number},
     .body = parts_of_places},
    {.name = "normal_form",
     .signature = "normal_form(g)\nnormal_form(b)\nnormal_form(b, symmetries)",
     .help = "One grid or graph for all that are alike. A grid may be turned and reflected; or say "
             R"("reflections" if rows must stay rows, or only "half turn", "mirror" or "flip". )"
             "A graph is numbered anew from 1: isomorphic graphs nearly always give the same "
             "result, and others never do.",
     .example = R"([normal_form(grid(".|#")), normal_form([[5, 9], [9, 7]])])",
     .result = R"([grid("#."), graph([[1, 2], [2, 3]])])",
     .arity = {1, 2},
     .body = normal_form_of_places},
});

}  // namespace

void add_place_builtins(Registry& registry) { registry.add("Grids and graphs", place_builtins); }

}  // namespace upstar
