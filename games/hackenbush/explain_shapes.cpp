#include <fmt/format.h>

#include <algorithm>

#include "games/hackenbush/blue_red_theory.hpp"
#include "games/hackenbush/explanation.hpp"
#include "values/support/text.hpp"

namespace upstar::hackenbush {
namespace {

// Fuses a block's cycles one at a time, each closed by an edge outside a tree of shortest paths.
class Fuser {
 public:
  explicit Fuser(const Graph& block)
      : block_(block), order_(block.vertex_count, none), fused_(block.vertex_count) {
    const Incidence incidence(block);
    std::vector<Vertex> reached{ground};
    order_[ground] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const Vertex at = reached[next];
      for (Incidence::End end = incidence.first(at); end != none; end = incidence.next(end)) {
        const EdgeIndex edge = Incidence::edge_of(end);
        const Vertex other = block.edges[edge].other_end(at);
        if (order_[other] == none) {
          order_[other] = static_cast<Vertex>(reached.size());
          reached.push_back(other);
          supports_.push_back(edge);
        } else if (order_[other] < next && edge != supports_[next]) {
          closers_.push_back(edge);
        }
      }
    }
  }

  std::size_t cycle_count() const { return closers_.size(); }

  // The edges that this turns into loops. Call it for each cycle in turn.
  EdgeIndices fuse(std::size_t cycle) {
    EdgeIndices edges{closers_[cycle]};
    const auto [from, to, colour] = block_.edges[edges.front()];
    while (fused_.find(order_[from]) != fused_.find(order_[to])) {
      edges.push_back(supports_[std::max(fused_.find(order_[from]), fused_.find(order_[to]))]);
      const Edge& support = block_.edges[edges.back()];
      fused_.merge(order_[support.from], order_[support.to]);
    }
    std::ranges::sort(edges);
    return edges;
  }

 private:
  const Graph& block_;
  std::vector<Vertex> order_;
  VertexSets fused_;            // by order
  EdgeIndices supports_{none};  // by order
  EdgeIndices closers_;
};

}  // namespace

bool has_flower_shape(const Graph& graph) {
  EdgeIndices stem;
  std::vector<std::uint32_t> green_ends(graph.vertex_count);
  for (EdgeIndex index = 0; index < graph.edge_count(); ++index) {
    const Edge& edge = graph.edges[index];
    if (edge.colour != Colour::green) continue;
    stem.push_back(index);
    ++green_ends[edge.from];
    ++green_ends[edge.to];
  }
  const auto is_in_place = [&](const Edge& edge) {
    return edge.colour == Colour::green ||
           (!edge.is_grounded() && green_ends[edge.from] < 2 && green_ends[edge.to] < 2);
  };
  return !graph.is_green() && std::ranges::all_of(graph.edges, is_in_place) &&
         is_stalk(Extractor()(graph, ground, stem).graph);
}

Plant::Plant(Guard& guard, const Picture& whole_picture, EdgeIndices its_edges)
    : whole(whole_picture), edges(std::move(its_edges)) {
  if (edges.size() == whole.graph.edges.size()) {
    picture = whole;
    std::ranges::sort(edges);
    return;
  }
  Extractor extract;
  const Subgraph& part = extract(whole.graph, ground, edges);
  picture = {part.graph, {}, whole.spelling, excerpt(guard, whole, part).text};
  for (const Vertex vertex : part.vertices) picture.names.push_back(whole.names[vertex]);
}

std::string Plant::list(std::span<const EdgeIndex> some) const {
  constexpr std::size_t most_named = 8;
  constexpr std::size_t named_of_many = 4;
  const std::size_t named = some.size() <= most_named ? some.size() : named_of_many;
  std::string text = some.size() == 1 ? "edge " : "edges ";
  for (std::size_t index = 0; index < named; ++index) {
    if (index > 0) text += index + 1 == some.size() ? " and " : ", ";
    text += std::to_string(edges[some[index]] + 1);
  }
  return named == some.size() ? text : fmt::format("{} and {} more", text, some.size() - named);
}

void explain_stalk(Working& working, const Plant& plant) {
  const Picture& stalk = plant.picture;
  const EdgeIndices walk = unbranched_walk(stalk.graph);
  const auto colour_at = [&](std::size_t height) { return stalk.graph.edges[walk[height]].colour; };
  std::size_t run = 1;
  while (run < walk.size() && colour_at(run) == colour_at(0)) ++run;
  if (run == walk.size()) {
    const Player owner = colour_at(0) == Colour::blue ? Player::left : Player::right;
    working.step(
        "stalk",
        fmt::format("The stalk is all {}. Cutting from the top, {} has {}, and {} has none.",
                    word_for(colour_at(0)), name_of(owner), counted(run, "free move"),
                    name_of(opponent(owner))));
    return;
  }
  // The first term is the whole run of the lowest colour.
  const std::size_t term_count = walk.size() - run + 1;
  std::vector<std::string> lines;
  std::string sum;
  for (std::size_t term = 0; term < std::min(term_count, Working::most_listed); ++term) {
    const auto edges =
        term == 0 ? std::span(walk).first(run) : std::span(walk).subspan(run + term - 1, 1);
    const Colour colour = stalk.graph.edges[edges.front()].colour;
    const std::string size = working.show(Rational::dyadic(edges.size(), term));
    const char* sign = colour == Colour::blue ? "+" : "−";
    lines.push_back(fmt::format("{} ({}): {}{}", plant.list(edges), word_for(colour), sign, size));
    sum += term > 0 ? fmt::format(" {} {}", sign, size)
                    : (colour == Colour::blue ? size : sign + size);
  }
  const bool is_rule_known = std::ranges::any_of(
      working.steps(), [](const Step& step) { return step.rule == "stalk" && step.layout; });
  working.list(
      "stalk",
      is_rule_known
          ? "Read it in the same way:"
          : "Read the stalk from the ground up, blue counting for Left (+) and red for Right "
            "(−). Until the colour first changes, each edge is a whole move. From there on, "
            "each is worth half the one below it:",
      term_count, [&](std::size_t term) { return lines[term]; });
  working.step("sum", fmt::format("In all, {}{} = {}.", sum, lines.size() < term_count ? " …" : "",
                                  working.show(stalk_value(stalk.graph, walk).to_rational())));
}

void explain_fusing(Working& working, const Plant& plant, Vertex base,
                    std::span<const EdgeIndex> edges) {
  const Graph block = Extractor()(plant.picture.graph, base, edges).graph;
  Fuser fuser(block);
  std::vector<std::string> lines;
  while (lines.size() < std::min(fuser.cycle_count(), Working::most_listed)) {
    EdgeIndices loops = fuser.fuse(lines.size());
    for (EdgeIndex& loop : loops) loop = edges[loop];
    const std::string named = plant.list(loops);
    lines.push_back(loops.size() == 1 ? named + " now has both ends at one vertex: 1 loop"
                                      : fmt::format("{} {}form a cycle: {} loops", named,
                                                    lines.empty() ? "" : "now ", loops.size()));
  }
  working.list("fusion",
               "By the fusion principle, the vertices of a green cycle can be fused into one "
               "without changing the value. Its edges become loops:",
               fuser.cycle_count(), [&](std::size_t cycle) { return lines[cycle]; });
}

}  // namespace upstar::hackenbush
