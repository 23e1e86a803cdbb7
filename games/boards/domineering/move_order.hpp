#pragma once

#include <array>
#include <cstdint>

#include "games/boards/domineering/plan.hpp"

namespace upstar::boards {

// A quick guess at the worth of each of Left's moves, from the squares round it. The weights were
// fitted to the sizes of searches on random boards.
template <class Squares>
class MoveGuesses {
 public:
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
    // The square is open to Right in one way or two, and he cannot do without it.
    add(by_square_, replies, 18);
    add(by_square_, replies.step(east), 18);
    add(by_square_, packed(empty, east).step(east) | replies.every_other(west), 12);
    // It cuts him off from its neighbour, or is where he could do the same.
    add(by_square_, guards, 10);
    add(by_square_, ends_by_safe.step(east) | ends_by_safe.step(west), 12);
    add(by_square_, coverable(below_tops, east) | coverable(above_bottoms, east), 8);
    // The move leaves a safe one on either side.
    add(by_start_, linked(west_ends, south).step(east), 22);
    add(by_start_, linked(east_ends, south).step(west), 22);
    // It costs Left no second move, and strands no square.
    add(by_start_, moves.every_other(south) | moves.every_other(north), 24);
    add(by_start_, moves - (below_tops | above_bottoms.step(north)), 10);
    add(by_start_, moves - moves.step(south), 4);
    add(by_start_, moves - moves.step(north), 4);
  }

  // For the domino on these two squares, the upper one first.
  int worth_of(unsigned start, unsigned below) const {
    constexpr int usual_by_start = 18;
    return at(by_square_, start) + at(by_square_, below) + at(by_start_, start) - usual_by_start;
  }

 private:
  // A byte for each square, so that a weight is added to eight at once.
  using Weights = std::array<std::uint64_t, Squares::most_squares / 8>;

  static constexpr auto bits_as_bytes = [] {
    std::array<std::uint64_t, 256> words{};
    for (unsigned bits = 1; bits < words.size(); ++bits) {
      words[bits] = (words[bits / 2] << 8U) | (bits % 2);
    }
    return words;
  }();

  static void add(Weights& weights, const Squares& squares, unsigned weight) {
#pragma GCC unroll 8
    for (unsigned word = 0; word < weights.size(); ++word) {
      weights[word] += weight * bits_as_bytes[squares.byte(word)];
    }
  }
  static int at(const Weights& weights, unsigned square) {
    return static_cast<std::uint8_t>(weights[square / 8] >> (square % 8 * 8));
  }

  Weights by_square_{};
  Weights by_start_{};
};

}  // namespace upstar::boards
