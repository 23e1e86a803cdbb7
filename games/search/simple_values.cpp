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

bool wins_beside(Store& store, Player player, Value g, Value rest) {
  // Comparing is much cheaper than adding.
  return !store.is_as_good(player, store.negate(g), rest);
}

bool wins_beside_nimber(Store& store, Player player, Value rest,
                        const std::function<bool(unsigned)>& is_nimber) {
  // Beside all nimbers beyond those in the rest, the winner is the same: they are remote stars.
  std::size_t largest = 0;
  for (const Value g : subpositions(store, rest)) {
    if (const Leaf* leaf = store.as_leaf(g)) {
      largest = std::max(largest, leaf->nimber.as_size().value_or(0));
    }
  }
  const auto remote = static_cast<unsigned>(largest | 1U) + 1;
  const bool wins_mostly = wins_beside(store, player, store.nimber(remote), rest);
  for (unsigned n = 0; n < remote; ++n) {
    if (wins_beside(store, player, store.nimber(n), rest) != wins_mostly && is_nimber(n)) {
      return !wins_mostly;
    }
  }
  return wins_mostly;
}

bool is_fit_to_play_out(Store& store, Value rest) {
  const std::vector<Value> all = subpositions(store, rest);
  return all.size() <= most_played_subpositions && std::ranges::all_of(all, [&](Value g) {
           const Leaf* leaf = store.as_leaf(g);
           return leaf == nullptr || abs(leaf->ups) + leaf->nimber <= most_played_ups_or_stars;
         });
}

}  // namespace upstar::search
