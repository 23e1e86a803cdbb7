#include <algorithm>
#include <set>
#include <utility>

#include "games/analysis.hpp"
#include "games/borrowed.hpp"
#include "games/loopy.hpp"
#include "games/loopy/loopy_form.hpp"
#include "games/loopy/play_graph.hpp"
#include "values/loopy/values.hpp"

namespace upstar {
namespace loopy {
namespace {

Game value_by_graph(PlayGraph& graph, const Position& g) {
  const auto add_end = [&](Node node, Graph& part) {
    std::optional<Game> known = graph.values.find(node);
    if (!known && (graph.is_short(node) || graph.is_value(node))) {
      known = loopy_value(graph.engine(), *graph.position_at(node));
    }
    if (known) part.add_known(*known);
    return known.has_value();
  };
  const PlayGraph::Region region = graph.region(graph.node_of(g), g, add_end);
  const std::vector<Game> values = values_of(graph.engine().store(), region.graph);
  for (std::size_t place = values.size(); place-- > 0;) {
    graph.values.keep(region.nodes[place], values[place]);
  }
  return values.front();
}

// The short terms are added first, as that costs least.
Game value_of_sum(Engine& engine, std::span<const PositionPtr> terms) {
  Positions short_terms;
  Game total;
  for (const PositionPtr& term : terms) {
    if (term->is_short()) {
      short_terms.push_back(term);
    } else {
      total = add(engine.store(), total, loopy_value(engine, *term));
    }
  }
  return add(engine.store(), total, sum_position(std::move(short_terms))->value(engine));
}

PerPlayer<std::vector<Game>> values_of_options(Engine& engine, const Position& g) {
  PerPlayer<std::vector<Game>> values;
  for (const Player player : players) {
    for (const PositionPtr& option : g.options(engine, player)) {
      values[player].push_back(loopy_value(engine, *option));
    }
  }
  return values;
}

// No move leads back to a position from its members, so each can be valued alone.
Game value_by_members(Engine& engine, const Position& g) {
  Store& store = engine.store();
  switch (g.shape()) {
    case Shape::sum:
      return value_of_sum(engine, members_of(g));
    case Shape::negative:
      return negate(store, loopy_value(engine, *inner_of(g)));
    case Shape::multiple:
      return multiply(store, copies_in(g), loopy_value(engine, *inner_of(g)));
    case Shape::ordinal_sum: {
      const auto base = values_of_options(engine, *members_of(g).front());
      return ordinal_sum(store, base.left, base.right, loopy_value(engine, *members_of(g).back()));
    }
    case Shape::loopy_form:
      return positions::as<LoopyForm>(g).find_loopy_value(engine);
    default: {
      const auto options = values_of_options(engine, g);
      return make(store, options.left, options.right);
    }
  }
}

}  // namespace
}  // namespace loopy

loopy::Game loopy_value(Engine& engine, const Position& g) {
  engine.guard().poll();
  if (!is_loopy(g) || g.known_value()) return g.value(engine);
  if (is_loopy_value(g)) return loopy::value_by_members(engine, g);
  const Borrowed<loopy::PlayGraph> graph(engine);
  if (g.shape() == Shape::other) {
    const Positions parts = g.parts(engine);
    return parts.empty() ? loopy::value_by_graph(*graph, g) : loopy::value_of_sum(engine, parts);
  }
  const Identity identity = g.identity(engine);
  auto& known = graph->values_by_identity;
  if (const auto found = known.find(identity); found != known.end()) return found->second.second;
  const loopy::Game value = loopy::value_by_members(engine, g);
  known[identity] = {g.shared_from_this(), value};
  return value;
}

Relation compare_loopy(Engine& engine, const Position& g, const Position& h) {
  // A short game cancels its negative, so the winner of the difference tells, and may cost less
  // than the value of a ruleset's position.
  const bool has_loopy_form = g.shape() == Shape::loopy_form || h.shape() == Shape::loopy_form;
  if ((g.is_short() || h.is_short()) && !has_loopy_form) {
    const PositionPtr difference =
        sum_position({g.shared_from_this(), negative_position(h.shared_from_this())});
    const PerPlayer<loopy::Result> first = loopy_outcome(engine, *difference).moving_first;
    return relation_of(
        outcome_of(first.left != loopy::Result::loss, first.right != loopy::Result::loss));
  }
  const loopy::Game first = loopy_value(engine, g);
  return loopy::compare(engine.store(), first, loopy_value(engine, h));
}

Moves best_loopy_moves(Engine& engine, const Position& g, Player player) {
  const Relation better = player == Player::left ? Relation::greater : Relation::less;
  Moves moves = distinct_moves(engine, g, player);
  std::set<loopy::Game> values;
  for (const Move& move : moves) values.insert(loopy_value(engine, *move.result));
  std::erase_if(moves, [&](const Move& move) {
    const loopy::Game own = loopy_value(engine, *move.result);
    return std::ranges::any_of(values, [&](loopy::Game other) {
      return loopy::compare(engine.store(), other, own) == better;
    });
  });
  return moves;
}

loopy::Graph graph_of(Engine& engine, const Position& g) {
  const Borrowed<loopy::PlayGraph> graph(engine);
  const auto add_end = [&](loopy::Node node, loopy::Graph& part) {
    if (graph->is_short(node)) part.add_known(graph->position_at(node)->value(engine));
    return graph->is_short(node);
  };
  return graph->region(graph->node_of(g), g, add_end).graph;
}

}  // namespace upstar
