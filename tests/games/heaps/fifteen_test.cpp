#include "games/puzzles/fifteen.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <numeric>

#include "values/support/errors.hpp"

namespace upstar {
namespace {

using Tiles = std::vector<int>;

SlidingPuzzle puzzle_of(const Tiles& tiles, int columns) {
  std::vector<std::vector<Integer>> rows;
  for (auto row = tiles.begin(); row != tiles.end(); row += columns) {
    rows.emplace_back(row, row + columns);
  }
  return SlidingPuzzle(rows);
}

// Whether the tile was next to the gap, and so has slid.
bool slide_tile(Tiles& tiles, int columns, int tile) {
  const auto from = std::ranges::find(tiles, tile) - tiles.begin();
  const auto gap = std::ranges::find(tiles, 0) - tiles.begin();
  if (std::abs(from / columns - gap / columns) + std::abs(from % columns - gap % columns) != 1) {
    return false;
  }
  std::swap(tiles[from], tiles[gap]);
  return true;
}

std::map<Tiles, std::size_t> distances_from(const Tiles& goal, int columns) {
  std::map<Tiles, std::size_t> distances{{goal, 0}};
  for (std::deque<Tiles> queue{goal}; !queue.empty(); queue.pop_front()) {
    for (const int tile : goal) {
      Tiles next = queue.front();
      if (slide_tile(next, columns, tile) &&
          distances.try_emplace(next, distances[queue.front()] + 1).second) {
        queue.push_back(next);
      }
    }
  }
  return distances;
}

TEST(SlidingPuzzle, AgreesWithBreadthFirstSearch) {
  Guard guard;
  for (const auto& [rows, columns] : {std::pair{1, 1}, {1, 4}, {4, 1}, {2, 2}, {2, 3}, {3, 2}}) {
    Tiles tiles(static_cast<std::size_t>(rows) * columns);
    std::iota(tiles.begin(), tiles.end(), 0);
    Tiles goal = tiles;
    std::ranges::rotate(goal, goal.begin() + 1);
    const auto distances = distances_from(goal, columns);
    do {
      const SlidingPuzzle puzzle = puzzle_of(tiles, columns);
      ASSERT_EQ(puzzle.is_solvable(), distances.contains(tiles));
      if (!puzzle.is_solvable()) continue;
      const Tiles solution = puzzle.solution(guard);
      ASSERT_EQ(solution.size(), distances.at(tiles));
      Tiles played = tiles;
      for (const int tile : solution) ASSERT_TRUE(slide_tile(played, columns, tile));
      ASSERT_EQ(played, goal);
    } while (std::ranges::next_permutation(tiles).found);
  }
}

TEST(SlidingPuzzle, AHardSearchCanBeInterrupted) {
  Guard guard;
  const SlidingPuzzle puzzle = puzzle_of({0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1}, 4);
  guard.interrupt_after(10'000);
  EXPECT_THROW(puzzle.solution(guard), Interrupted);
}

}  // namespace
}  // namespace upstar
