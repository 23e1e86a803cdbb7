#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "games/grid/narrow_squares.hpp"
#include "games/grid/wide_squares.hpp"
#include "games/search/ruleset.hpp"
#include "values/support/hash.hpp"

// The state of a board game, for NarrowSquares and WideSquares alike.
namespace upstar::boards {

// The squares in play, and any further sets of squares among them, such as each player's pieces.
template <class Squares, std::size_t more_sets = 0>
struct Grid {
  std::conditional_t<std::same_as<Squares, NarrowSquares>, NarrowSets<1 + more_sets>,
                     std::array<Squares, 1 + more_sets>>
      sets;

  decltype(auto) area() const { return sets[0]; }
  // In a game with a set for each player.
  decltype(auto) operator[](Player player) const {
    return player == Player::left ? sets[1] : sets[2];
  }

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

  Grid transposed() const {
    return map([](const Squares& set) { return set.transposed(); });
  }

  // Some of the squares, on the least board that holds them.
  [[gnu::always_inline]] Grid part(const Squares& squares) const {
    const Window window = squares.window();
    return map([&](const Squares& set) { return (set & squares).cropped(window); });
  }

  Grid watched_by(Guard& guard) const {
    return map([&](const Squares& set) { return set.watched_by(guard); });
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
    return sets[more_sets] < other.sets[more_sets];
  }
  std::uint64_t hash() const {
    std::uint64_t hash = area().columns();
#pragma GCC unroll 3
    for (std::size_t index = 0; index <= more_sets; ++index)
      hash = mix(hash ^ sets[index].digest());
    return hash;
  }
  // A cheap number that tells most boards apart, but not a board from its colours swapped.
  std::uint64_t rank() const {
    std::uint64_t rank = area().digest() * 0x9E3779B97F4A7C15ULL;
    if constexpr (more_sets == 2) {
      const std::uint64_t lefts = sets[1].digest();
      const std::uint64_t rights = sets[2].digest();
      rank += (lefts + rights) * 0xC2B2AE3D27D4EB4FULL +
              std::min(lefts, rights) * 0x165667B19E3779F9ULL;
    }
    return rank;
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
Squares empty_in(const Pieces<Squares>& grid) {
  return grid.area() - grid[Player::left] - grid[Player::right];
}

template <class Squares>
Pieces<Squares> colours_swapped(const Pieces<Squares>& grid) {
  return {{grid.area(), grid[Player::right], grid[Player::left]}};
}

// The squares whose neighbour in that direction is in the set too.
template <class Squares>
[[gnu::always_inline]] inline Squares linked(const Squares& squares, Direction direction) {
  return squares & squares.step(-direction);
}

// Links between all the squares that share a side.
template <class Squares>
[[gnu::always_inline]] inline Links<Squares, 2> sides_shared(const Squares& squares) {
  return {linked(squares, east), linked(squares, south)};
}

// The squares that share a side with one of these.
template <class Squares>
[[gnu::always_inline]] inline Squares beside(const Squares& squares) {
  return squares.step(north) | squares.step(south) | squares.step(east) | squares.step(west);
}

// Calls visit(part) for each linked part of the grid that holds one of the seeds.
template <class Squares, std::size_t more_sets, std::size_t count>
void for_each_region(const Grid<Squares, more_sets>& grid, const Squares& seeds,
                     const Links<Squares, count>& links, auto visit) {
  if constexpr (std::same_as<Squares, WideSquares>) {
    // A whole set for each of many small regions would cost the square of the board's size.
    seeds.for_each_region(links, [&](const Region& region) {
      visit(grid.map([&](const WideSquares& set) { return set.within(region); }));
    });
  } else {
    for (Squares unreached = seeds; unreached;) {
      const Squares region = unreached.first().flooded(links);
      unreached = unreached - region;
      visit(grid.part(region));
    }
  }
}

// The reflection of least rank. Choosing by a number rather than by comparing spares the processor
// branches that it cannot predict; a tie costs no more than a second entry in a table.
template <class State>
State least_reflection(const State& part) {
  const State mirrored = part.mirrored();
  const std::array images = {part, mirrored, part.flipped(), mirrored.flipped()};
  const auto tagged = [&](std::size_t index) { return (images[index].rank() & ~3ULL) | index; };
  const State& least = images[static_cast<std::size_t>(
      std::min(std::min(tagged(0), tagged(1)), std::min(tagged(2), tagged(3))) & 3U)];
  // Read set by set: a plain copy would use wide loads, which stall on words just stored.
  return least.map([](const auto& set) { return set; });
}

// One of a part's reflections and rotations, the same for all of them, and upright where that is
// quick. It is marked as negated if its rows were columns.
template <class State>
search::Signed<State> least_image(const State& part) {
  const std::size_t rows = part.area().rows();
  const std::size_t columns = part.area().columns();
  if (columns < rows || !part.area().can_transpose()) return {least_reflection(part)};
  const State turned = least_reflection(part.transposed());
  if (columns > rows) return {turned, true};
  const State unturned = least_reflection(part);
  if (turned.rank() < unturned.rank()) return {turned, true};
  return {unturned};
}

// For games in which the players move alike, in every direction.
template <class Squares>
search::Signed<Pieces<Squares>> least_image_or_negative(const Pieces<Squares>& part) {
  const Pieces<Squares> image = least_image(part).state;
  const Squares& lefts = image[Player::left];
  const Squares& rights = image[Player::right];
  return {{{image.area(), std::min(lefts, rights), std::max(lefts, rights)}}, rights < lefts};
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
