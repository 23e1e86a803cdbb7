#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "games/boards/grid/narrow_squares.hpp"
#include "games/boards/grid/wide_squares.hpp"
#include "games/search/ruleset.hpp"
#include "values/support/hash.hpp"

// The state of a board game, for NarrowSquares and WideSquares alike.
namespace upstar::boards {

// The squares in play, and any further sets of squares among them, such as each player's pieces.
template <class Squares, std::size_t more_sets = 0>
struct Grid {
  std::array<Squares, 1 + more_sets> sets;

  const Squares& area() const { return sets[0]; }
  // In a game with a set for each player.
  const Squares& operator[](Player player) const { return sets[player == Player::left ? 1 : 2]; }

  // The grid of change(set) for each set.
  [[gnu::always_inline]] auto map(auto change) const {
    return map(change, std::make_index_sequence<1 + more_sets>());
  }
  Grid mirrored() const {
    return map([](const Squares& set) { return set.mirrored(); });
  }
  Grid flipped() const {
    return map([](const Squares& set) { return set.flipped(); });
  }

  // If this board has a quick way to exchange rows and columns.
  std::optional<Grid> transposed() const {
    if constexpr (std::same_as<Squares, NarrowSquares>) {
      if (area().can_transpose()) return map([](const Squares& set) { return set.transposed(); });
    }
    return std::nullopt;
  }

  // Some of the squares, on the least board that holds them.
  Grid part(const Squares& squares) const {
    const Window window = squares.window();
    return map([&](const Squares& set) { return (set & squares).cropped(window); });
  }

  std::optional<Grid<NarrowSquares, more_sets>> narrowed() const {
    if (!NarrowSquares::fits(area().rows(), area().columns())) return std::nullopt;
    return map([](const Squares& set) { return set.narrowed(); });
  }

  bool operator==(const Grid&) const = default;
  // For boards of one shape.
  bool operator<(const Grid& other) const {
    for (std::size_t index = 0; index < more_sets; ++index) {
      if (sets[index] != other.sets[index]) return sets[index] < other.sets[index];
    }
    return sets.back() < other.sets.back();
  }
  std::uint64_t hash() const {
    std::uint64_t hash = area().columns();
    for (const Squares& set : sets) hash = mix(hash, set.digest());
    return hash;
  }

 private:
  template <std::size_t... index>
  [[gnu::always_inline]] auto map(auto change, std::index_sequence<index...> /*indices*/) const {
    return Grid<decltype(change(area())), more_sets>{{change(sets[index])...}};
  }
};

// A grid with each player's pieces.
template <class Squares>
using Pieces = Grid<Squares, 2>;

template <class Squares>
Pieces<Squares> pieces_on(const Squares& area, Player player, const Squares& own,
                          const Squares& opposing) {
  if (player == Player::left) return {{area, own, opposing}};
  return {{area, opposing, own}};
}

template <class Squares>
Pieces<Squares> colours_swapped(const Pieces<Squares>& grid) {
  return {{grid.area(), grid[Player::right], grid[Player::left]}};
}

// The squares whose neighbour in that direction is in the set too.
template <class Squares>
Squares linked(const Squares& squares, Direction direction) {
  return squares & squares.step(-direction);
}

// The squares that share a side with one of these.
template <class Squares>
Squares beside(const Squares& squares) {
  return squares.step(north) | squares.step(south) | squares.step(east) | squares.step(west);
}

// Calls visit(part) for each linked part of the grid that holds one of the seeds.
template <class Squares, std::size_t more_sets, std::size_t count>
void for_each_region(const Grid<Squares, more_sets>& grid, Squares seeds,
                     const Links<Squares, count>& links, auto visit) {
  while (seeds) {
    const Squares region = seeds.first().flooded(links);
    seeds = seeds - region;
    visit(grid.part(region));
  }
}

// Calls visit(image, is_transposed) for the reflections and rotations of a part. Those that lie
// on their side are left out where they can be stood up.
template <class State>
void for_each_image(const State& part, auto visit) {
  const auto reflect = [&](const State& image, bool is_transposed) {
    const State mirrored = image.mirrored();
    visit(image, is_transposed);
    visit(mirrored, is_transposed);
    visit(image.flipped(), is_transposed);
    visit(mirrored.flipped(), is_transposed);
  };
  const std::size_t rows = part.area().rows();
  const std::size_t columns = part.area().columns();
  const auto transposed = columns >= rows ? part.transposed() : std::nullopt;
  if (transposed) reflect(*transposed, true);
  if (!transposed || columns == rows) reflect(part, false);
}

// For games in which the players move alike, in every direction.
template <class Squares>
search::Signed<Pieces<Squares>> least_image_or_negative(const Pieces<Squares>& part) {
  search::Least<Pieces<Squares>> least;
  for_each_image(part, [&](const Pieces<Squares>& image, bool /*is_transposed*/) {
    least.offer(image, false);
    least.offer(colours_swapped(image), true);
  });
  return least.get();
}

// Shows `symbols[k]` on the squares of set k, and `elsewhere` on those out of play.
template <std::size_t more_sets>
Board painted(const Grid<WideSquares, more_sets>& grid, char elsewhere, std::string_view symbols) {
  const std::size_t rows = grid.area().rows();
  const std::size_t columns = grid.area().columns();
  Board board{rows, columns, std::string(rows * columns, elsewhere)};
  for (std::size_t index = 0; index <= more_sets; ++index) {
    grid.sets[index].paint(board, symbols[index]);
  }
  return board;
}

// How many steps pieces of that length can take towards the end of a board of one lane.
template <class Squares>
std::int64_t steps_to_the_end(const Squares& fronts, Direction direction, std::int64_t length) {
  const auto last = static_cast<std::int64_t>(fronts.rows() * fronts.columns()) - 1;
  std::int64_t steps = 0;
  std::int64_t count = 0;
  fronts.for_each([&](const Squares& front) {
    const auto at = static_cast<std::int64_t>(front.place().row + front.place().column);
    steps += (direction.down + direction.across > 0 ? last - at : at) - length * count++;
  });
  return steps;
}

}  // namespace upstar::boards
