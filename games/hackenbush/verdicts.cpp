#include "games/hackenbush/verdicts.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "games/borrowed.hpp"
#include "games/hackenbush/blue_red_search.hpp"
#include "games/hackenbush/green_cuts.hpp"
#include "games/hackenbush/valuation.hpp"
#include "games/hackenbush/weighing.hpp"
#include "values/theory/infinitesimals.hpp"

namespace upstar::hackenbush {
namespace {

// For a game whose stop has this sign.
Verdict by_sign(Player player, int sign, Verdict if_zero = Verdict::unknown) {
  if (sign == 0) return if_zero;
  return (sign > 0) == (player == Player::left) ? Verdict::wins : Verdict::loses;
}

// Judges the cuts in a blue-red graph by whether they leave more or less than a target. It values
// the graph from the twigs down, and then passes the target up through the bridges.
class MountainJudge {
 public:
  MountainJudge(Engine& engine, const Graph& graph)
      : engine_(engine),
        evaluator_(engine),
        graph_(graph),
        tree_(engine.guard(), graph),
        blocks_at_(graph.vertex_count),
        loads_(graph.vertex_count),
        values_(tree_.size()) {
    for (BlockIndex block = 0; block < tree_.size(); ++block) ++blocks_at_[tree_.base(block)];
    for (BlockIndex block = 0; block < tree_.size(); ++block) {
      engine.guard().poll();
      Dyadic value = block_value(block);
      if (!is_alone(block)) values_[block] = value;
      loads_[tree_.base(block)] += std::move(value);
    }
  }

  std::vector<Verdict> judge(Player player, const Dyadic& target, Verdict if_equal) {
    std::vector<Verdict> verdicts(graph_.edges.size());
    std::vector<std::optional<Dyadic>> targets(graph_.vertex_count);
    std::vector<Verdict> of_all_above(tree_.size());
    targets[ground] = target;
    for (BlockIndex block = tree_.size(); block-- > 0;) {
      engine_.guard().poll();
      const Vertex base = tree_.base(block);
      if (!targets[base]) {
        of_all_above[block] = of_all_above[tree_.below(block)];
        for (const EdgeIndex edge : tree_.edges(block)) verdicts[edge] = of_all_above[block];
        continue;
      }
      if (!tree_.is_single_edge(block)) continue;
      Dyadic aim = is_alone(block) ? std::move(*targets[base]) : *targets[base];
      if (!is_alone(block)) (aim += -loads_[base]) += std::move(values_[block]);
      const EdgeIndex index = tree_.edges(block).front();
      const Edge& edge = graph_.edges[index];
      verdicts[index] = by_sign(player, -aim.sign(), if_equal);
      // Whatever a bridge carries, its value has the bridge's sign.
      const int sign = edge.colour == Colour::blue ? 1 : -1;
      if (aim.sign() != sign) {
        of_all_above[block] = by_sign(player, sign);
      } else if (!edge.is_loop()) {
        aim.step_off(edge.colour);
        targets[edge.other_end(base)] = std::move(aim);
      }
    }
    return verdicts;
  }

 private:
  // Values are kept only at forks, or a stalk would take quadratic space.
  bool is_alone(BlockIndex block) const { return blocks_at_[tree_.base(block)] == 1; }

  Dyadic take_load(Vertex vertex) {
    return blocks_at_[vertex] == 1 ? std::move(loads_[vertex]) : loads_[vertex];
  }

  Dyadic block_value(BlockIndex block) {
    const Subgraph& part = extract_(graph_, tree_.base(block), tree_.edges(block));
    if (tree_.is_single_edge(block)) {
      const Edge& edge = part.graph.edges.front();
      Dyadic value = edge.is_loop() ? Dyadic() : take_load(part.vertices.back());
      value.stand_on(edge.colour);
      return value;
    }
    NumberBlock loaded;
    take_loaded(part, loads_, loaded);
    return evaluator_->blue_red().value(loaded);
  }

  Engine& engine_;
  Borrowed<Evaluator> evaluator_;
  const Graph& graph_;
  BlockTree tree_;
  Extractor extract_;
  std::vector<std::uint32_t> blocks_at_;
  std::vector<Dyadic> loads_;   // for each vertex
  std::vector<Dyadic> values_;  // for each block
};

Verdict verdict_of(bool wins) { return wins ? Verdict::wins : Verdict::loses; }

}  // namespace

Verdict judge_moving_first(Engine& engine, const Picture& picture, Player player, Value rest) {
  Store& store = engine.store();
  const Terrain terrain(engine.guard(), picture.graph);
  const Rational level = -store.stop(rest, player);
  const int sign = compare_mountain(engine, picture, terrain, level);
  if (sign != 0) return by_sign(player, sign);
  const Value offset = store.add(rest, store.number(level));
  if (!is_all_small(store, offset)) return Verdict::unknown;
  const std::vector<Edge>& jungle = terrain.jungle.graph.edges;
  if (jungle.empty()) return verdict_of(wins_moving_first(player, store.outcome(offset)));
  // One cut fells a jungle that has just one stem.
  if (std::ranges::count_if(jungle, &Edge::is_grounded) == 1 &&
      store.is_as_good(player, offset, Value{})) {
    return Verdict::wins;
  }
  SmallSum sum = weigh_jungle(engine, picture, terrain);
  sum.add(store, SmallSum::of(store, offset));
  if (const auto wins = sum.is_won_by_first(store, player)) return verdict_of(*wins);
  std::vector<Value> terms = jungle_values(engine, picture, terrain);
  terms.push_back(offset);
  return verdict_of(wins_small_sum(store, player, terms));
}

std::vector<Verdict> judge_cuts(Engine& engine, const Picture& picture, Player player, Value rest) {
  Store& store = engine.store();
  const Terrain terrain(engine.guard(), picture.graph);
  const Rational target = -store.stop(rest, opponent(player));
  // A cut in the jungle leaves the stops as they are, and one in the mountain does worse.
  const Verdict at_best = by_sign(player, compare_mountain(engine, picture, terrain, target));
  std::vector<Verdict> verdicts(picture.graph.edges.size(), at_best);
  if (at_best == Verdict::loses || abs(target) > picture.graph.edge_count()) return verdicts;

  if (at_best == Verdict::wins) {
    const bool is_number = terrain.jungle.edges.empty() && store.as_number(rest) != nullptr;
    const std::vector<Verdict> judged =
        MountainJudge(engine, terrain.mountain.graph)
            .judge(player, Dyadic(target), is_number ? Verdict::wins : Verdict::unknown);
    for (std::size_t edge = 0; edge < judged.size(); ++edge) {
      verdicts[terrain.mountain.edges[edge]] = judged[edge];
    }
    return verdicts;
  }
  for (const EdgeIndex edge : terrain.mountain.edges) verdicts[edge] = Verdict::loses;
  const Integer* heap = store.as_nimber(store.add(rest, store.number(target)));
  if (heap == nullptr || !terrain.jungle.graph.is_green()) {
    const bool is_lost = judge_moving_first(engine, picture, player, rest) == Verdict::loses;
    if (is_lost) std::ranges::fill(verdicts, Verdict::loses);
    return verdicts;
  }
  std::ranges::fill(verdicts, Verdict::loses);
  if (const auto size = heap->as_size(verdicts.size())) {
    const auto aim = static_cast<std::uint32_t>(*size);
    for (const EdgeIndex edge : green_cuts_to(engine.guard(), terrain.jungle.graph, aim)) {
      verdicts[terrain.jungle.edges[edge]] = Verdict::wins;
    }
  }
  return verdicts;
}

}  // namespace upstar::hackenbush
