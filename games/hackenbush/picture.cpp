#include "games/hackenbush/picture.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

#include "games/hackenbush/string_reader.hpp"
#include "games/hackenbush/string_writer.hpp"
#include "values/notation.hpp"
#include "values/support/text.hpp"

namespace upstar::hackenbush {
namespace {

bool is_word(const Name& name) {
  const auto is_letter = [](unsigned char each) { return std::isalnum(each) != 0 || each == '_'; };
  return !name.is_number && !name.text.empty() && std::ranges::all_of(name.text, is_letter);
}

// { ground -blue- a -red- b; a -green- b }
void append_paths(Guard& guard, const Picture& picture, const EdgeIndices& edges,
                  std::string& out) {
  Vertex at = none;
  for (const EdgeIndex index : edges) {
    guard.poll();
    const Edge& edge = picture.graph.edges[index];
    if (edge.from != at) out.append(at == none ? " { " : "; ") += picture.name_of(edge.from)->text;
    out.append(" -").append(word_for(edge.colour)).append("- ") += picture.name_of(edge.to)->text;
    at = edge.to;
  }
  out += " }";
}

// ([[0, 1, "B"], [1, 2, "R"]])
void append_list(Guard& guard, const Picture& picture, const EdgeIndices& edges, std::string& out) {
  out += "([";
  for (const EdgeIndex index : edges) {
    guard.poll();
    const Edge& edge = picture.graph.edges[index];
    out += index == edges.front() ? "[" : ", [";
    for (const Name* name : {picture.name_of(edge.from), picture.name_of(edge.to)}) {
      if (name->is_number) {
        out += name->text;
      } else {
        out += in_quotes(name->text);
      }
      out += ", ";
    }
    out += in_quotes(picture.spelling->colour(edge.colour));
    out += ']';
  }
  out += "])";
}

std::string vertex_label(const Picture& picture, Vertex vertex) {
  constexpr std::size_t most_characters = 40;
  return shortened(picture.name_of(vertex)->text, most_characters, Notation::ascii);
}

}  // namespace

Picture excerpt(Guard& guard, const Picture& whole, const Subgraph& part) {
  Picture picture{part.graph, {}, whole.spelling, {}};
  picture.names.reserve(part.vertices.size());
  for (const Vertex vertex : part.vertices) picture.names.push_back(whole.names[vertex]);
  if (whole.spelling->is_string) {
    // On a single stem, the ground's name would only be clutter.
    if (std::ranges::count_if(part.graph.edges, &Edge::is_grounded) == 1 &&
        !part.graph.edges.front().is_loop())
      picture.names[ground] = none;
    return read_string(guard, write_string(guard, picture));
  }
  picture.names[ground] = whole.names[ground];
  return picture;
}

Picture after_cut(Guard& guard, const Picture& picture, EdgeIndex cut) {
  if (picture.spelling->is_string) return read_string(guard, write_string(guard, picture, cut));
  const EdgeIndices standing = standing_edges(guard, picture.graph, cut);
  return excerpt(guard, picture, Extractor()(picture.graph, ground, standing));
}

std::string describe_edge(const Picture& picture, EdgeIndex edge) {
  const auto [from, to, ink] = picture.graph.edges[edge];
  std::string text = "edge " + std::to_string(edge + 1) + " (" + std::string(word_for(ink));
  if (picture.spelling->is_string) return text + ")";
  if (from == to) return text + ", a loop at " + vertex_label(picture, from) + ")";
  return text + ", from " + vertex_label(picture, from) + " to " + vertex_label(picture, to) + ")";
}

std::string form_of(Guard& guard, const Picture& picture, Rules rules, EdgeIndex cut) {
  std::string out = rules == Rules::childish ? "childish_hackenbush" : "hackenbush";
  if (picture.spelling->is_string) {
    out += '(';
    out += in_quotes(cut == none ? picture.text : write_string(guard, picture, cut));
    return out += ')';
  }
  const EdgeIndices standing = standing_edges(guard, picture.graph, cut);
  const auto has_words = [&](EdgeIndex index) {
    const Edge& edge = picture.graph.edges[index];
    return is_word(*picture.name_of(edge.from)) && is_word(*picture.name_of(edge.to));
  };
  if (!standing.empty() && std::ranges::all_of(standing, has_words)) {
    append_paths(guard, picture, standing, out);
  } else {
    append_list(guard, picture, standing, out);
  }
  return out;
}

GraphFigure figure_of(Guard& guard, const Picture& picture) {
  GraphFigure figure;
  figure.is_grounded = true;
  for (Vertex vertex = 0; vertex < picture.graph.vertex_count; ++vertex) {
    guard.poll();
    const Name* name = picture.name_of(vertex);
    figure.vertices.push_back({name == nullptr ? std::string() : name->text});
  }
  constexpr std::array inks = {Ink::blue, Ink::red, Ink::green};
  for (const Edge& edge : picture.graph.edges) {
    figure.edges.push_back({edge.from, edge.to, inks[static_cast<std::size_t>(edge.colour)]});
  }
  return figure;
}

}  // namespace upstar::hackenbush
