#include "games/infinite/infinite_position.hpp"

#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/heaps/winning_values.hpp"
#include "values/support/errors.hpp"

namespace upstar::infinite {

std::string brief_form_of(Engine& engine, const Position& g) {
  constexpr std::size_t most_characters = 60;
  return brief_form(engine, g, Notation::book, most_characters);
}

void InfinitePosition::reject_endless_moves(Engine& engine, Player player) const {
  throw Error(fmt::format(
      "{} has infinitely many moves in {}, so they cannot be listed; winning_moves gives one that "
      "wins, if there is one",
      has_impartial_rules() ? "each player" : name_of(player), brief_form_of(engine, *this)));
}

void require_playable(Engine& engine, const Position& g) {
  if (!is_infinite(g)) return;
  throw Error(fmt::format(
      "{} cannot be played here, as a player may have infinitely many moves to choose from; "
      "instead, winning_moves gives a move that wins",
      brief_form_of(engine, g)));
}

bool wins_by_leaving(Store& store, Player player, const InfiniteValue& g,
                     const InfiniteValue& rest) {
  return !add(store, g, rest).is_won_by_first(store, opponent(player));
}

surreal::End least_winning_number(Store& store, Player player, const InfiniteValue& rest) {
  const Surreal balance = -rest.stop(store, opponent(player));
  return {balance, wins_by_leaving(store, player, {store, balance}, rest)};
}

std::optional<Surreal> option_reaching(Guard& guard, const Surreal& x, Player player,
                                       const surreal::End& least) {
  surreal::Interval between{least, surreal::End{x, true}};
  if (player == Player::right) std::swap(between.low, between.high);
  const std::optional<Surreal> simplest = surreal::simplest_in(guard, between);
  return simplest == x ? std::nullopt : simplest;
}

WinningHeaps winning_heaps(Store& store, Player player, const Surreal& heap,
                           const InfiniteValue& rest) {
  const auto wins = [&](const Surreal& size) {
    return wins_by_leaving(store, player, {store, 0, size}, rest);
  };
  // Beside any other number, one nimber is as good as another.
  if (!rest.number().is_dyadic()) {
    return !heap.is_zero() && wins(0) ? WinningHeaps{{0}, true} : WinningHeaps{};
  }
  const Value plain = *InfiniteValue(store, rest.number(), 0, rest.rest()).as_short(store);
  const heaps::WinningValues values(store, player, plain);
  WinningHeaps found;
  if (values.contains_almost_all()) {
    for (Surreal size; size < heap; size += 1) {
      if (wins(size)) return {{size}, true};
    }
    return found;
  }
  for (const Integer& finite : values.exceptions()) {
    if (rest.heap() + finite < heap) found.sizes.push_back(rest.heap() + finite);
  }
  return found;
}

}  // namespace upstar::infinite
