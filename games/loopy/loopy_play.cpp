#include <algorithm>
#include <map>
#include <utility>

#include "games/analysis.hpp"
#include "games/borrowed.hpp"
#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "games/loopy/play_graph.hpp"
#include "games/loopy/playing_out.hpp"
#include "games/loopy/terms.hpp"
#include "games/shortcuts.hpp"
#include "values/loopy/values.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace loopy {
namespace {

Outcome outcome_without_draws(Engine& engine, const Position& g, Convention convention) {
  return widened(convention == Convention::normal ? upstar::outcome(engine, g)
                                                  : misere_outcome(engine, g));
}

PerNode<PerPlayer<Verdict>>& verdicts_in(PlayGraph& graph, Convention convention) {
  return convention == Convention::normal ? graph.normal_verdicts : graph.misere_verdicts;
}

PerPlayer<Verdict> analyse(PlayGraph& graph, const Position& g, Convention convention) {
  PerNode<PerPlayer<Verdict>>& known = verdicts_in(graph, convention);
  std::vector<Given> given;
  const auto add_end = [&](Node node, Graph& part) {
    std::optional<PerPlayer<Verdict>> verdicts = known.find(node);
    if (!verdicts && graph.is_short(node)) {
      const PerPlayer<Result> first =
          outcome_without_draws(graph.engine(), *graph.position_at(node), convention).moving_first;
      verdicts = {{first.left, 0}, {first.right, 0}};
    }
    if (verdicts) given.push_back({part.add({}, {}), *verdicts});
    return verdicts.has_value();
  };
  const PlayGraph::Region region = graph.region(graph.node_of(g), g, add_end);
  const auto found = backward_analysis(graph.engine().store(), region.graph, convention, given);
  for (std::size_t place = found.size(); place-- > 0;)
    known.keep(region.nodes[place], found[place]);
  return found.front();
}

// Where one way is too costly, the next may not be.
Outcome normal_outcome(PlayGraph& graph, const Position& g) {
  Engine& engine = graph.engine();
  const auto play_out = [&](const Position& h) {
    return outcome_of(analyse(graph, h, Convention::normal));
  };
  if (g.shape() == Shape::other && g.parts(engine).empty()) return play_out(g);
  try {
    if (const PositionPtr sum = sum_to_play_out(graph, g)) return play_out(*sum);
  } catch (const TooCostly&) {
    return outcome(engine.store(), loopy_value(engine, g));
  }
  try {
    return outcome(engine.store(), loopy_value(engine, g));
  } catch (const TooCostly&) {
    return play_out(g);
  }
}

Node loop_of(PlayGraph& graph, Node start, const Position& subject) {
  if (graph.is_short(start)) return start;
  if (const std::optional<Node> known = graph.loops.find(start)) return *known;
  const auto add_end = [&](Node node, Graph& part) {
    const bool is_end = graph.is_short(node) || graph.loops.find(node);
    if (is_end) part.add({}, {});
    return is_end;
  };
  const PlayGraph::Region region = graph.region(start, subject, add_end);
  const Components components(graph.engine().guard(), region.graph);
  for (std::size_t index = 0; index < components.size(); ++index) {
    for (const Node place : components[index]) {
      const Node node = region.nodes[place];
      if (!graph.loops.find(node)) graph.loops.keep(node, region.nodes[components[index].front()]);
    }
  }
  return graph.loops.find(start).value_or(start);
}

// The loops that the parts of g are in. A move that changes these can never be undone.
std::map<Node, std::uint64_t> loops_of(PlayGraph& graph, const Position& g) {
  std::map<Node, std::uint64_t> loops;
  for (const auto& [node, copies] : graph.parts_of(graph.node_of(g))) {
    loops[loop_of(graph, node, g)] += copies;
  }
  return loops;
}

// g with its short terms as one, whose options are plain values. It is won by the same moves, and
// however large those terms are it has few more positions than the others make.
PositionPtr with_plain_options(Engine& engine, const Position& g) {
  const auto [loopy_terms, short_terms] = sorted_terms_of(engine, g);
  if (short_terms.empty()) return g.shared_from_this();
  auto values = option_values(engine, *sum_of(short_terms));
  PerPlayer<Positions> options;
  for (const Player player : players) {
    std::ranges::sort(values[player]);
    for (const Value value : values[player]) options[player].push_back(value_position(value));
  }
  return sum_position(
      {sum_of(loopy_terms), form_position(std::move(options.left), std::move(options.right))});
}

// Of winning moves, drops those that can be undone and do not bring the end nearer.
void keep_progress(PlayGraph& graph, const Position& g, Player player, Convention convention,
                   Moves& moves) {
  Engine& engine = graph.engine();
  const auto remoteness = [&](const Position& at, Player mover) {
    const PositionPtr played =
        convention == Convention::normal ? with_plain_options(engine, at) : at.shared_from_this();
    return analyse(graph, *played, convention)[mover].remoteness;
  };
  const auto loops = loops_of(graph, g);
  const auto can_be_undone = [&](const Move& move) {
    return loops_of(graph, *move.result) == loops;
  };
  if (std::ranges::none_of(moves, can_be_undone)) return;
  std::uint32_t now = 0;
  try {
    now = remoteness(g, player);
  } catch (const TooCostly&) {
    // In a sum with a vast number, say, the other moves will do.
    if (std::ranges::all_of(moves, can_be_undone)) throw;
  }
  std::erase_if(moves, [&](const Move& move) {
    return can_be_undone(move) && (now == 0 || remoteness(*move.result, opponent(player)) >= now);
  });
}

Moves moves_that_leave(Result result, Engine& engine, const Position& g, Player player,
                       Convention convention) {
  Moves moves = distinct_moves(engine, g, player);
  std::erase_if(moves, [&](const Move& move) {
    return loopy_outcome(engine, *move.result, convention).moving_first[opponent(player)] != result;
  });
  return moves;
}

}  // namespace
}  // namespace loopy

loopy::Outcome loopy_outcome(Engine& engine, const Position& g, Convention convention) {
  if (!is_loopy(g)) return loopy::outcome_without_draws(engine, g, convention);
  if (g.shape() == Shape::negative) {
    const PerPlayer<loopy::Result> inner =
        loopy_outcome(engine, *inner_of(g), convention).moving_first;
    return {{inner.right, inner.left}};
  }
  const Borrowed<loopy::PlayGraph> graph(engine);
  if (convention == Convention::normal) return loopy::normal_outcome(*graph, g);
  return outcome_of(loopy::analyse(*graph, g, convention));
}

PerPlayer<loopy::Verdict> verdicts_of(Engine& engine, const Position& g, Convention convention) {
  const Borrowed<loopy::PlayGraph> graph(engine);
  return loopy::analyse(*graph, g, convention);
}

Moves progressing_moves(Engine& engine, const Position& g, Player player, Convention convention) {
  const Borrowed<loopy::PlayGraph> graph(engine);
  if (loopy_outcome(engine, g, convention).moving_first[player] != loopy::Result::win) return {};
  Moves moves = loopy::moves_that_leave(loopy::Result::loss, engine, g, player, convention);
  loopy::keep_progress(*graph, g, player, convention, moves);
  return moves;
}

Moves drawing_moves(Engine& engine, const Position& g, Player player, Convention convention) {
  if (!is_loopy(g)) return {};
  const Borrowed<loopy::PlayGraph> graph(engine);
  return loopy::moves_that_leave(loopy::Result::draw, engine, g, player, convention);
}

}  // namespace upstar
