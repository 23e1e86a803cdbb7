#include <algorithm>
#include <functional>
#include <utility>

#include "games/graphs/named_graph.hpp"
#include "values/support/varint.hpp"

// The names, the symbols and the links, each with its count, and then any colours.
namespace upstar::graphs {
namespace {

// A link is how far its ends are apart, and in two bits how far its first is past the last link's.
constexpr std::uint64_t longest_step = 3;

// Each run of consecutive numbers is its length and the gap before it. Length 0 ends them.
void pack_numbers(std::span<const std::int64_t> numbers, std::string& bytes) {
  std::uint64_t after = 0;
  for (std::size_t start = 0, end = 0; start < numbers.size(); start = end) {
    ++end;
    while (end < numbers.size() && numbers[end] - 1 == numbers[end - 1]) ++end;
    append_count(end - start, bytes);
    append_count(static_cast<std::uint64_t>(numbers[start]) - after, bytes);
    after = static_cast<std::uint64_t>(numbers[end - 1]) + 1;
  }
  append_count(0, bytes);
}

void unpack_numbers(std::string_view& bytes, std::vector<std::int64_t>& numbers) {
  std::uint64_t next = 0;
  while (std::uint64_t length = read_count(bytes)) {
    next += read_count(bytes);
    for (; length > 0; --length) numbers.push_back(static_cast<std::int64_t>(next++));
  }
}

std::size_t read_size(std::string_view& bytes) {
  return static_cast<std::size_t>(read_count(bytes));
}

}  // namespace

void pack(const NamedGraph& graph, std::string& bytes) {
  constexpr std::size_t usual_extras = 24;
  bytes.reserve(bytes.size() + graph.links.size() + usual_extras);
  append_count(graph.size(), bytes);
  pack_numbers(graph.numbers, bytes);
  for (const std::string& word : graph.words) {
    append_count(word.size(), bytes);
    bytes += word;
  }
  pack_symbols(graph.symbols, bytes);
  append_count(graph.links.size(), bytes);
  Vertex last = 0;
  for (const Link& link : graph.links) {
    const std::uint64_t step = link.from - std::exchange(last, link.from);
    append_count(std::uint64_t{link.to - link.from} << 2U | std::min(step, longest_step), bytes);
    if (step >= longest_step) append_count(step, bytes);
  }
  if (!graph.has_colours()) return;
  for (const Link& link : graph.links) bytes += static_cast<char>(link.ink);
}

std::uint64_t NamedGraph::hash() const {
  std::string bytes;
  pack(*this, bytes);
  return std::hash<std::string>()(bytes);
}

NamedGraph unpack(std::string_view bytes) {
  NamedGraph graph;
  const std::size_t size = read_size(bytes);
  graph.numbers.reserve(size);
  unpack_numbers(bytes, graph.numbers);
  graph.words.resize(size - graph.numbers.size());
  for (std::string& word : graph.words) {
    const std::size_t length = read_size(bytes);
    word = bytes.substr(0, length);
    bytes.remove_prefix(length);
  }
  graph.symbols = unpack_symbols(bytes, size);
  graph.links.resize(read_size(bytes));
  Vertex from = 0;
  for (Link& link : graph.links) {
    const std::uint64_t code = read_count(bytes);
    const std::uint64_t step = code & longest_step;
    from += static_cast<Vertex>(step == longest_step ? read_count(bytes) : step);
    link = {from, from + static_cast<Vertex>(code >> 2U)};
  }
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    graph.links[index].ink = static_cast<Ink>(bytes[index]);
  }
  return graph;
}

}  // namespace upstar::graphs
