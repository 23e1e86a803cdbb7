#include "lang/play/strategy.hpp"

#include <algorithm>

#include "games/analysis.hpp"

namespace upstar {

std::optional<Move> winning_move(Engine& engine, const Position& g, Player player,
                                 Convention convention) {
  Moves moves = convention == Convention::normal ? winning_moves(engine, g, player)
                                                 : misere_winning_moves(engine, g, player);
  if (moves.empty()) return std::nullopt;
  return std::move(moves.front());
}

std::optional<Move> computer_move(Engine& engine, const Position& g, Player player,
                                  Convention convention) {
  if (std::optional<Move> move = winning_move(engine, g, player, convention)) return move;

  constexpr std::size_t most_weighed = 20;
  Moves moves = drawing_moves(engine, g, player, convention);
  if (moves.empty()) moves = g.moves(engine, player);
  if (moves.empty()) return std::nullopt;
  moves.resize(std::min(moves.size(), most_weighed));
  return std::ranges::max(moves, {}, [&](const Move& move) {
    return move.result->options(engine, Player::left).size() +
           move.result->options(engine, Player::right).size();
  });
}

}  // namespace upstar
