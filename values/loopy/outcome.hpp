#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "values/player.hpp"

namespace upstar::loopy {

// How best play ends for the player who is to move.
enum class Result : std::uint8_t { loss, draw, win };

// One of the nine outcomes.
struct Outcome {
  PerPlayer<Result> moving_first;

  bool operator==(const Outcome&) const = default;
};

constexpr Outcome widened(upstar::Outcome outcome) {
  const auto result = [&](Player player) {
    return wins_moving_first(player, outcome) ? Result::win : Result::loss;
  };
  return {{result(Player::left), result(Player::right)}};
}

// From 0 to 8.
constexpr std::size_t index_of(Outcome outcome) {
  return 3 * static_cast<std::size_t>(outcome.moving_first.left) +
         static_cast<std::size_t>(outcome.moving_first.right);
}

constexpr std::string_view letter_of(Outcome outcome) {
  return std::array{"P", "PCheck", "R", "PHat", "D", "NCheck", "L", "NHat", "N"}[index_of(outcome)];
}

constexpr std::string_view in_words(Outcome outcome) {
  return std::array{
      "the second player wins",       "Right wins if Left starts, and otherwise it is a draw",
      "Right wins, whoever starts",   "Left wins if Right starts, and otherwise it is a draw",
      "it is a draw, whoever starts", "Right wins if he starts, and otherwise it is a draw",
      "Left wins, whoever starts",    "Left wins if she starts, and otherwise it is a draw",
      "the first player wins"}[index_of(outcome)];
}

}  // namespace upstar::loopy
