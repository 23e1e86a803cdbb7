#pragma once

#include <algorithm>

#include "games/grid/grid.hpp"

// Counts of moves in Domineering, after Breuker, Uiterwijk and van den Herik, and Bullock. They are
// for the player whose dominoes lie `along`, which is south or east.
namespace upstar::boards {

// The squares that a domino lying that way could cover.
template <class Squares>
Squares coverable(const Squares& empty, Direction along) {
  const Squares starts = linked(empty, along);
  return starts | starts.step(along);
}

// The first squares of as many dominoes as fit.
template <class Squares>
Squares packed(const Squares& empty, Direction along) {
  Squares chosen = empty.none();
  for (Squares starts = linked(empty, along); starts;) {
    const Squares leading = starts - starts.step(along);
    chosen = chosen | leading;
    starts = starts - leading - leading.step(along);
  }
  return chosen;
}

// A plan for the player who moves second. She marks out room for herself, such that no move of her
// opponent spoils two marks, and answers each move by using the best mark that is left.
template <class Squares, Direction along>
class Plan {
 public:
  explicit Plan(const Squares& empty)
      : empty_(empty), contested_(coverable(empty, across)), free_(empty) {
    const Squares safe = packed(empty - contested_, along);
    safe_ = safe.count();
    free_ = empty - safe - safe.step(along);
    mark_blocks();
    halves_ = mark_dominoes(linked(free_, along) - linked(contested_, along));
    wholes_ = mark_dominoes(linked(free_, along));
  }

  // The moves that she is sure to make, less the most that he can make.
  int lead() const {
    const int blocks = blocks_ / 2;
    const int dominoes = (halves_ + wholes_ + blocks_ % 2) / 2;
    // She takes whole ones first, so she gets every other one of those too.
    const int covered = 4 * blocks + dominoes + (wholes_ + blocks_ % 2) / 2;
    const int most_replies =
        std::min(packed(empty_, across).count(), (contested_.count() - covered) / 2);
    return safe_ + 2 * blocks + dominoes - most_replies;
  }

 private:
  static constexpr Direction across = along.transposed();

  void mark(const Squares& squares) {
    free_ = free_ - squares - squares.step(across) - squares.step(-across);
  }

  // Two by two, against a wall: a domino on the open side leaves a safe move behind it.
  void mark_blocks() {
    const Squares starts = linked(empty_, along);
    const Squares walled = (starts - (empty_ | empty_.step(-along)).step(across)) |
                           (starts - (empty_ | empty_.step(-along)).step(-across)).step(-across);
    while (const Squares corners = linked(linked(free_, along), across) & walled) {
      const Squares side = corners.first() | corners.first().step(along);
      mark(side | side.step(across));
      ++blocks_;
    }
  }

  int mark_dominoes(Squares starts) {
    int count = 0;
    for (; starts; starts = starts & linked(free_, along)) {
      mark(starts.first() | starts.first().step(along));
      ++count;
    }
    return count;
  }

  Squares empty_;
  Squares contested_;  // he could cover these
  Squares free_;       // may still be marked
  int safe_ = 0;       // dominoes with no contested square
  int halves_ = 0;     // with one
  int wholes_ = 0;     // with two
  int blocks_ = 0;
};

}  // namespace upstar::boards
