#include "games/puzzles/fifteen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "values/notation.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

// Iterative-deepening A*. Each tile must cover its distance from home; and of the tiles in their
// home row, all but a longest rising run must step out of it and back. The same holds for columns.
class SlideSearch {
 public:
  SlideSearch(Guard& guard, std::vector<int> tiles, int columns)
      : guard_(guard), tiles_(std::move(tiles)), columns_(columns) {
    for (int square = 0; square < size(); ++square) {
      places_.push_back({square / columns_, square % columns_ + side});
    }
    for (std::size_t code = 0; code < detours_.size(); ++code) detours_[code] = detour_of(code);
  }

  std::vector<int> solve() && {
    int estimate = 0;
    for (int square = 0; square < size(); ++square) {
      if (tiles_[square] != 0) estimate += toggle(tiles_[square], square, 1);
    }
    const auto gap = static_cast<int>(std::ranges::find(tiles_, 0) - tiles_.begin());
    // All solutions have the parity of the estimate.
    for (int allowed = estimate; !search(gap, -1, estimate, allowed);) allowed += 2;
    return std::move(slid_);
  }

 private:
  static constexpr int side = SlidingPuzzle::longest_side;
  static constexpr int code_bits = 3;
  using Place = std::array<int, 2>;  // the two lines through a square: rows first, then columns

  int size() const { return static_cast<int>(tiles_.size()); }

  // A line's code has, for each of its squares, the place from 1 where that tile belongs in the
  // line, or 0 if it belongs elsewhere.
  static std::uint8_t detour_of(std::size_t code) {
    std::array<int, 1U << code_bits> longest_up_to{};
    int tiles = 0;
    for (; code != 0; code >>= code_bits) {
      const std::size_t home = code % longest_up_to.size();
      if (home == 0) continue;
      ++tiles;
      for (std::size_t above = home; above < longest_up_to.size(); ++above) {
        longest_up_to[above] = std::max(longest_up_to[above], longest_up_to[home - 1] + 1);
      }
    }
    return static_cast<std::uint8_t>(2 * (tiles - longest_up_to.back()));
  }

  // Puts a tile on a square (+1) or lifts it (-1), and returns the change in the estimate.
  int toggle(int tile, int square, int sign) {
    const Place& at = places_[square];
    const Place& home = places_[tile - 1];
    int change = sign * (std::abs(at[0] - home[0]) + std::abs(at[1] - home[1]));
    for (const int axis : {0, 1}) {
      if (at[axis] != home[axis]) continue;
      int& code = codes_[at[axis]];
      change -= detours_[code];
      code ^= (home[1 - axis] % side + 1) << (at[1 - axis] % side * code_bits);
      change += detours_[code];
    }
    return change;
  }

  int slide(int from, int to) {
    std::swap(tiles_[from], tiles_[to]);
    const int lifted = toggle(tiles_[to], from, -1);
    return lifted + toggle(tiles_[to], to, 1);
  }

  bool search(int gap, int previous_gap, int estimate, int allowed) {
    if (estimate == 0) return true;
    guard_.poll();
    const int column = places_[gap][1] - side;
    for (const int from : {gap - columns_, column > 0 ? gap - 1 : -1,
                           column + 1 < columns_ ? gap + 1 : -1, gap + columns_}) {
      if (from < 0 || from >= size() || from == previous_gap) continue;
      slid_.push_back(tiles_[from]);
      const int next = estimate + slide(from, gap);
      if (next < allowed && search(from, gap, next, allowed - 1)) return true;
      slide(gap, from);
      slid_.pop_back();
    }
    return false;
  }

  Guard& guard_;
  std::vector<int> tiles_;
  int columns_;
  std::vector<Place> places_;
  std::array<int, std::size_t{2} * side> codes_{};
  std::array<std::uint8_t, 1U << (side * code_bits)> detours_{};
  std::vector<int> slid_;
};

}  // namespace

SlidingPuzzle::SlidingPuzzle(const std::vector<std::vector<Integer>>& rows) {
  if (rows.empty() || rows.front().empty()) throw Error("the puzzle has no squares");
  const std::size_t width = rows.front().size();
  if (rows.size() > longest_side || width > longest_side) {
    throw Error(
        fmt::format("the puzzle has {} rows and {} columns, and may have at most {} of each",
                    rows.size(), width, longest_side));
  }
  columns_ = static_cast<int>(width);
  const std::size_t largest = rows.size() * width - 1;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].size() != width) {
      throw Error(fmt::format("row {} of the puzzle has length {}, but row 1 has length {}",
                              row + 1, rows[row].size(), width));
    }
    for (std::size_t column = 0; column < width; ++column) {
      const auto tile = rows[row][column].as_size(largest);
      if (!tile || std::ranges::count(tiles_, static_cast<int>(*tile)) != 0) {
        throw Error(fmt::format(
            "row {}, column {} of the puzzle has {}{}; it needs each of 0 to {} once", row + 1,
            column + 1, shortened(rows[row][column].to_string(), 60, Notation::ascii),
            tile ? " again" : "", largest));
      }
      tiles_.push_back(static_cast<int>(*tile));
    }
  }
}

bool SlidingPuzzle::is_solvable() const {
  const auto size = static_cast<int>(tiles_.size());
  int inversions = 0;
  int rows_below_gap = 0;
  for (int square = 0; square < size; ++square) {
    if (tiles_[square] == 0) rows_below_gap = (size - 1 - square) / columns_;
    for (int later = square + 1; later < size; ++later) {
      if (tiles_[later] != 0 && tiles_[later] < tiles_[square]) ++inversions;
    }
  }
  // In a single line no tile can pass another. Elsewhere, sliding up or down passes columns - 1.
  if (columns_ == 1 || columns_ == size) return inversions == 0;
  return (inversions + rows_below_gap * (columns_ - 1)) % 2 == 0;
}

std::vector<int> SlidingPuzzle::solution(Guard& guard) const {
  if (!is_solvable()) {
    throw Error("this puzzle cannot be solved: no sliding puts its tiles in order");
  }
  return SlideSearch(guard, tiles_, columns_).solve();
}

}  // namespace upstar
