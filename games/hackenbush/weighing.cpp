#include "games/hackenbush/weighing.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "games/borrowed.hpp"
#include "games/hackenbush/flow.hpp"
#include "games/hackenbush/valuation.hpp"
#include "values/theory/atomic_weight.hpp"

namespace upstar::hackenbush {
namespace {

// What stands on a vertex: a number, plus an all-small game of some atomic weight.
struct Burden {
  Dyadic number;
  Value weight;
};

EdgeIndices traced(std::span<const EdgeIndex> edges, const EdgeIndices& origins) {
  EdgeIndices traced;
  for (const EdgeIndex edge : edges) traced.push_back(origins[edge]);
  return traced;
}

// Works from the twigs down, as the evaluator does, but with weights in place of all-small values.
// Each graph comes with `origins`, the places of its edges in the picture.
class Weigher {
 public:
  Weigher(Engine& engine, const Picture& picture)
      : engine_(engine), store_(engine.store()), picture_(picture) {}

  SmallSum of_jungle(const Terrain::Region& jungle) {
    SmallSum total;
    Extractor extract;
    for (const EdgeIndices& plant : plants(engine_.guard(), jungle.graph)) {
      const Graph& graph = extract(jungle.graph, ground, plant).graph;
      const EdgeIndices origins = traced(plant, jungle.edges);
      // No nimber inside a plant is born later than the plant.
      total.add(store_, graph.is_green()
                            ? SmallSum::of(store_, value_of_part(engine_, picture_, graph, origins))
                            : SmallSum{weigh(graph, origins).weight, 0, plant.size()});
    }
    return total;
  }

  bool has_used_flow() const { return has_used_flow_; }
  bool has_used_stem() const { return has_used_stem_; }
  bool has_searched() const { return has_searched_; }

 private:
  Burden weigh(const Graph& graph, const EdgeIndices& origins) {
    const BlockTree tree(engine_.guard(), graph);
    std::vector<BlockIndex> tangle_under(tree.size(), none);
    std::map<BlockIndex, EdgeIndices> tangles;
    for (BlockIndex block = tree.size(); block-- > 0;) {
      engine_.guard().poll();
      const auto edges = tree.edges(block);
      const auto is_green = [&](EdgeIndex edge) {
        return graph.edges[edge].colour == Colour::green;
      };
      BlockIndex& tangle = tangle_under[block];
      if (tree.below(block) != none) tangle = tangle_under[tree.below(block)];
      if (tangle == none && edges.size() > 1 && std::ranges::any_of(edges, is_green))
        tangle = block;
      if (tangle != none) tangles[tangle].insert(tangles[tangle].end(), edges.begin(), edges.end());
    }

    std::vector<Dyadic> numbers(graph.vertex_count);
    std::vector<Value> weights(graph.vertex_count);
    Extractor extract;
    for (BlockIndex block = 0; block < tree.size(); ++block) {
      engine_.guard().poll();
      const Vertex base = tree.base(block);
      Burden burden;
      if (tangle_under[block] == block) {
        const EdgeIndices& edges = tangles[block];
        burden = of_tangle(extract(graph, base, edges).graph, traced(edges, origins));
      } else if (tangle_under[block] == none) {
        burden = of_block(extract(graph, base, tree.edges(block)), numbers, weights);
      }
      numbers[base] += std::move(burden.number);
      weights[base] = store_.add(weights[base], burden.weight);
    }
    return {std::move(numbers[ground]), weights[ground]};
  }

  // One edge, or a blue-red block. An all-small game passes through blue and red unchanged.
  Burden of_block(const Subgraph& block, std::vector<Dyadic>& numbers,
                  const std::vector<Value>& weights) {
    Burden burden;
    for (const Vertex vertex : std::span(block.vertices).subspan(1)) {
      burden.weight = store_.add(burden.weight, weights[vertex]);
    }
    if (block.graph.edges.size() > 1) {
      NumberBlock loaded;
      take_loaded(block, numbers, loaded);
      burden.number = Borrowed<Evaluator>(engine_)->blue_red().value(loaded);
      return burden;
    }
    const Edge& edge = block.graph.edges.front();
    if (!edge.is_loop()) burden.number = std::move(numbers[block.vertices.back()]);
    if (edge.colour == Colour::green) return {{}, of_stem(burden)};
    burden.number.stand_on(edge.colour);
    return burden;
  }

