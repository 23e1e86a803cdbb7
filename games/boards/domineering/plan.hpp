#pragma once

#include <algorithm>

#include "games/grid/grid.hpp"

// Counts of moves in Domineering, after Breuker, Uiterwijk and van den Herik, and Bullock. They are
// for the player whose dominoes lie `along`, which is south or east.
namespace upstar::boards {

// The squares of the dominoes that start on these.
template <class Squares>
Squares covered_from(const Squares& starts, Direction along) {
  return starts | starts.step(along);
}

// The squares that a domino lying that way could cover.
template <class Squares>
Squares coverable(const Squares& empty, Direction along) {
  return covered_from(linked(empty, along), along);
}

// The first squares of as many dominoes as fit.
template <class Squares>
Squares packed(const Squares& empty, Direction along) {
  Squares starts = linked(empty, along);
  if constexpr (requires { starts.every_other(along); }) return starts.every_other(along);
  Squares chosen = empty.none();
  while (starts) {
    const Squares leading = starts - starts.step(along);
    chosen = chosen | leading;
    starts = starts - leading - leading.step(along);
  }
  return chosen;
}

// A plan for one player. She marks out room for herself, and answers each move that spoils a mark
// by using the best mark of that kind that is left. A square is contested if he could cover it.
class Plan {
 public:
  template <Direction along, class Squares>
  static Plan on(const Squares& empty);

  // The moves that she is sure to make, less the most that he can make, if he starts.
  int lead() const {
    // An odd block is two dominoes side by side.
    const int blocks = blocks_ / 2;
    const int crowded = crowded_.all + 2 * (blocks_ % 2);
    const int crowded_wholes = crowded_.wholes + 2 * (blocks_ % 2);
    // He spoils one lone domino or two crowded ones, but never the last of both kinds at once.
    const int last = crowded % 3 != 0 && lone_.all % 2 != 0 ? 1 : 0;
    const int dominoes = crowded / 3 + lone_.all / 2 + last;
    const int covered = 4 * blocks + dominoes + crowded_wholes / 3 + lone_.wholes / 2 + slides_ / 2;
    return safe_ + 2 * blocks + dominoes -
           std::min(most_replies_ - 2 * blocks, (contested_ - covered) / 2);
  }

  // The same if she starts, with that move counted.
  int lead_moving_first() const {
    int best = lead();
    const auto consider = [&](int moves, int squares, auto use_up) {
      Plan after = *this;
      use_up(after);
      after.contested_ -= squares;
      best = std::max(best, moves + after.lead());
    };
    if (blocks_ > 0) consider(2, 4, [](Plan& it) { --it.blocks_, it.most_replies_ -= 2; });
    if (crowded_.wholes > 0) consider(1, 2, [](Plan& it) { it.crowded_.use_whole(); });
    if (lone_.wholes > 0) consider(1, 2, [](Plan& it) { it.lone_.use_whole(); });
    if (lone_.all > lone_.wholes) consider(1, 1, [](Plan& it) { --it.lone_.all; });
    return best;
  }

 private:
  // Each has a contested square, and a whole one has two.
  struct Dominoes {
    int all = 0;
    int wholes = 0;

    void use_whole() { --all, --wholes; }
  };

  int contested_ = 0;
  int most_replies_ = 0;  // that fit on the board
  int safe_ = 0;          // dominoes with no contested square
  // Two by two, against a wall: a domino on the open side leaves a safe move behind it. No move
  // spoils two. One that spoils a crowded domino as well leaves another by the wall.
  int blocks_ = 0;
  Dominoes lone_;     // with no mark beside them
  Dominoes crowded_;  // the others
  int slides_ = 0;    // lone squares on to which a safe domino can slide
};

template <Direction along, class Squares>
Plan Plan::on(const Squares& empty) {
  constexpr Direction across = along.transposed();
  const auto flanks = [&](const Squares& set) { return set.step(across) | set.step(-across); };
  const Squares replies = linked(empty, across);
  const Squares contested = covered_from(replies, across);
  const Squares safe = packed(empty - contested, along);
  const Squares safe_squares = covered_from(safe, along);

  const Squares near_blocks = packed(replies - replies.step(across), along);
  Squares marked = covered_from(covered_from(near_blocks, along), across);
  const Squares far_blocks =
      packed(replies - replies.step(-across) - marked - flanks(marked), along);
  marked = marked | covered_from(covered_from(far_blocks, along), across);

  const Squares dominoes = packed(empty - safe_squares - marked, along);
  marked = marked | covered_from(dominoes, along);
  const Squares beside_marks = flanks(marked);
  const Squares crowded = dominoes & (beside_marks | beside_marks.step(-along));
  const Squares wholes = dominoes & linked(contested, along);
  const Squares slides =
      ((safe_squares.step(along) | safe_squares.step(-along)) & contested) - marked - beside_marks;

  Plan plan;
  plan.contested_ = contested.count();
  plan.most_replies_ = packed(empty, across).count();
  plan.safe_ = safe.count();
  plan.blocks_ = (near_blocks | far_blocks).count();
  plan.crowded_ = {crowded.count(), (crowded & wholes).count()};
  plan.lone_ = {(dominoes - crowded).count(), (wholes - crowded).count()};
  plan.slides_ = (slides - slides.step(across)).count();
  return plan;
}

}  // namespace upstar::boards
