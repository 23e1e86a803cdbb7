#include "games/hackenbush/blue_red_search.hpp"

#include <algorithm>
#include <utility>

#include "values/surreal.hpp"

namespace upstar::hackenbush {
namespace {

// Whether the value is strictly better than the target, if the bounds tell.
std::optional<bool> known_to_beat(Player player, const Bounds& known, const Dyadic& target) {
  const Bound& least = known[player];
  if (least.is_strict ? !prefers(player, target, least.at) : prefers(player, least.at, target)) {
    return true;
  }
  if (!prefers(player, known[opponent(player)].at, target)) return false;
  return std::nullopt;
}

void tighten(Player player, Bounds& known, Bound bound) {
  if (prefers(player, bound.at, known[player].at) ||
      (bound.is_strict && bound.at == known[player].at)) {
    known[player] = std::move(bound);
  }
}

Dyadic simplest_within(const Bounds& known) {
  const auto end = [](const Bound& bound) {
    return IntervalEnd{bound.at.to_rational(), !bound.is_strict};
  };
  return Dyadic(*simplest_between(end(known.left), end(known.right)));
}

}  // namespace

class BlueRedSearch::Lease {
 public:
  explicit Lease(BlueRedSearch& search) : search_(search) {
    if (search.benches_in_use_ == search.benches_.size()) search.benches_.emplace_back();
    bench = &search.benches_[search.benches_in_use_++];
  }
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() { --search_.benches_in_use_; }

  Bench* bench;

