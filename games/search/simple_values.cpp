#include "games/search/simple_values.hpp"

#include <algorithm>

#include "values/operations.hpp"

namespace upstar::search {
namespace {

// Guesses follow the tree of numbers this far. Few large boards are worth a later-born number, and
// a board worth ↑ would be guessed at for ever.
constexpr int most_guesses = 6;

constexpr std::size_t most_played_subpositions = 500;
constexpr int most_played_ups_or_stars = 32;

}  // namespace

std::optional<Value> simple_value(Store& store, const WinsWith& wins_with) {
  PerPlayer<std::vector<Value>> beaten;  // the guesses found too low, and too high
  for (int count = 0; count < most_guesses; ++count) {
    const Value guess = store.make(beaten.left, beaten.right);
    const Value less_guess = store.negate(guess);
    const bool left_wins = wins_with(Player::left, less_guess);
    const bool right_wins = wins_with(Player::right, less_guess);
    if (!left_wins && !right_wins) return guess;
    if (left_wins && right_wins) {
      const Value less_starred = store.add(less_guess, store.star());
      if (wins_with(Player::left, less_starred) || wins_with(Player::right, less_starred)) break;
      return store.negate(less_starred);
    }
    beaten[left_wins ? Player::left : Player::right].push_back(guess);
  }
  return std::nullopt;
}

Value impartial_value(Store& store, const WinsWith& wins_with) {
  for (int heap = 0;; ++heap) {
    if (!wins_with(Player::left, store.nimber(heap))) return store.nimber(heap);
  }
}

bool is_fit_to_play_out(Store& store, Value rest) {
  const std::vector<Value> all = subpositions(store, rest);
  return all.size() <= most_played_subpositions && std::ranges::all_of(all, [&](Value g) {
           const Leaf* leaf = store.as_leaf(g);
           return leaf == nullptr || abs(leaf->ups) + leaf->nimber <= most_played_ups_or_stars;
         });
}

}  // namespace upstar::search
