#include "games/hackenbush/valuation.hpp"

#include <fmt/format.h>

#include <string>

#include "games/borrowed.hpp"
#include "games/hackenbush/blue_red_search.hpp"
#include "games/hackenbush/childish.hpp"
#include "values/support/errors.hpp"

namespace upstar::hackenbush {
namespace {

// Runs `work`, and adds what `culprit` says to the message of any limit that stops it.
auto blaming(auto work, auto culprit) {
  try {
    return work();
  } catch (const OutOfMemory& limit) {
    throw OutOfMemory(limit.what() + culprit());
  } catch (const TooCostly& limit) {
    throw TooCostly(limit.what() + culprit());
  } catch (const LimitReached& limit) {
    throw LimitReached(limit.what() + culprit());
  }
}

std::string too_large(std::size_t edge_count, const std::string& first_edge) {
  if (edge_count == 1) {
    return fmt::format("; the Hackenbush block that was too large is the branch on {}", first_edge);
  }
  return fmt::format("; the Hackenbush block that was too large has {} edges, the first being {}",
                     edge_count, first_edge);
}

// `origin` gives an edge's place in the picture.
Value ordinary_value(Engine& engine, const Picture& picture, const Graph& graph,
                     const BlockTree& tree, Record& record, auto origin) {
  return blaming([&] { return Borrowed<Evaluator>(engine)->value(graph, tree, record); },
                 [&] {
                   if (record.current == none) return std::string();
                   const auto edges = tree.edges(record.current);
                   return too_large(edges.size(), describe_edge(picture, origin(edges.front()))) +
                          (record.is_adding ? ", once added to those beside it" : "");
                 });
}

}  // namespace

Value value_of(Engine& engine, const Picture& picture, Rules rules) {
  if (rules == Rules::ordinary || picture.graph.is_green()) {
    Record record;
    return value_of(engine, picture, BlockTree(engine.guard(), picture.graph), record);
  }
  Value total;
  Extractor extract;
  for (const EdgeIndices& plant : plants(engine.guard(), picture.graph)) {
    const Graph& graph = extract(picture.graph, ground, plant).graph;
    const auto add_plant = [&] {
      Record record;
      return engine.store().add(
          total, graph.is_green()
                     ? Borrowed<Evaluator>(engine)->value(graph, {engine.guard(), graph}, record)
                     : childish_value(engine, graph));
    };
    total = blaming(add_plant,
                    [&] { return too_large(plant.size(), describe_edge(picture, plant.front())); });
  }
  return total;
}

Value value_of(Engine& engine, const Picture& picture, const BlockTree& tree, Record& record) {
  return ordinary_value(engine, picture, picture.graph, tree, record,
                        [](EdgeIndex edge) { return edge; });
}

Value value_of_part(Engine& engine, const Picture& picture, const Graph& graph,
                    const EdgeIndices& origins) {
  Record record;
  return ordinary_value(engine, picture, graph, {engine.guard(), graph}, record,
                        [&](EdgeIndex edge) { return origins[edge]; });
}

int compare_mountain(Engine& engine, const Picture& picture, const Terrain& terrain,
                     const Rational& x) {
  const Graph& graph = terrain.mountain.graph;
  if (abs(x) > graph.edge_count()) return -x.sign();
  const BlockTree tree(engine.guard(), graph);
  std::span<const EdgeIndex> largest;
  for (BlockIndex block = 0; block < tree.size(); ++block) {
    if (tree.edges(block).size() > largest.size()) largest = tree.edges(block);
  }
  if (largest.empty()) return 0;
  const auto compare = [&] {
    const Borrowed<Evaluator> evaluator(engine);
    BlueRedSearch& search = evaluator->blue_red();
    const Dyadic target(x);
    if (!search.reaches(Player::left, graph, target)) return -1;
    return search.reaches(Player::right, graph, target) ? 0 : 1;
  };
  return blaming(compare, [&] {
    return too_large(largest.size(),
                     describe_edge(picture, terrain.mountain.edges[largest.front()]));
  });
}

std::vector<Value> jungle_values(Engine& engine, const Picture& picture, const Terrain& terrain) {
  std::vector<Value> values;
  Extractor extract;
  for (EdgeIndices& plant : plants(engine.guard(), terrain.jungle.graph)) {
    const Graph& graph = extract(terrain.jungle.graph, ground, plant).graph;
    for (EdgeIndex& edge : plant) edge = terrain.jungle.edges[edge];
    values.push_back(value_of_part(engine, picture, graph, plant));
  }
  return values;
}

}  // namespace upstar::hackenbush
