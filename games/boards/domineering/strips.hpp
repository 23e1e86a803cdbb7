#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "games/engine.hpp"
#include "games/grid/narrow_squares.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::boards {

// By the solver.
Value domineering_value(Engine& engine, NarrowSquares empty);

// Bounds for Left from the values of strips. A cut between two rows takes moves from her alone, so
// the board is worth at least the sum of its strips, and strips of a few rows recur so often that
// each can be valued. Their thermographs mostly settle who wins that sum.
class Strips {
 public:
  static constexpr std::size_t most_rows = 32;
  static constexpr std::size_t most_columns = 16;
  static constexpr unsigned most_height = 4;
  // Stops are counted in these parts of a move, and rounded down.
  static constexpr int unit = 64;

  // A value that may be added to the strips, by its place in a table.
  using Term = std::uint32_t;

  struct Bound {
    int margin;  // if it is positive, Left wins
    int mean;
  };

  explicit Strips(Engine& engine);

  [[gnu::noinline]] Term term_of(Value g);
  // The greatest integer that is at most the term's value, or one too low to be made up for.
  int floor_of(Term term) const { return terms_[term].floor; }

  // For the board with these rows of empty squares, plus the rest. No strip has more rows than
  // `height`, which is from 2 to most_height.
  Bound bound(std::span<const std::uint32_t> rows, unsigned height, Term rest, Player starter);

 private:
  // The temperatures 0, ¼ and so on, and then one at which all is frozen.
  static constexpr std::size_t level_count = 8;
  using Levels = std::array<std::int16_t, level_count>;

  struct Summary {
    Levels right_stops;
    Levels gains;  // from the Right stop to the Left
    Value value;
    int floor;
  };

  struct Strip {
    Term term = 0;  // 0 until it has been valued
    int mean = 0;
  };

  // The rows of a strip, in fields of most_columns bits.
  using Rows = std::uint64_t;
  static Rows stacked(Rows rows, std::uint32_t row) { return (rows << most_columns) | row; }

  // Strips of two rows up to this length are found without hashing.
  static constexpr unsigned most_indexed = 9;

  Strip strip(std::uint32_t top, std::uint32_t bottom) {
    if ((top | bottom) >> most_indexed != 0) return large_strip(stacked(bottom, top));
    Strip& known = short_strips_[(top << most_indexed) | bottom];
    return known.term != 0 ? known : known = evaluate(stacked(bottom, top));
  }
  Strip large_strip(Rows rows) {
    const Strip* known = large_strips_.peek(rows);
    return known != nullptr ? *known : add_large_strip(rows);
  }
  [[gnu::noinline]] Strip add_large_strip(Rows rows);
  [[gnu::noinline]] Strip evaluate(Rows rows);
  Summary summary_of(Value g);
  [[gnu::noinline]] bool wins_sum(std::span<const Term> terms, Player starter);

  Engine& engine_;
  Store& store_;
  std::vector<Summary> terms_;
  FlatTable<Value, Term> term_by_value_;
  LargeArray<Strip> short_strips_;
  FlatTable<Rows, Strip> large_strips_;
};

}  // namespace upstar::boards
