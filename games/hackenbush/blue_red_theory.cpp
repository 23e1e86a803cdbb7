#include "games/hackenbush/blue_red_theory.hpp"

#include <algorithm>

namespace upstar::hackenbush {

Dyadic stalk_value(const Graph& graph, std::span<const EdgeIndex> edges) {
  Dyadic value;
  for (std::size_t height = edges.size(); height-- > 0;) {
    value.stand_on(graph.edges[edges[height]].colour);
  }
  return value;
}

bool is_arch(const NumberBlock& block) {
  return block.graph.vertex_count == block.graph.edges.size() &&
         std::ranges::all_of(block.loads, &Dyadic::is_zero);
}

std::array<EdgeIndices, 2> arch_stalks(const Graph& arch) {
  const EdgeIndices walk = unbranched_walk(arch);
  const auto differ = [&](EdgeIndex a, EdgeIndex b) {
    return arch.edges[a].colour != arch.edges[b].colour;
  };
  const auto length = std::ssize(walk);
  const auto first_run = std::ranges::adjacent_find(walk, differ) - walk.begin() + 1;
  if (first_run > length) return {walk, {}};
  const auto last_run =
      std::ranges::adjacent_find(walk.rbegin(), walk.rend(), differ) - walk.rbegin() + 1;
  const auto between = length - first_run - last_run;
  return {EdgeIndices(walk.begin(), walk.begin() + first_run + (between + 1) / 2),
          EdgeIndices(walk.rbegin(), walk.rbegin() + last_run + (between + 1) / 2)};
}

Bounds Surveyor::bounds(const NumberBlock& block) {
  if (is_arch(block)) {
    Dyadic value;
    for (const EdgeIndices& stalk : arch_stalks(block.graph))
      value += stalk_value(block.graph, stalk);
    return {{value}, {value}};
  }
  return {bound(block, Player::left), bound(block, Player::right)};
}

Bound Surveyor::bound(const NumberBlock& block, Player player) {
  find_clumps(block.graph, player);
  Bound best{tally(block, player)};
  constexpr int most_rounds = 3;  // later ones seldom gain, and there could be one for each clump
  for (int round = 0; round < most_rounds && doom_worthless_clumps(); ++round) {
    Dyadic sure = tally(block, player);
    if (!prefers(player, best.at, sure)) best = {std::move(sure), true};
  }
  return best;
}

void Surveyor::find_clumps(const Graph& graph, Player player) {
  sets_.reset(graph.vertex_count);
  own_edges_.clear();
  members_.assign(graph.vertex_count, {});
  for (const Edge& edge : graph.edges) {
    if (edge.colour == colour_of(player)) {
      own_edges_.push_back(edge);
    } else {
      sets_.merge(edge.from, edge.to);
      ++members_[edge.from].hostile_edges;
    }
  }
  for (Vertex vertex = 0; vertex < members_.size(); ++vertex)
    members_[vertex].leader = sets_.find(vertex);
}

Dyadic Surveyor::tally(const NumberBlock& block, Player player) {
  const int gain = player == Player::left ? 1 : -1;
  sets_.reset(members_.size());
  for (const Edge& edge : own_edges_) sets_.merge(edge.from, edge.to);
  Dyadic sure;
  std::int64_t moves = 0;
  for (Vertex vertex = 0; vertex < members_.size(); ++vertex) {
    Member& clump = clump_of(vertex);
    if (clump.is_doomed) continue;
    moves -= members_[vertex].hostile_edges;
    clump.worth -= members_[vertex].hostile_edges;
    const Dyadic& load = block.loads[vertex];
    if (load.sign() == -gain || (load.sign() == gain && sets_.find(vertex) == ground)) {
      sure += load;
      clump.worth += gain * load.to_double();
    }
  }
  for (const Edge& edge : own_edges_) {
    if (sets_.find(edge.from) != ground) continue;
    ++moves;
    ++clump_of(edge.from).worth;
    if (members_[edge.from].leader != members_[edge.to].leader) ++clump_of(edge.to).worth;
  }
  sure += Dyadic(gain * moves);
  return sure;
}

bool Surveyor::doom_worthless_clumps() {
  bool is_any = false;
  for (Vertex vertex = 1; vertex < members_.size(); ++vertex) {
    Member& clump = members_[vertex];
    if (clump.leader == vertex && !clump.is_doomed && clump.worth <= 0)
      clump.is_doomed = is_any = true;
    clump.worth = 0;
  }
  std::erase_if(own_edges_, [&](const Edge& edge) {
    return clump_of(edge.from).is_doomed || clump_of(edge.to).is_doomed;
  });
  return is_any;
}

}  // namespace upstar::hackenbush
