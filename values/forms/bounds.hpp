#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "values/player.hpp"
#include "values/surreal.hpp"
#include "values/value.hpp"

// The games x + n↑ are totally ordered, and so are the games x + n↑ + *. Each value records where
// it lies on both scales. That settles most comparisons at once, for hot and small games alike, and
// takes only a few steps to work out from the options.
namespace upstar::forms {

// A point x + n↑ of a scale, packed so that points compare as integers.
using Mark = std::int32_t;

// Indexed by whether the scale has the star.
using Marks = std::array<Mark, 2>;

inline constexpr int ups_bits = 10;
inline constexpr int fraction_bits = 10;

constexpr Mark scaled_number(Mark mark) { return (mark + (1 << (ups_bits - 1))) >> ups_bits; }
constexpr Mark ups_of(Mark mark) { return mark - scaled_number(mark) * (1 << ups_bits); }
inline Rational number_of(Mark mark) {
  return Rational::dyadic(scaled_number(mark), fraction_bits);
}

struct Bounds {
  Marks upper{};  // the least points that are ≥ the game; their number is the Left stop
  Marks lower{};  // the greatest points that are ≤ the game; their number is the Right stop
};

enum class Verdict : std::uint8_t { no, yes, open };

// Negative unless low ≤ high. Combining signs needs one branch for several unpredictable tests.
constexpr std::int64_t gap(Mark low, Mark high) { return std::int64_t{high} - low; }

// Whether some point of a scale lies between them, so that g ≤ h.
inline bool is_separated(const Bounds& g, const Bounds& h) {
  return (gap(g.upper[0], h.lower[0]) & gap(g.upper[1], h.lower[1])) >= 0;
}

// Whether g ≤ h, as far as their bounds tell.
inline Verdict leq_by_bounds(const Bounds& g, const Bounds& h) {
  if ((gap(g.upper[0], h.upper[0]) | gap(g.upper[1], h.upper[1]) | gap(g.lower[0], h.lower[0]) |
       gap(g.lower[1], h.lower[1])) < 0) {
    return Verdict::no;
  }
  return is_separated(g, h) ? Verdict::yes : Verdict::open;
}

// Nothing if the number is too large or too fine, or the ups too many, for a Mark.
std::optional<Bounds> leaf_bounds(const Leaf& leaf);

// The best points that the players can be sure of by moving: all that a form's bounds depend on.
class Reach {
 public:
  void include(Player player, const Bounds& option) {
    for (const int star : {0, 1}) {
      if (player == Player::left) {
        left_[star] = std::max(left_[star], option.lower[star]);
      } else {
        right_[star] = std::min(right_[star], option.upper[star]);
      }
    }
  }

  // Whether some number is ≤ no Left option and ≥ no Right option, so that the form is a number.
  bool admits_number() const {
    if (left_[0] == nowhere_left || right_[0] == nowhere_right) return true;
    const Mark low = scaled_number(left_[0]);
    const Mark high = scaled_number(right_[0]);
    return low < high || (low == high && ups_of(left_[0]) < 0 && ups_of(right_[0]) > 0);
  }

  // One end of the interval of those numbers.
  std::optional<IntervalEnd> interval_end(Player player) const;

  // Equal keys mean equal intervals.
  std::uint64_t interval_key() const {
    return (static_cast<std::uint64_t>(left_[0]) << 32U) | static_cast<std::uint32_t>(right_[0]);
  }

  // For a form that is no number. Nothing if the ups are too many for a Mark.
  std::optional<Bounds> bounds() const;

 private:
  static constexpr Mark nowhere_left = INT32_MIN;
  static constexpr Mark nowhere_right = INT32_MAX;

  Marks left_{nowhere_left, nowhere_left};
  Marks right_{nowhere_right, nowhere_right};
};

}  // namespace upstar::forms
