#include "games/hackenbush/evaluator.hpp"

#include <algorithm>
#include <utility>

namespace upstar::hackenbush {
namespace {

Principle principle_for(const Loaded<Load>& block) {
  const Graph& graph = block.graph;
  if (!graph.has(Colour::green)) {
    const auto has_number = [](const Load& load) { return !load.number().is_zero(); };
    const bool is_cycle = graph.vertex_count == graph.edges.size();
    return is_cycle && std::ranges::none_of(block.loads, has_number) ? Principle::arch
                                                                     : Principle::number_search;
  }
  if (graph.is_green() && std::ranges::all_of(block.loads, &Load::is_nimber)) {
    return Principle::fusion;
  }
  const bool has_mountain = std::ranges::any_of(graph.edges, [](const Edge& edge) {
    return edge.colour != Colour::green && edge.is_grounded();
  });
  return has_mountain ? Principle::mountain : Principle::search;
}

Value total_of(Store& store, const std::vector<Load>& loads) {
  Load total;
  for (const Load& load : loads) total.add(store, load);
  return total.value(store);
}

// The vertices become one, and each edge a loop, worth *.
Load by_fusion(const Loaded<Load>& block) {
  std::uint32_t heap = block.graph.edge_count() % 2;
  for (const Load& load : block.loads) heap ^= load.heap();
  return Load::nimber(heap);
}

}  // namespace

Value Evaluator::value(const Graph& graph, const BlockTree& tree, Record& record) {
  Loads loads(graph.vertex_count);
  settle(graph, tree, loads, &record);
  return loads[ground].value(store_);
}

void Evaluator::settle(const Graph& graph, const BlockTree& tree, Loads& loads, Record* record) {
  Extractor extract;
  for (BlockIndex index = 0; index < tree.size(); ++index) {
    engine_.guard().poll();
    const Vertex base = tree.base(index);
    Record::Entry* entry = nullptr;
    if (record != nullptr) {
      record->current = index;
      record->is_adding = false;
      const auto found = record->entries.find(index);
      if (found != record->entries.end()) entry = &found->second;
    }
    Load settled;
    if (tree.is_single_edge(index)) {
      const Edge& edge = graph.edges[tree.edges(index).front()];
      if (!edge.is_loop()) settled = std::move(loads[edge.other_end(base)]);
      if (entry != nullptr) entry->carried = settled.value(store_);
      settled.stand_on(store_, edge.colour);
    } else {
      Block block;
      take_loaded(extract(graph, base, tree.edges(index)), loads, block);
      const Principle principle = principle_for(block);
      if (entry != nullptr) entry->principle = principle;
      if (entry != nullptr && principle <= Principle::arch) {
        entry->carried = total_of(store_, block.loads);
      }
      settled = settle(std::move(block), principle);
    }
    if (entry != nullptr) entry->value = settled.value(store_);
    if (record != nullptr) record->is_adding = true;
    loads[base].add(store_, std::move(settled));
  }
}

Load Evaluator::settle(Block block, Principle principle) {
  switch (principle) {
    case Principle::fusion:
      return by_fusion(block);
    case Principle::mountain:
      return by_terrain(std::move(block));
    case Principle::search:
      return by_search(std::move(block));
    default:
      return by_numbers(std::move(block));
  }
}

// The block is all mountain, so the all-small part of each load might as well be on the ground.
Load Evaluator::by_numbers(Block block) {
  NumberBlock numbers{std::move(block.graph), {}};
  Load total;
  for (Load& load : block.loads) {
    engine_.guard().poll();
    numbers.loads.push_back(load.take_number());
    total.add(store_, std::move(load));
  }
  total.add(store_, Load(blue_red_.value(numbers)));
  return total;
}

Load Evaluator::by_terrain(Block block) {
  const Terrain terrain(engine_.guard(), block.graph);
  for (const Graph* region : {&terrain.mountain.graph, &terrain.jungle.graph}) {
    settle(*region, BlockTree(engine_.guard(), *region), block.loads);
  }
  return std::move(block.loads[ground]);
}

Load Evaluator::by_search(Block block) {
  for (Load& load : block.loads) load.normalise(store_);
  const std::optional<Value> known = table_.find(block);
  return Load::all_small(store_, known ? *known : table_.insert(block, by_moves(block)));
}

Value Evaluator::by_moves(const Block& block) {
  ++engine_.statistics().positions;
  PerPlayer<std::vector<Value>> options;
  BlockTree tree;
  for (EdgeIndex cut = 0; cut < block.graph.edge_count(); ++cut) {
    tree.assign(engine_.guard(), block.graph, cut);
    Loads loads = block.loads;
    settle(block.graph, tree, loads);
    const Value option = loads[ground].value(store_);
    for (const Player player : players) {
      if (may_cut(player, block.graph.edges[cut].colour)) options[player].push_back(option);
    }
  }
  for (Vertex vertex = 1; vertex < block.loads.size(); ++vertex) {
    for (const Player player : players) {
      for (Load& option : block.loads[vertex].options(store_, player)) {
        engine_.guard().poll();
        Block next = block;
        next.loads[vertex] = std::move(option);
        const Principle principle = principle_for(next);
        options[player].push_back(settle(std::move(next), principle).value(store_));
      }
    }
  }
  return store_.make(options.left, options.right);
}

}  // namespace upstar::hackenbush