  // A remote star is *:✶, so by the colon principle *:H compares with it as H does. Both players
  // can move to 0, and then the calculus gives a weight of 1, -1 or 0, as H is greater than ✶,
  // less, or confused with it. An all-small game is greater exactly when it weighs at least 1.
  Value of_stem(const Burden& carried) {
    has_used_stem_ = true;
    if (!carried.number.is_zero()) return store_.integer(carried.number.sign());
    if (store_.leq(store_.integer(1), carried.weight)) return store_.integer(1);
    return store_.integer(store_.leq(carried.weight, store_.integer(-1)) ? -1 : 0);
  }

  // A block with a green edge on a cycle, and all that it carries.
  Burden of_tangle(const Graph& graph, const EdgeIndices& origins) {
    const Terrain terrain(engine_.guard(), graph);
    if (!terrain.mountain.edges.empty()) {
      return {weigh(terrain.mountain.graph, traced(terrain.mountain.edges, origins)).number,
              weigh(terrain.jungle.graph, traced(terrain.jungle.edges, origins)).weight};
    }
    if (const auto weight = weight_by_flow(engine_.guard(), graph)) {
      has_used_flow_ = true;
      return {{}, store_.integer(*weight)};
    }
    has_searched_ = true;
    return {{}, calculated_weight(store_, value_of_part(engine_, picture_, graph, origins))};
  }

  Engine& engine_;
  Store& store_;
  const Picture& picture_;
  bool has_used_flow_ = false;
  bool has_used_stem_ = false;
  bool has_searched_ = false;
};

}  // namespace

SmallSum weigh_jungle(Engine& engine, const Picture& picture, const Terrain& terrain) {
  return Weigher(engine, picture).of_jungle(terrain.jungle);
}

Weight weigh_picture(Engine& engine, const Picture& picture) {
  const Terrain terrain(engine.guard(), picture.graph);
  const Value mountain =
      value_of_part(engine, picture, terrain.mountain.graph, terrain.mountain.edges);
  return {*engine.store().as_number(mountain), weigh_jungle(engine, picture, terrain)};
}

std::vector<std::string> rules_of_weighing(Engine& engine, const Picture& picture) {
  const Terrain terrain(engine.guard(), picture.graph);
  Weigher weigher(engine, picture);
  weigher.of_jungle(terrain.jungle);
  std::vector<std::string> rules;
  if (!terrain.mountain.edges.empty()) {
    rules.emplace_back(
        "All that blue and red edges alone join to the ground is worth a number. The rest of a "
        "picture is all-small, and can treat that as ground.");
  }
  if (weigher.has_used_stem()) {
    rules.emplace_back(
        "Weigh a tree from the twigs down. Each branch is a number plus an all-small game, which "
        "passes through a blue or red edge unchanged. A green edge weighs 1 if the number that it "
        "carries is positive, or is 0 with a weight of at least 1. It weighs -1 in the opposite "
        "case, and otherwise 0.");
  }
  if (weigher.has_used_flow()) {
    rules.emplace_back(
        "Cycles with no blue edge touching a red one are weighed by the flow rule. Lay as many "
        "tracks as possible along the green edges, one to an edge, from the blue vertices to the "
        "red. Each further track from blue to the ground weighs 1, and each from the ground to red "
        "weighs -1.");
  }
  if (weigher.has_searched()) {
    rules.emplace_back(
        "No rule covers a green cycle where blue touches red, so a search finds its value, and the "
        "weight follows from that.");
  }
  return rules;
}

}  // namespace upstar::hackenbush
