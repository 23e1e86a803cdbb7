#include "tests/support/naive_loopy.hpp"

#include <algorithm>

namespace upstar::test {
namespace {

using Pair = std::pair<std::size_t, std::size_t>;

}  // namespace

PlainGraph random_graph(Random& random, int size, int most_options) {
  PlainGraph graph(size);
  for (auto& node : graph) {
    for (const Player player : players) {
      for (int count = random.between(0, most_options); count > 0; --count) {
        node[player].push_back(random.between(0, size - 1));
      }
    }
  }
  return graph;
}

PlainGraph random_descent(Random& random, int size) {
  PlainGraph graph(size);
  for (int node = 0; node + 1 < size; ++node) {
    for (const Player player : players) {
      for (int count = random.one_in(8) ? 0 : random.between(1, 2); count > 0; --count) {
        const int first = random.one_in(4) ? std::max(0, node - 3) : node + 1;
        graph[node][player].push_back(random.between(first, std::min(size - 1, first + 3)));
      }
    }
  }
  return graph;
}

PlainGraph starting_at(const PlainGraph& g, std::size_t node) {
  return reachable(node, [&](std::size_t at, Player player) { return g[at][player]; });
}

PlainGraph plain_sum(const PlainGraph& g, const PlainGraph& h) {
  return reachable(Pair(), [&](Pair at, Player player) {
    std::vector<Pair> all;
    for (const std::size_t option : g[at.first][player]) all.emplace_back(option, at.second);
    for (const std::size_t option : h[at.second][player]) all.emplace_back(at.first, option);
    return all;
  });
}

PlainGraph plain_negative(const PlainGraph& g) {
  return reachable(std::size_t{0},
                   [&](std::size_t at, Player player) { return g[at][opponent(player)]; });
}

PlainGraph plain_ordinal_sum(const PlainGraph& base, const PlainGraph& branch) {
  constexpr std::size_t gone = SIZE_MAX;
  return reachable(Pair(), [&](Pair at, Player player) {
    std::vector<Pair> all;
    for (const std::size_t option : base[at.first][player]) all.emplace_back(option, gone);
    if (at.second == gone) return all;
    for (const std::size_t option : branch[at.second][player]) all.emplace_back(at.first, option);
    return all;
  });
}

int moves_to_win(const PlainGraph& g, Player winner, Player starter, bool is_misere) {
  std::vector<PerPlayer<bool>> wins(g.size());
  for (int moves = 0;; ++moves) {
    const std::vector<PerPlayer<bool>> sooner = wins;
    for (std::size_t node = 0; node < g.size(); ++node) {
      for (const Player mover : players) {
        const auto is_won = [&](std::size_t option) { return sooner[option][opponent(mover)]; };
        const std::vector<std::size_t>& options = g[node][mover];
        wins[node][mover] = options.empty()   ? (mover == winner) == is_misere
                            : mover == winner ? std::ranges::any_of(options, is_won)
                                              : std::ranges::all_of(options, is_won);
      }
    }
    if (wins[0][starter]) return moves;
    if (wins == sooner) return -1;
  }
}

loopy::Outcome plain_outcome(const PlainGraph& g, bool is_misere) {
  const auto result = [&](Player starter) {
    if (moves_to_win(g, starter, starter, is_misere) >= 0) return loopy::Result::win;
    return moves_to_win(g, opponent(starter), starter, is_misere) >= 0 ? loopy::Result::loss
                                                                       : loopy::Result::draw;
  };
  return {{result(Player::left), result(Player::right)}};
}

bool is_plain_stopper(const PlainGraph& g) {
  // Whether play can last for so many more moves. Past two for each node, it has gone round.
  std::vector<PerPlayer<bool>> lasts(g.size(), {true, true});
  for (std::size_t moves = 0; moves < 2 * g.size(); ++moves) {
    for (std::size_t node = 0; node < g.size(); ++node) {
      for (const Player mover : players) {
        lasts[node][mover] = std::ranges::any_of(
            g[node][mover], [&](std::size_t option) { return lasts[option][opponent(mover)]; });
      }
    }
  }
  return std::ranges::count(lasts, PerPlayer<bool>{}) == std::ssize(lasts);
}

bool is_at_least(const PlainGraph& g, const PlainGraph& h, Player favoured) {
  // `safe` shrinks to the pairs from which Left can force a win or a return to one of them.
  using Truths = std::vector<PerPlayer<bool>>;
  const std::size_t width = h.size();
  for (Truths safe(g.size() * width, {true, true});;) {
    Truths forced(safe.size());
    const Truths& after_g = favoured == Player::left ? safe : forced;
    const Truths& after_h = favoured == Player::left ? forced : safe;
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (std::size_t pair = safe.size(); pair-- > 0;) {
        for (const Player mover : players) {
          const Player next = opponent(mover);
          PerPlayer<bool> has_move_good_for;
          const auto note = [&](bool suits_left) {
            has_move_good_for[suits_left ? Player::left : Player::right] = true;
          };
          for (const auto a : g[pair / width][mover]) note(after_g[a * width + pair % width][next]);
          for (const auto b : h[pair % width][next]) note(after_h[pair / width * width + b][next]);
          const bool is_forced = has_move_good_for[mover] == (mover == Player::left);
          has_grown |= is_forced != forced[pair][mover];
          forced[pair][mover] = is_forced;
        }
      }
    }
    if (forced == safe) return safe[0].right;
    safe = forced;
  }
}

bool is_equivalent(const PlainGraph& g, const PlainGraph& h, Player favoured) {
  return is_at_least(g, h, favoured) && is_at_least(h, g, favoured);
}

loopy::Graph filled_from(const PlainGraph& g) {
  loopy::Graph graph;
  for (const auto& node : g) {
    PerPlayer<std::vector<loopy::Node>> options;
    for (const Player player : players) {
      for (const auto option : node[player])
        options[player].push_back(static_cast<loopy::Node>(option));
    }
    graph.add(options.left, options.right);
  }
  return graph;
}

PlainGraph graph_of(Store& store, loopy::Form g) {
  return reachable(g, [&](loopy::Form at, Player player) { return options(store, at, player); });
}

}  // namespace upstar::test