 private:
  BlueRedSearch& search_;
};

void BlueRedSearch::Bench::find_main_path() {
  BlockIndex main = none;
  is_on_bridges.resize(tree.size());
  for (BlockIndex block = tree.size(); block-- > 0;) {
    const BlockIndex below = tree.below(block);
    is_on_bridges[block] = below == none || (tree.is_single_edge(below) && is_on_bridges[below]);
    if (tree.is_single_edge(block) || !is_on_bridges[block]) continue;
    if (main == none || tree.edges(block).size() >= tree.edges(main).size()) main = block;
  }
  path.clear();
  for (; main != none; main = tree.below(main)) path.push_back(main);
}

bool BlueRedSearch::reaches(Player player, const Graph& graph, const Dyadic& target) {
  std::vector<Question> open;
  Bounds unused;
  const NumberBlock whole{graph, std::vector<Dyadic>(graph.vertex_count)};
  return cut_plainly_reaches(player, whole, none, unused, target, open) ||
         is_any_reached(player, open);
}

Dyadic BlueRedSearch::value(const NumberBlock& block) {
  Bounds& known = bounds_of(block);
  while (known.left.at != known.right.at) {
    const Dyadic guess = simplest_within(known);
    if (!beats(Player::left, block, known, guess)) beats(Player::right, block, known, guess);
  }
  return known.left.at;
}

Bounds& BlueRedSearch::bounds_of(const NumberBlock& block) {
  if (const auto found = table_.find(block)) return **found;
  const std::optional<Dyadic> exact = is_arch(block) ? std::nullopt : redwood_.value(block);
  bounds_.push_back(exact ? Bounds{{*exact}, {*exact}} : surveyor_.bounds(block));
  return *table_.insert(block, &bounds_.back());
}

// The player must win block - target, moving first in one or the other.
bool BlueRedSearch::beats(Player player, const NumberBlock& block, Bounds& known,
                          const Dyadic& target) {
  if (const auto answer = known_to_beat(player, known, target)) return *answer;
  engine_.guard().poll();
  const Player other = opponent(player);
  const std::optional<Dyadic> higher = target.option(other);
  const auto reaches_higher = [&] { return higher && !beats(other, block, known, *higher); };
  // A move in a fraction costs little and leaves a simpler question, so it is tried first.
  if (!target.is_integer() && reaches_higher()) return true;
  // Even its failure may have narrowed the bounds enough.
  if (const auto answer = known_to_beat(player, known, target)) return *answer;
  const bool wins = has_option_reaching(player, block, known, target) || reaches_higher();
  tighten(wins ? player : other, known, {target, wins});
  return wins;
}

bool BlueRedSearch::has_option_reaching(Player player, const NumberBlock& block, Bounds& known,
                                        const Dyadic& target) {
  ++engine_.statistics().positions;
  std::vector<Question> open;
  open.reserve(block.graph.edges.size());
  for (EdgeIndex cut = 0; cut < block.graph.edge_count(); ++cut) {
    if (block.graph.edges[cut].colour != colour_of(player)) continue;
    if (cut_plainly_reaches(player, block, cut, known, target, open)) return true;
  }
  NumberBlock lightened = block;
  for (Dyadic& load : lightened.loads) {
    // Of all the cuts in a load, only the best matters.
    std::optional<Dyadic> option = load.option(player);
    if (!option) continue;
    engine_.guard().poll();
    std::swap(load, *option);
    if (is_plainly_reached(player, lightened, target, open)) return true;
    std::swap(load, *option);
  }
  return is_any_reached(player, open);
}

bool BlueRedSearch::is_any_reached(Player player, const std::vector<Question>& open) {
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(open.size());
  for (const Question& question : open) order.emplace_back(-question.promise, order.size());
  std::ranges::sort(order);
  return std::ranges::any_of(order, [&](const auto& place) {
    const Question& question = open[place.second];
    return !beats(opponent(player), question.block, bounds_of(question.block), question.target);
  });
}

bool BlueRedSearch::is_plainly_reached(Player player, const NumberBlock& block,
                                       const Dyadic& target, std::vector<Question>& open) {
  const auto found = table_.find(block);
  const Bounds known = found ? **found : surveyor_.bounds(block);
  if (const auto falls_short = known_to_beat(opponent(player), known, target)) return !*falls_short;
  const double lead =
      known.left.at.to_double() + known.right.at.to_double() - 2 * target.to_double();
  // Between options that look alike, the smaller is the quicker to search.
  const double promise = (player == Player::left ? lead : -lead) - 0.1 * block.graph.edge_count();
  open.push_back({block, target, promise});
  return false;
}

// What the cut leaves may fall into many blocks. All but the main one are valued exactly.
bool BlueRedSearch::cut_plainly_reaches(Player player, const NumberBlock& block, EdgeIndex cut,
                                        Bounds& known, Dyadic target, std::vector<Question>& open) {
  const Lease lease(*this);
  Bench& bench = *lease.bench;
  const BlockTree& tree = bench.tree;
  bench.tree.assign(engine_.guard(), block.graph, cut);
  bench.loads = block.loads;
  bench.find_main_path();
  settle_side_blocks(block.graph, bench);
  if (bench.path.empty()) {
    tighten(player, known, {bench.loads[ground], true});
    return !prefers(player, target, bench.loads[ground]);
  }
  const BlockIndex main = bench.path.front();
  for (; bench.path.back() != main; bench.path.pop_back()) {
    target += -bench.loads[tree.base(bench.path.back())];
    const Colour bridge = block.graph.edges[tree.edges(bench.path.back()).front()].colour;
    // Whatever a bridge carries, its value has the bridge's sign.
    if (target.sign() != (bridge == Colour::blue ? 1 : -1)) return bridge == colour_of(player);
    target.step_off(bridge);
  }
  target += -bench.loads[tree.base(main)];
  take_loaded(bench.extract(block.graph, tree.base(main), tree.edges(main)), bench.loads,
              bench.inner);
  return is_plainly_reached(player, bench.inner, target, open);
}

void BlueRedSearch::settle_side_blocks(const Graph& graph, Bench& bench) {
  const BlockTree& tree = bench.tree;
  auto next_on_path = bench.path.begin();
  for (BlockIndex block = 0; block < tree.size(); ++block) {
    engine_.guard().poll();
    const Vertex base = tree.base(block);
    if (next_on_path != bench.path.end() && block == *next_on_path) {
      ++next_on_path;
    } else if (tree.is_single_edge(block)) {
      const Edge& edge = graph.edges[tree.edges(block).front()];
      Dyadic load = edge.is_loop() ? Dyadic() : std::move(bench.loads[edge.other_end(base)]);
      load.stand_on(edge.colour);
      bench.loads[base] += std::move(load);
    } else {
      take_loaded(bench.extract(graph, base, tree.edges(block)), bench.loads, bench.inner);
      bench.loads[base] += value(bench.inner);
    }
  }
}

}  // namespace upstar::hackenbush
