#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "games/boards/domineering/strips.hpp"
#include "values/support/guard.hpp"

namespace upstar::boards {

// How many rows a strip may have. Taller strips give closer bounds, but each further square nearly
// doubles the cost of valuing them, so they grow with the work that they are to shorten. They gain
// most on an odd number of rows, where strips of two must leave one row to the opponent.
class StripHeights {
 public:
  // For one more bound on a board of this size.
  unsigned next(const Guard& guard, unsigned rows, unsigned columns) {
    Progress& progress = progress_[rows % 2][columns];
    ++progress.bounds;
    if (std::has_single_bit(progress.bounds + 1)) review(guard, progress, rows % 2 != 0, columns);
    return progress.height;
  }

 private:
  // Too few for an open board, so that valuing a strip never starts another such search.
  static constexpr unsigned most_squares = 30;

  struct Progress {
    std::uint64_t bounds = 0;
    unsigned height = 2;
  };

  // Each time the count of bounds has doubled.
  [[gnu::noinline]] static void review(const Guard& guard, Progress& progress, bool is_odd,
                                       unsigned columns) {
    const auto doublings = static_cast<unsigned>(std::bit_width(progress.bounds));
    // The values of strips cannot be forgotten, as verdicts can.
    const std::uint64_t bytes = (std::uint64_t{64} << 20U) + 64 * progress.bounds;
    const auto allow = [&](unsigned height, unsigned squares) {
      const bool fits = height * columns <= std::min(squares, most_squares);
      if (fits && height > progress.height && guard.can_spare(bytes)) progress.height = height;
    };
    // These numbers of squares were fitted to the times of searches on random boards.
    allow(3, is_odd ? std::max(doublings + 6, 21U) : std::max(doublings + 2, 18U));
    allow(4, doublings + 5);
  }

  std::array<std::array<Progress, Strips::most_columns + 1>, 2> progress_{};
};

}  // namespace upstar::boards
