#include "games/heaps/partly_solved.hpp"

#include "games/heaps/winning_values.hpp"

namespace upstar::heaps {

std::optional<bool> PartlySolvedPosition::find_win(Engine& engine, Player player,
                                                   Value rest) const {
  // The player wins unless the opponent would have won by moving here.
  const WinningValues for_opponent(engine.store(), opponent(player), rest);
  if (for_opponent.exceptions().empty()) return !for_opponent.contains_almost_all();
  if (for_opponent.depends_only_on_zero()) {
    if (const auto is_zero = is_zero_by_theory()) return !for_opponent.contains(*is_zero ? 0 : 1);
  }
  return !for_opponent.contains(*engine.store().as_nimber(value(engine)));
}

std::optional<Moves> PartlySolvedPosition::find_winning_moves(Engine& engine, Player player,
                                                              Value rest) const {
  const WinningValues wanted(engine.store(), player, rest);
  if (wanted.exceptions().empty()) {
    return wanted.contains_almost_all() ? moves(engine, player) : Moves{};
  }
  if (wanted.depends_only_on_zero() && !wanted.contains_almost_all()) {
    if (auto known = moves_to_zero_by_theory()) return known;
  }
  value(engine);  // one table then holds every option
  Moves all = moves(engine, player);
  std::erase_if(all, [&](const Move& move) {
    return !wanted.contains(*engine.store().as_nimber(move.result->value(engine)));
  });
  return all;
}

}  // namespace upstar::heaps
