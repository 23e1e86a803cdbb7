#include "games/shortcuts.hpp"

#include "games/infinite.hpp"

#include <utility>

namespace upstar {
namespace {

// Null if there are none to use.
const Shortcuts* shortcuts_of(Engine& engine, const Position& g) {
  engine.guard().poll();
  return g.is_short() ? g.shortcuts() : nullptr;
}

}  // namespace

PerPlayer<std::vector<Value>> option_values(Engine& engine, const Position& g) {
  g.require_short(engine);
  PerPlayer<std::vector<Value>> values;
  for (const Player player : players) {
    for (const PositionPtr& option : g.options(engine, player)) {
      values[player].push_back(option->value(engine));
    }
  }
  return values;
}

bool wins_moving_first(Engine& engine, const Position& g, Player player, Value rest) {
  if (infinite::is_infinite(g)) return infinite::wins_moving_first(engine, g, player, rest);
  if (const Shortcuts* own = shortcuts_of(engine, g)) {
    if (const std::optional<bool> wins = own->find_win(engine, player, rest)) return *wins;
  }
  Store& store = engine.store();
  return !store.is_as_good(opponent(player), g.value(engine), store.negate(rest));
}

Moves winning_moves_beside(Engine& engine, const Position& g, Player player, Value rest) {
  if (infinite::is_infinite(g)) return infinite::winning_moves(engine, g, player, rest);
  if (const Shortcuts* own = shortcuts_of(engine, g)) {
    if (auto moves = own->find_winning_moves(engine, player, rest)) return *std::move(moves);
  }
  if (!wins_moving_first(engine, g, player, rest)) return {};
  Moves all = g.moves(engine, player);
  // A short game has no draws, so a move wins unless the opponent then does.
  std::erase_if(all, [&](const Move& move) {
    return wins_moving_first(engine, *move.result, opponent(player), rest);
  });
  return all;
}

std::optional<std::size_t> pending_search(Engine& engine, const Position& g) {
  const Shortcuts* own = g.known_value() ? nullptr : shortcuts_of(engine, g);
  return own != nullptr ? own->search_bits(engine) : std::nullopt;
}

std::optional<Integer> as_nim_heap(Engine& engine, const Position& g) {
  const Shortcuts* own = shortcuts_of(engine, g);
  return own != nullptr ? own->nim_heap(engine) : std::nullopt;
}

}  // namespace upstar
