#pragma once

#include <array>

#include "games/boards/domineering/plan.hpp"

namespace upstar::boards {

// A quick guess at the worth of each of Left's moves, from the squares round it. The weights were
// fitted to the sizes of searches on random boards.
template <class Squares>
class MoveGuesses {
 public:
  static constexpr int worth_of_a_move = 40;

  explicit MoveGuesses(const Squares& empty) {
    const Squares moves = linked(empty, south);
    const Squares replies = linked(empty, east);
    const Squares contested = covered_from(replies, east);
    const Squares west_ends = replies - replies.step(east);
    const Squares east_ends = contested - replies;
    const Squares guards = west_ends.step(east) | east_ends.step(west);
    const Squares safe = empty - contested;
    const Squares ends_by_safe = (west_ends | east_ends) & (safe.step(north) | safe.step(south));
    const Squares below_tops = (moves - moves.step(south)).step(south);
    const Squares above_bottoms = moves - moves.step(north);
    by_square_ = {{
        // The square is open to Right in one way or two, and he cannot do without it.
        {replies, 18},
        {replies.step(east), 18},
        {packed(empty, east).step(east) | replies.every_other(west), 12},
        // It cuts him off from its neighbour, or is where he could do the same.
        {guards, 10},
        {ends_by_safe.step(east) | ends_by_safe.step(west), 12},
        {coverable(below_tops, east) | coverable(above_bottoms, east), 8},
    }};
    by_start_ = {{
        // The move leaves a safe one on either side.
        {linked(west_ends, south).step(east), 22},
        {linked(east_ends, south).step(west), 22},
        // It costs Left no second move, and strands no square.
        {moves.every_other(south) | moves.every_other(north), 24},
        {below_tops | above_bottoms.step(north), -10},
        {moves.step(south), -4},
        {moves.step(north), -4},
    }};
  }

  // For the domino whose upper square this is.
  int worth_of(const Squares& start) const {
    const Squares below = start.step(south);
    int worth = 0;
    for (const auto& [squares, weight] : by_square_) {
      worth += weight * ((squares & start ? 1 : 0) + (squares & below ? 1 : 0));
    }
    for (const auto& [squares, weight] : by_start_) worth += weight * (squares & start ? 1 : 0);
    return worth;
  }

 private:
  struct Feature {
    Squares squares;
    int weight = 0;
  };

  std::array<Feature, 6> by_square_;
  std::array<Feature, 6> by_start_;
};

}  // namespace upstar::boards
