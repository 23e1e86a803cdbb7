#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "tests/support/naive_loopy.hpp"
#include "tests/support/positions.hpp"

namespace upstar::test {

inline constexpr std::array conventions = {Convention::normal, Convention::misere};

class LoopyPositions : public testing::Test {
 protected:
  static PositionPtr written(const PlainGraph& g) {
    std::vector<WrittenBraces> braces(g.size());
    for (std::size_t node = 0; node < g.size(); ++node) {
      for (const Player player : players) {
        braces[node][player].assign(g[node][player].begin(), g[node][player].end());
      }
    }
    return written_position(braces);
  }

  PlainGraph any_graph(int most_nodes) {
    const int size = random.between(1, most_nodes);
    return random.one_in(2) ? random_graph(random, size) : random_descent(random, size);
  }

  // A small loopy game, perhaps in a sum, a negative, a multiple, an ordinal sum or braces.
  PositionPtr any_position() {
    const PositionPtr g = written(any_graph(4));
    const PositionPtr other =
        random.one_in(2) ? written(any_graph(3)) : random_form(random, engine, 1);
    switch (random.between(0, 6)) {
      case 0:
        return sum_position({g, other});
      case 1:
        return negative_position(sum_position({other, negative_position(g)}));
      case 2:
        return multiple_position(2, g);
      case 3:
        return ordinal_sum_position(other, g);
      case 4:
        return form_position({sum_position({g, other})}, {other});
      default:
        return written(any_graph(8));
    }
  }

  // What its moves span, found with none of the code for loopy games.
  PlainGraph spanned_by(const PositionPtr& g) {
    const auto flat = [&](const PositionPtr& h) { return sum_position(terms_of(engine, *h)); };
    const Positions all = followers(engine, flat(g));
    std::map<Identity, std::size_t> places;
    for (const PositionPtr& each : all) places.emplace(each->identity(engine), places.size());
    PlainGraph graph(all.size());
    for (std::size_t node = 0; node < all.size(); ++node) {
      for (const Player player : players) {
        for (const Move& move : all[node]->moves(engine, player)) {
          graph[node][player].push_back(places.at(flat(move.result)->identity(engine)));
        }
      }
    }
    return graph;
  }

  // Whether the winner, keeping to any of the winning moves, wins against every reply and never
  // meets a position twice.
  bool ends_in_win(const PositionPtr& g, Player winner, Convention convention) {
    seen_.clear();
    return is_won(g, winner, winner, convention);
  }

  Engine engine;
  Guard::Watch watch{engine.guard(), {}};
  Random random{20};

 private:
  bool is_won(const PositionPtr& g, Player mover, Player winner, Convention convention) {
    const auto [entry, is_new] = seen_.try_emplace({g->identity(engine), mover}, g, false);
    if (!is_new) return entry->second.second;
    Moves moves = g->moves(engine, mover);
    if (moves.empty()) {
      return entry->second.second = (mover == winner) == (convention == Convention::misere);
    }
    if (mover == winner) {
      moves = convention == Convention::normal ? winning_moves(engine, *g, mover)
                                               : misere_winning_moves(engine, *g, mover);
    }
    // No finding may rest on what an earlier question left in the tables.
    if (random.one_in(20)) engine.forget();
    return entry->second.second =
               !moves.empty() && std::ranges::all_of(moves, [&](const Move& move) {
                 return is_won(move.result, opponent(mover), winner, convention);
               });
  }

  // False while play from it is still being followed.
  std::map<std::pair<Identity, Player>, std::pair<PositionPtr, bool>> seen_;
};

}  // namespace upstar::test
