#include <fmt/format.h>

#include <algorithm>

#include "games/graphs/named_graph.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"

// Each character from '?' to '~' holds six bits: first the number of vertices, and then the upper
// triangle of the adjacency matrix, column by column.
namespace upstar::graphs {
namespace {

constexpr unsigned sextet_bits = 6;

[[noreturn]] void reject_graph6(std::string_view cause) {
  throw Error(fmt::format("this is not a graph in graph6 format: {}", cause));
}

unsigned sextet_of(char character) { return static_cast<unsigned>(character - '?'); }

std::string_view checked_sextets(std::string_view line) {
  constexpr std::string_view header = ">>graph6<<";
  std::string_view text = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
  if (text.starts_with(header)) text.remove_prefix(header.size());
  if (text.empty()) reject_graph6("it is empty");
  if (text.starts_with(':') || text.starts_with(';') || text.starts_with(">>sparse6<<")) {
    reject_graph6("it is in sparse6, which nauty's copyg -g converts");
  }
  if (text.starts_with('&') || text.starts_with(">>digraph6<<")) {
    reject_graph6("it is a directed graph, in digraph6");
  }
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] >= '?' && text[index] <= '~') continue;
    if (text[index] == '\n' || text[index] == '\r') reject_graph6("it has more than one line");
    reject_graph6(fmt::format("character {} is {}, but each must be from ? to ~",
                              text.data() - line.data() + std::ssize(text.substr(0, index)) + 1,
                              in_quotes(leading_character(text.substr(index)))));
  }
  return text;
}

// A large number follows one '~' in three characters, or two in six.
std::uint64_t take_vertex_count(std::string_view& text) {
  const std::size_t marks = text.starts_with("~~") ? 2 : text.starts_with('~') ? 1 : 0;
  const std::size_t digits = std::max<std::size_t>(3 * marks, 1);
  if (text.size() < marks + digits) reject_graph6("it ends inside its number of vertices");
  std::uint64_t count = 0;
  for (const char digit : text.substr(marks, digits))
    count = count << sextet_bits | sextet_of(digit);
  text.remove_prefix(marks + digits);
  return count;
}

}  // namespace

NamedGraph read_graph6(const Guard& guard, std::string_view text) {
  text = checked_sextets(text);
  const std::uint64_t count = take_vertex_count(text);
  if (count > UINT32_MAX) reject_graph6(fmt::format("it is too short for {} vertices", count));
  const std::uint64_t pairs = count * (count - 1) / 2;
  const std::uint64_t needed = (pairs + sextet_bits - 1) / sextet_bits;
  if (text.size() != needed) {
    reject_graph6(fmt::format("with {} {}, the edges take {}, not {}", count,
                              count == 1 ? "vertex" : "vertices", counted(needed, "character"),
                              text.size()));
  }
  const auto is_set = [&](std::uint64_t bit) {
    const unsigned sextet = sextet_of(text[static_cast<std::size_t>(bit / sextet_bits)]);
    return (sextet >> (sextet_bits - 1 - bit % sextet_bits) & 1U) != 0;
  };
  for (std::uint64_t bit = pairs; bit < needed * sextet_bits; ++bit) {
    if (is_set(bit)) reject_graph6("its last character has an edge past the last vertex");
  }
  NamedGraph graph = NamedGraph::of_size(static_cast<std::size_t>(count));
  for (Vertex from = 0; from < count; ++from) {
    guard.require_memory(graph.links.size() + count, 2 * sizeof(Link));
    for (Vertex to = from + 1; to < count; ++to) {
      if (is_set(std::uint64_t{to} * (to - 1) / 2 + from)) graph.links.push_back({from, to});
    }
  }
  return graph;
}

}  // namespace upstar::graphs
