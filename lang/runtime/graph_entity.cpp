#include "lang/runtime/graph_entity.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/hackenbush/edge_list.hpp"
#include "games/tex/characters.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/grid_entity.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

using graphs::NamedGraph;

// As an item of an edge list, in all.
constexpr std::size_t bytes_per_listed_edge = 128;

std::string_view word_of_ink(Ink ink) {
  if (ink == Ink::green) return "green";
  return ink == Ink::blue ? "blue" : "red";
}

graphs::Name vertex_name(const Argument& vertex) {
  if (vertex.is_string()) return vertex.string();
  if (!vertex.is_game()) vertex.reject("a vertex, which is an integer or a string");
  const Integer number = vertex.integer();
  if (!number.is_word()) vertex.reject("an integer of at most 63 bits, or a string");
  return number.word();
}

}  // namespace

std::optional<Ink> ink_of_name(const Object& name) {
  const auto colour = name.is_string() ? hackenbush::colour_of_name(name.text()) : std::nullopt;
  if (!colour) return std::nullopt;
  if (*colour == hackenbush::Colour::green) return Ink::green;
  return *colour == hackenbush::Colour::blue ? Ink::blue : Ink::red;
}

NamedGraph with_edges(Engine& engine, const NamedGraph& graph, const Argument& edges) {
  const ListArgument items = edges.list();
  engine.guard().require_memory(items.size(), bytes_per_listed_edge);
  // At first the links give places among these names.
  std::vector<graphs::Name> names;
  names.reserve(graph.size() + 2 * items.size());
  std::vector<graphs::Link> links = graph.links;
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex)
    names.push_back(graph.name_of(vertex));
  for (const Argument edge : items) {
    constexpr std::string_view an_edge = "an edge [a, b] or a lone vertex [a]";
    if (!edge.is_list()) edge.reject(an_edge);
    const ListArgument fields = edge.list();
    const std::optional<Ink> ink =
        fields.size() == 3 ? ink_of_name(fields[2].object()) : Ink::plain;
    if (fields.size() == 3 && fields[2].is_string() && !ink) {
      fields[2].reject(R"(a colour: "blue", "red" or "green")");
    }
    if (fields.empty() || fields.size() > 3 || !ink) edge.reject(an_edge);
    const auto from = static_cast<Vertex>(names.size());
    names.push_back(vertex_name(fields[0]));
    if (fields.size() == 1) continue;
    names.push_back(vertex_name(fields[1]));
    if (*ink == Ink::plain && names[from] == names.back()) {
      edge.reject("an edge between two different vertices");
    }
    links.push_back({from, from + 1, *ink});
  }
  NamedGraph whole = NamedGraph::of_names(names);
  const auto vertex_at = [&](std::size_t place) { return whole.find(names[place]).value_or(0); };
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    whole.symbols[vertex_at(vertex)] = graph.symbols[vertex];
  }
  for (const auto& [from, to, ink] : links) {
    engine.guard().poll();
    whole.links.push_back({vertex_at(from), vertex_at(to), ink});
  }
  whole.tidy_links();
  return whole;
}

Object graph_argument(const Call& call, std::size_t index) {
  const Argument argument = call[index];
  if (argument.as<GraphEntity>() != nullptr) return argument.object();
  if (is_board(argument)) {
    const boards::Board board = boards::read_board(argument.board().text(), every_symbol);
    call.guard().require_memory(board.cells.size(), bytes_per_listed_edge);
    return Object::make<GraphEntity>(NamedGraph::of_board(board));
  }
  if (!type_of(argument.object()).length(call.engine(), argument.object())) {
    argument.reject("a graph, a list of edges or a board");
  }
  return Object::make<GraphEntity>(with_edges(call.engine(), {}, argument));
}

const Graph& GraphEntity::adjacency() const {
  if (!adjacency_) adjacency_ = graph_.adjacency();
  return *adjacency_;
}

Object GraphEntity::name_of(std::size_t vertex) const {
  if (vertex < graph_.numbers.size()) return graph_.numbers[vertex];
  return graph_.words[vertex - graph_.numbers.size()];
}

Object GraphEntity::edge_of(const graphs::Link& link) const {
  Objects fields{name_of(link.from), name_of(link.to)};
  if (link.ink != Ink::plain) fields.push_back(Object::ascii(word_of_ink(link.ink)));
  return fields;
}

std::optional<Vertex> GraphEntity::find_vertex(Engine& engine, const Object& name) const {
  if (name.is(Object::Kind::integer)) return graph_.find(name.word());
  if (name.is_string()) return graph_.find(name.text());
  const std::optional<Integer> number = integer_of(engine, name);
  return number && number->is_word() ? graph_.find(number->word()) : std::nullopt;
}

std::optional<std::size_t> GraphEntity::find_edge(Engine& engine, const Object& edge) const {
  const std::uint64_t length = edge.is_list() ? capped_length(edge) : 0;
  if (length != 2 && length != 3) return std::nullopt;
  Cursor fields(edge);
  const std::optional<Vertex> a = find_vertex(engine, fields.next());
  const std::optional<Vertex> b = find_vertex(engine, fields.next());
  const std::optional<Ink> ink = fields.has_next() ? ink_of_name(fields.next()) : Ink::plain;
  if (!a || !b || !ink) return std::nullopt;
  const graphs::Link wanted{std::min(*a, *b), std::max(*a, *b), *ink};
  const auto found = std::ranges::lower_bound(graph_.links, wanted);
  if (found == graph_.links.end() || found->from != wanted.from || found->to != wanted.to ||
      (length == 3 && found->ink != *ink)) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(found - graph_.links.begin());
}

