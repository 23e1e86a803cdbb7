#include "games/puzzles/parity.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "values/support/text.hpp"

namespace upstar {
namespace {

std::string_view parity_of(std::size_t count) { return count % 2 == 0 ? "even" : "odd"; }

std::size_t write_inversions(Working& working, std::vector<int> tiles) {
  std::erase(tiles, 0);
  Step::Layout layout;
  std::size_t total = 0;
  for (auto tile = tiles.begin(); tile != tiles.end(); ++tile) {
    std::vector<int> smaller;
    std::copy_if(tile, tiles.end(), std::back_inserter(smaller),
                 [&](int later) { return later < *tile; });
    total += smaller.size();
    if (!smaller.empty()) {
      layout.items.push_back({fmt::format("{} comes before {}", *tile, fmt::join(smaller, ", "))});
    }
  }
  layout.lead = fmt::format(
      "Read the tiles row by row, and count the inversions: the pairs in which the larger tile "
      "comes first{}",
      total == 0 ? "." : ":");
  layout.closing = total == 0 ? "There is none." : "That is " + counted(total, "inversion") + ".";
  working.lay_out("inversions", std::move(layout));
  return total;
}

}  // namespace

Explanation explain_solvability(Engine& engine, const SlidingPuzzle& puzzle, Notation notation) {
  Working working(engine, notation);
  const std::vector<int>& tiles = puzzle.tiles();
  const auto columns = static_cast<std::size_t>(puzzle.columns());
  const std::size_t inversions = write_inversions(working, tiles);
  const bool is_solvable = puzzle.is_solvable();
  const std::string result = is_solvable ? "true" : "false";
  const std::string_view verdict =
      is_solvable ? "the puzzle can be solved" : "the puzzle cannot be solved";
  if (columns == 1 || columns == tiles.size()) {
    return working.conclude(
        result, fmt::format("In a single line no tile can pass another, so {}.", verdict));
  }
  std::string rule = fmt::format(
      "A slide along a row changes no inversion. A slide up or down takes a tile past {}, ",
      counted(columns - 1, "other"));
  std::string count;
  if (columns % 2 == 1) {
    rule += "so it changes the count by an even number. The count is 0 when the puzzle is solved";
    count = fmt::format("{} is {}", inversions, parity_of(inversions));
  } else {
    const auto after_gap = static_cast<std::size_t>(tiles.end() - std::ranges::find(tiles, 0)) - 1;
    const std::size_t rows_below = after_gap / columns;
    rule +=
        "so it changes the count by an odd number, and moves the gap by one row. The count plus "
        "the "
        "number of rows below the gap therefore stays even or stays odd. It is 0 when the puzzle "
        "is solved";
    count = fmt::format("the gap has {} below it, and {} + {} = {} is {}",
                        counted(rows_below, "row"), inversions, rows_below, inversions + rows_below,
                        parity_of(inversions + rows_below));
  }
  working.step("parity", rule + ", and every arrangement for which it is even can be solved.");
  return working.conclude(result, fmt::format("Here {}, so {}.", count, verdict));
}

}  // namespace upstar
