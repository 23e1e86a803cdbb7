#include "games/loopy/playing_out.hpp"

#include <algorithm>
#include <cmath>

#include "games/compose.hpp"
#include "games/loopy/terms.hpp"
#include "values/operations.hpp"
#include "values/support/limits.hpp"

namespace upstar::loopy {
namespace {

// The value of a game with no more positions than this is always quick to find.
constexpr std::size_t most_positions_valued = 100;
// A product of this size is quick to play out.
constexpr double small_product = 100'000;

struct Extent {
  std::size_t positions = 1;
  std::size_t longest_loop = 0;  // in positions that can all reach each other
};

Extent extent_of(PlayGraph& graph, const Position& g) {
  const auto add_end = [&](Node node, Graph& part) {
    const bool is_end = graph.is_short(node) || graph.is_value(node);
    if (is_end) part.add({}, {});
    return is_end;
  };
  const Graph whole = graph.region(graph.node_of(g), g, add_end).graph;
  const Components components(graph.engine().guard(), whole);
  Extent extent{.positions = whole.size()};
  for (std::size_t index = 0; index < components.size(); ++index) {
    extent.longest_loop = std::max(extent.longest_loop, components[index].size());
  }
  return extent;
}

bool awaits_value(PlayGraph& graph, const Position& g) {
  return g.shape() == Shape::other && !graph.values.find(graph.node_of(g));
}

}  // namespace

PositionPtr sum_to_play_out(PlayGraph& graph, const Position& g) {
  Engine& engine = graph.engine();
  auto [loopy_terms, short_terms] = sorted_terms_of(engine, g);
  if (std::ranges::none_of(loopy_terms, [&](const SignedTerm& term) {
        return awaits_value(graph, *term.position);
      })) {
    return nullptr;
  }
  const Value rest = sum_of(short_terms)->value(engine);
  PositionPtr sum = sum_position({sum_of(loopy_terms), value_position(rest)});
  const bool is_alone = rest.is_zero() && loopy_terms.size() == 1 && loopy_terms[0].copies == 1 &&
                        loopy_terms[0].position->parts(engine).empty();
  if (is_alone || graph.normal_verdicts.find(graph.node_of(*sum))) return sum;

  // A short value has at least a position for each day of its birthday.
  double product = Rational(birthday(engine.store(), rest) + 1).to_double();
  Extent largest;
  for (const SignedTerm& term : loopy_terms) {
    if (term.position->shape() != Shape::other) continue;
    const Extent extent = extent_of(graph, *term.position);
    product *= std::pow(static_cast<double>(extent.positions), Rational(term.copies).to_double());
    if (!awaits_value(graph, *term.position)) continue;
    largest = {std::max(largest.positions, extent.positions),
               std::max(largest.longest_loop, extent.longest_loop)};
  }
  const double most =
      largest.longest_loop > most_positions_valued ? limits::loopy_positions : small_product;
  return largest.positions > most_positions_valued && product <= most ? sum : nullptr;
}

}  // namespace upstar::loopy
