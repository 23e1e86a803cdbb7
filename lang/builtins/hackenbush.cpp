#include "games/hackenbush/hackenbush.hpp"

#include <algorithm>
#include <utility>

#include "games/hackenbush/edge_list.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/infinite/hackenbush.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/graph_entity.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/surreal.hpp"

namespace upstar {
namespace {

hackenbush::Vertex picture_vertex(hackenbush::EdgeList& edges, const Argument& name) {
  if (name.is_string()) return edges.vertex(name.object().text());
  if (!name.is_game()) name.reject("a vertex: an integer or a string");
  return edges.vertex(name.integer());
}

void add_picture_edge(Guard& guard, hackenbush::EdgeList& edges, const Argument& item,
                      hackenbush::EdgeIndex index, hackenbush::Repeats* repeats) {
  constexpr std::string_view an_edge = R"(an edge such as [0, 1, "blue"])";
  if (!item.is_list()) item.reject(an_edge);
  const ListArgument fields = item.list();
  if (fields.size() != 3) item.reject(an_edge);
  const Argument ink = fields[2];
  const std::string_view word = ink.is_string() ? ink.object().text() : "";
  const auto repeat = repeats != nullptr ? hackenbush::read_repeat(guard, word) : std::nullopt;
  const auto colour = repeat ? repeat->colour : hackenbush::colour_of_name(word);
  if (!colour && repeats != nullptr && word.find('[') != std::string_view::npos) {
    ink.reject(R"(a colour, or one pair of square brackets such as "[RB]")");
  }
  if (!colour) ink.reject(R"(a colour: "blue", "red" or "green", or "B", "R" or "G")");
  if (repeat) repeats->emplace(index, repeat->letters);
  edges.add({picture_vertex(edges, fields[0]), picture_vertex(edges, fields[1]), *colour},
            repeat ? word_for(*colour) : word);
}

// An edge with no colour is green.
hackenbush::Picture picture_of_graph(const Call& call, const graphs::NamedGraph& graph) {
  if (graph.has_symbols()) call[0].reject("a graph with no symbols on its vertices");
  hackenbush::EdgeList edges(call.guard(), graph.links.size());
  const auto vertex_of = [&](Vertex vertex) {
    return std::visit([&](const auto& name) { return edges.vertex(name); }, graph.name_of(vertex));
  };
  for (const auto& [from, to, ink] : graph.links) {
    call.guard().poll();
    using hackenbush::Colour;
    Colour colour = Colour::green;
    if (ink == Ink::blue || ink == Ink::red) colour = ink == Ink::blue ? Colour::blue : Colour::red;
    edges.add({vertex_of(from), vertex_of(to), colour}, word_for(colour));
  }
  return std::move(edges).finish();
}

// With no `repeats` to fill, square brackets are an error.
hackenbush::Picture picture_argument(const Call& call, hackenbush::Repeats* repeats = nullptr) {
  const Argument input = call[0];
  if (const auto* entity = input.as<GraphEntity>()) return picture_of_graph(call, entity->graph());
  if (input.is_string())
    return hackenbush::read_string(call.guard(), input.object().text(), repeats);
  if (!input.is_list()) input.reject(R"(a string such as "BR", or a list of edges)");
  const ListArgument items = input.list();
  hackenbush::EdgeList edges(call.guard(), items.size());
  for (hackenbush::EdgeIndex index = 0; const Argument item : items) {
    add_picture_edge(call.guard(), edges, item, index++, repeats);
  }
  return std::move(edges).finish();
}

// The letters of the stalk with the argument's value.
std::string stalk_worth(const Call& call) {
  const Argument worth = call[0];
  constexpr std::string_view wanted =
      R"(a string such as "BR", a list of edges, a number or a nimber)";
  if (is_infinite_game(worth.object())) {
    std::optional<std::string> letters =
        infinite::stalk_worth(call.store(), infinite_value_of(call.engine(), worth.object()));
    if (!letters) worth.reject(wanted);
    return *std::move(letters);
  }
  if (const std::optional<Rational> x = number_of(call.engine(), worth.object())) {
    std::string letters = sign_expansion(call.guard(), *x);
    std::ranges::replace(letters, '+', 'B');
    std::ranges::replace(letters, '-', 'R');
    return letters;
  }
  const Integer* found = call.store().as_nimber(worth.value());
  if (found == nullptr) worth.reject(wanted);
  require_room(call.guard(), *found, 1);
  std::string letters(static_cast<std::size_t>(found->word()), 'G');
  return letters;
}

constexpr auto hackenbush_builtins = std::to_array<Builtin>({
    {.name = "hackenbush",
     .signature = "hackenbush(string)\nhackenbush(edges)\nhackenbush(x)\n"
                  "hackenbush { ground -blue- a -red- b }",
     .help = "A Hackenbush picture. Left cuts blue edges, Right red ones and either player green "
             "ones, and whatever loses its path to the ground falls. A string lists edges from the "
             "ground up as B, R and G; B(R, BR) branches, + starts a new plant, and :A or :{name} "
             "names a vertex. Edges in square brackets repeat for ever, as in B[RB]. An edge in a "
             "list is "
             "[from, to, colour], and 0 is the ground. A number or a nimber x gives the stalk of "
             "that value.",
     .example = R"-(hackenbush("B(R, BR)"))-",
     .result = "¾",
     .arity = {1},
     .body = [](Call& call) -> Object {
       if (call[0].is_game()) return infinite::hackenbush_position(call.guard(), stalk_worth(call));
       hackenbush::Repeats repeats;
       hackenbush::Picture picture = picture_argument(call, &repeats);
       return infinite::hackenbush_position(call.guard(), std::move(picture), repeats);
     }},
    {.name = "childish_hackenbush",
     .signature = "childish_hackenbush(string)\nchildish_hackenbush(edges)\n"
                  "childish_hackenbush { ground -blue- a -red- b }",
     .help = "Hackenbush in which a blue or red edge may be cut only if nothing else falls. The "
             "picture is written as for hackenbush.",
     .example = R"-(childish_hackenbush(":A BBBBBBRRRR:A"))-",
     .result = "{4|-2}",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return hackenbush::make_position(picture_argument(call), hackenbush::Rules::childish);
     }},
});

}  // namespace

void add_hackenbush_builtins(Registry& registry) {
  registry.add("Hackenbush", hackenbush_builtins);
}

}  // namespace upstar