void GraphEntity::for_each_item(auto visit, auto visit_lone) const {
  auto link = graph_.links.begin();
  for (std::size_t vertex = 0; vertex < graph_.size(); ++vertex) {
    if (adjacency().neighbours(vertex).empty() && !visit_lone(vertex)) return;
    for (; link != graph_.links.end() && link->from == vertex; ++link) {
      if (!visit(*link)) return;
    }
  }
}

std::string GraphEntity::description(Engine& engine, const Object& self, Notation notation) const {
  return preview(engine, self, notation, sample_characters);
}

void GraphEntity::write(Printer& out, const Object& /*self*/) const {
  if (out.notation() == Notation::latex) return write_latex(out);
  std::string_view separator;
  const auto write_item = [&](const Object& item) {
    out.put(std::exchange(separator, ", "));
    out.write(item);
    return !out.is_full();
  };
  out.put("graph([");
  for_each_item([&](const graphs::Link& link) { return write_item(edge_of(link)); },
                [&](std::size_t vertex) { return write_item(Objects(1, name_of(vertex))); });
  out.put(graph_.has_symbols() ? "], \"" + graph_.symbols + "\")" : "])");
}

// A set of edges and lone vertices. A symbol is a subscript, and a colour stands over its edge.
void GraphEntity::write_latex(Printer& out) const {
  const auto tex_of = [&](std::size_t vertex) {
    const Object name = name_of(vertex);
    std::string text = name.is_string() ? tex::code(name.text()) : std::to_string(name.word());
    if (graph_.symbols[vertex] == empty_symbol) return text;
    return text + "_{" + tex::code(graph_.symbols.substr(vertex, 1)) + "}";
  };
  std::string_view separator;
  const auto write_item = [&](const std::string& text) {
    out.engine().guard().poll();
    out.put(std::exchange(separator, ",\\ "));
    out.put(text);
    return !out.is_full();
  };
  const auto write_edge = [&](const graphs::Link& link) {
    const std::string line =
        link.ink == Ink::plain
            ? "\\mbox{--}"
            : fmt::format(R"(\stackrel{{\mathrm{{{}}}}}{{\mbox{{--}}}})", word_of_ink(link.ink));
    return write_item(tex_of(link.from) + line + tex_of(link.to));
  };
  out.put("\\{");
  for_each_item(write_edge, [&](std::size_t vertex) { return write_item(tex_of(vertex)); });
  out.put("\\}");
}

bool GraphEntity::equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const {
  const auto* x = a.as<GraphEntity>();
  const auto* y = b.as<GraphEntity>();
  return x != nullptr && y != nullptr && x->graph_ == y->graph_;
}

std::uint64_t GraphEntity::hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const {
  return graph_.hash();
}

std::optional<Object> GraphEntity::items(Engine& engine, const Object& /*self*/) const {
  engine.guard().require_memory(graph_.links.size() + graph_.size(), bytes_per_listed_edge);
  Objects edges;
  const auto add = [&](Object item) {
    engine.guard().poll();
    edges.push_back(std::move(item));
    return true;
  };
  for_each_item([&](const graphs::Link& link) { return add(edge_of(link)); },
                [&](std::size_t vertex) { return add(Objects(1, name_of(vertex))); });
  return edges;
}

std::optional<bool> GraphEntity::contains(Interpreter& interpreter, const Object& /*self*/,
                                          const Object& item) const {
  Engine& engine = interpreter.engine();
  if (!item.is_list()) return find_vertex(engine, item).has_value();
  if (capped_length(item) == 1) return find_vertex(engine, Cursor(item).next()).has_value();
  return find_edge(engine, item).has_value();
}

Vertex GraphEntity::vertex_at(Interpreter& interpreter, const Object& index) const {
  const std::optional<Vertex> vertex = find_vertex(interpreter.engine(), index);
  if (!vertex) interpreter.reject("an index of a graph", "one of its vertices", index);
  return *vertex;
}

std::optional<Object> GraphEntity::item(Interpreter& interpreter, const Object& /*self*/,
                                        const Object& index) const {
  return Object::ascii({&graph_.symbols[vertex_at(interpreter, index)], 1});
}

bool GraphEntity::set_item(Interpreter& interpreter, Object& self, const Object& index,
                           const Object& item) const {
  const Vertex vertex = vertex_at(interpreter, index);
  const std::optional<char> symbol = symbol_of(item);
  if (!symbol) reject_symbol(interpreter, "what is put on a vertex", item);
  if (!self.is_sole_owner()) self = Object::make<GraphEntity>(graph_);
  self.box<GraphEntity>().graph_.symbols[vertex] = *symbol;
  return true;
}

std::optional<std::string> GraphEntity::packed(std::size_t most) const {
  if (graph_.links.size() > most) return std::nullopt;
  std::string bytes;
  graphs::pack(graph_, bytes);
  if (bytes.size() > most) return std::nullopt;
  return bytes;
}

Object GraphEntity::unpack(std::string_view bytes) {
  return Object::make<GraphEntity>(graphs::unpack(bytes));
}

}  // namespace upstar
