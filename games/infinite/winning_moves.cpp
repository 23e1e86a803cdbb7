#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "games/compose.hpp"
#include "games/infinite/infinite_position.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"

namespace upstar::infinite {
namespace {

class WinFinder {
 public:
  explicit WinFinder(Engine& engine) : engine_(engine), store_(engine.store()) {}

  WinningMoves in(const Position& g, Player player, const InfiniteValue& rest) {
    engine_.guard().poll();
    if (g.is_short()) return {in_short_game(g, player, rest)};
    if (const auto* own = dynamic_cast<const InfinitePosition*>(&g)) {
      return own->find_winning_moves(engine_, player, rest);
    }
    if (g.shape() == Shape::sum) return in_sum(terms_of(engine_, g), player, rest);
    if (g.shape() == Shape::multiple) return in_multiple(g, player, rest);
    if (unsigned_shape_of(g) == Shape::braces) return {by_trial(g, player, rest)};
    return in_negative(*inner_of(g), player, rest);
  }

 private:
  Moves by_trial(const Position& g, Player player, const InfiniteValue& rest) {
    Moves moves = g.moves(engine_, player);
    std::erase_if(moves, [&](const Move& move) {
      return !wins_by_leaving(store_, player, value_of(engine_, *move.result), rest);
    });
    return moves;
  }

  Moves in_short_game(const Position& g, Player player, const InfiniteValue& rest) {
    if (const std::optional<Value> plain = rest.as_short(store_)) {
      return winning_moves_beside(engine_, g, player, *plain);
    }
    // No finite nimber changes who wins such a rest, so a huge heap need not be listed.
    if (rest.is_won_by_first(store_, opponent(player)) && g.is_impartial(engine_)) return {};
    return by_trial(g, player, rest);
  }

  WinningMoves in_negative(const Position& inner, Player player, const InfiniteValue& rest) {
    WinningMoves found = in(inner, opponent(player), negate(store_, rest));
    for (Move& move : found.moves) {
      move = {playing_as(opponent(player), move.action), negative_position(move.result)};
    }
    return found;
  }

  WinningMoves in_multiple(const Position& g, Player player, const InfiniteValue& rest) {
    const PositionPtr others = multiple_position(copies_in(g) - 1, inner_of(g));
    WinningMoves found = in(*inner_of(g), player, add(store_, rest, value_of(engine_, *others)));
    for (Move& move : found.moves) {
      move = {in_one_copy(move.action), sum_position({others, move.result})};
    }
    return found;
  }

  WinningMoves in_sum(const Positions& terms, Player player, const InfiniteValue& rest) {
    std::vector<InfiniteValue> others(terms.size());
    InfiniteValue before = rest;
    InfiniteValue after;
    for (std::size_t index = 0, mirror = terms.size(); mirror-- > 0; ++index) {
      others[index] = add(store_, others[index], before);
      others[mirror] = add(store_, others[mirror], after);
      before = add(store_, before, value_of(engine_, *terms[index]));
      after = add(store_, after, value_of(engine_, *terms[mirror]));
    }
    // The infinite terms go first, as one sample spares the search of all the others.
    std::vector<Moves> by_term(terms.size());
    for (const bool is_short : {false, true}) {
      for (std::size_t index = 0; index < terms.size(); ++index) {
        if (terms[index]->is_short() != is_short) continue;
        WinningMoves found = in(*terms[index], player, others[index]);
        for (Move& move : found.moves) move = lifted(terms, index, move);
        if (found.is_sample) return found;
        by_term[index] = std::move(found.moves);
      }
    }
    WinningMoves all;
    for (Moves& moves : by_term) std::ranges::move(moves, std::back_inserter(all.moves));
    return all;
  }

  Move lifted(Positions terms, std::size_t index, const Move& move) {
    engine_.guard().poll();
    terms[index] = move.result;
    return {in_component(index, move.action), sum_position(std::move(terms))};
  }

  Engine& engine_;
  Store& store_;
};

}  // namespace

Moves winning_moves(Engine& engine, const Position& g, Player player, Value rest) {
  if (!infinite::wins_moving_first(engine, g, player, rest)) return {};
  Moves moves = WinFinder(engine).in(g, player, {engine.store(), 0, 0, rest}).moves;
  if (moves.empty()) {
    throw Error(fmt::format("{} wins moving first, but by a move that cannot be found here",
                            name_of(player)));
  }
  return moves;
}

Moves best_moves(Engine& engine, const Position& g, Player player) {
  Store& store = engine.store();
  Moves all = g.moves(engine, player);
  std::vector<InfiniteValue> values;
  for (const Move& move : all) values.push_back(value_of(engine, *move.result));
  const Outcome better = player == Player::left ? Outcome::left : Outcome::right;
  Moves best;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const auto beats_it = [&](const InfiniteValue& other) {
      engine.guard().poll();
      return outcome(store, subtract(store, other, values[index])) == better;
    };
    if (std::ranges::none_of(values, beats_it)) best.push_back(std::move(all[index]));
  }
  return best;
}

}  // namespace upstar::infinite
