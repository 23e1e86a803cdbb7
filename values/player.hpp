#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace upstar {

enum class Player : std::uint8_t { left, right };

inline constexpr std::array players = {Player::left, Player::right};

constexpr Player opponent(Player player) {
  return player == Player::left ? Player::right : Player::left;
}

constexpr std::string_view name_of(Player player) {
  return player == Player::left ? "Left" : "Right";
}

// One thing for each player.
template <class Thing>
struct PerPlayer {
  Thing left{};
  Thing right{};

  constexpr Thing& operator[](Player player) { return player == Player::left ? left : right; }
  constexpr const Thing& operator[](Player player) const {
    return player == Player::left ? left : right;
  }
  bool operator==(const PerPlayer&) const = default;
};

// Who wins: Left or Right whoever starts, the next player to move, or the previous one.
enum class Outcome : std::uint8_t { left, right, next, previous };

constexpr Outcome outcome_of(bool left_wins_first, bool right_wins_first) {
  if (left_wins_first) return right_wins_first ? Outcome::next : Outcome::left;
  return right_wins_first ? Outcome::right : Outcome::previous;
}

constexpr bool wins_moving_first(Player player, Outcome outcome) {
  return outcome == Outcome::next ||
         outcome == (player == Player::left ? Outcome::left : Outcome::right);
}

constexpr std::string_view letter_of(Outcome outcome) {
  return std::array{"L", "R", "N", "P"}[static_cast<std::size_t>(outcome)];
}

constexpr std::string_view in_words(Outcome outcome) {
  return std::array{"Left wins, whoever starts", "Right wins, whoever starts",
                    "the first player wins",
                    "the second player wins"}[static_cast<std::size_t>(outcome)];
}

// How G stands to H. Listed like the outcomes of G - H that they amount to.
enum class Relation : std::uint8_t { greater, less, confused, equal };

constexpr Relation relation_of(Outcome of_difference) {
  return static_cast<Relation>(of_difference);
}

constexpr std::string_view symbol_of(Relation relation) {
  return std::array{">", "<", "||", "="}[static_cast<std::size_t>(relation)];
}

}  // namespace upstar
