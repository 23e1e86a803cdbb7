#include "values/forms/bounds.hpp"

#include <cstdlib>

namespace upstar::forms {
namespace {

// Both leave slack, so that the few steps taken from a Mark cannot carry or overflow.
constexpr int most_ups = (1 << (ups_bits - 1)) - 8;
constexpr int most_scaled_number = (1 << (31 - ups_bits)) - 8;

// An infinitesimal form G seen by one player, who is taken to be Left. All counts are of ups.
struct Side {
  Marks own;      // her best option is ≥ this many, on each scale
  Marks against;  // the opponent's best option is ≤ this many

  Side swapped() const { return {{-against[0], -against[1]}, {-own[0], -own[1]}}; }

  bool is_at_least_zero() const { return against[0] > 0; }
  bool is_at_least_star() const { return against[1] > 0 && !swapped().is_at_least_zero(); }

  // The greatest n ≥ 0 with G ≥ n↑ (+ *), or -1. For n ≥ 1 Left's only option there is 0, except
  // that ↑* has * as well.
  Mark lead(int star) const {
    const Mark most = against[star] - 1;
    const bool is_answered =
        swapped().is_at_least_zero() || (star == 1 && most == 1 && swapped().is_at_least_star());
    if (most >= 1 && !is_answered) return most;
    return (star == 0 ? is_at_least_zero() : is_at_least_star()) ? 0 : -1;
  }

  // The greatest n with G ≥ n↑ (+ *). For n < 0 Left's option there is n + 1 on the other scale.
  Mark lower(int star) const {
    const Mark ahead = lead(star);
    return ahead >= 0 ? ahead : std::min(against[star] - 1, -swapped().lead(1 - star) - 2);
  }
};

}  // namespace

std::optional<Bounds> leaf_bounds(const Leaf& leaf) {
  const Rational& x = leaf.number;
  if (x.exponent() > fraction_bits || x.numerator().bit_length() > 32 || abs(leaf.ups) > most_ups) {
    return std::nullopt;
  }
  const std::int64_t scaled = x.numerator().word() * (1 << (fraction_bits - x.exponent()));
  if (std::abs(scaled) > most_scaled_number) return std::nullopt;

  const auto centre = static_cast<Mark>(scaled * (1 << ups_bits) + leaf.ups.word());
  Bounds bounds;
  for (const int star : {0, 1}) {
    // It takes two ups to outweigh *, and one for any other nimber.
    const Mark width = leaf.nimber == star ? 0 : (leaf.nimber == 1 - star ? 2 : 1);
    bounds.upper[star] = centre + width;
    bounds.lower[star] = centre - width;
  }
  return bounds;
}

std::optional<IntervalEnd> Reach::interval_end(Player player) const {
  if (player == Player::left) {
    if (left_[0] == nowhere_left) return std::nullopt;
    return IntervalEnd{number_of(left_[0]), ups_of(left_[0]) < 0};
  }
  if (right_[0] == nowhere_right) return std::nullopt;
  return IntervalEnd{number_of(right_[0]), ups_of(right_[0]) > 0};
}

std::optional<Bounds> Reach::bounds() const {
  // In a hot game nobody moves in the point that it is compared with.
  Bounds bounds{{left_[0] + 1, left_[1] + 1}, {right_[0] - 1, right_[1] - 1}};
  if (scaled_number(left_[0]) == scaled_number(right_[0])) {
    const Mark centre = left_[0] - ups_of(left_[0]);
    const Side side{{left_[0] - centre, left_[1] - centre},
                    {right_[0] - centre, right_[1] - centre}};
    for (const int star : {0, 1}) {
      bounds.upper[star] = centre - side.swapped().lower(star);
      bounds.lower[star] = centre + side.lower(star);
    }
  }
  // The two scales never differ by more than two ups, which the slack allows for.
  const bool fits = std::abs(ups_of(bounds.upper[0])) <= most_ups &&
                    std::abs(ups_of(bounds.lower[0])) <= most_ups;
  return fits ? std::optional(bounds) : std::nullopt;
}

}  // namespace upstar::forms
