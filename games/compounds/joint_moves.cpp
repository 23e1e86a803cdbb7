#include "games/compounds/joint_moves.hpp"

#include <fmt/format.h>

#include <utility>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/explain/move_lists.hpp"

namespace upstar::compounds {
namespace {

// What a player may do in each component. To leave one alone is a move to itself, with no action.
using Choices = std::vector<Moves>;

enum class Words : bool { spared, wanted };

// "in game 2, take 1 from heap 1". An action that is several itself stands in brackets.
Moves placed(Moves moves, std::string_view place) {
  for (Move& move : moves) {
    const bool is_joint = move.action.find(';') != std::string::npos;
    move.action = is_joint ? fmt::format("{} ({})", place, move.action)
                           : fmt::format("{}, {}", place, move.action);
  }
  return moves;
}

std::string in_game(std::size_t index) { return fmt::format("in game {}", index + 1); }

Moves moves_in(Engine& engine, const Position& g, Player player, Words words) {
  engine.guard().poll();
  if (words == Words::wanted) return distinct_moves(engine, g, player);
  Moves moves;
  for (PositionPtr& option : g.options(engine, player)) moves.push_back({{}, std::move(option)});
  return moves;
}

// Every way to take one choice from each list. `result` makes the position from theirs.
void combine(Guard& guard, const Choices& choices, auto result, Moves& all) {
  Integer count = 1;
  for (const Moves& moves : choices) count *= moves.size();
  require_listable(count + all.size());
  for (std::size_t way = 0; count > way; ++way) {
    std::string action;
    Positions chosen;
    std::size_t stride = *count.as_size();
    for (const Moves& moves : choices) {
      guard.poll();
      stride /= moves.size();
      const Move& move = moves[way / stride % moves.size()];
      if (!action.empty() && !move.action.empty()) action += "; ";
      action += move.action;
      chosen.push_back(move.result);
    }
    all.push_back({std::move(action), result(std::move(chosen))});
  }
}

Moves combined_in_sum(Guard& guard, Kind kind, const Choices& choices) {
  Moves all;
  combine(
      guard, choices, [&](Positions chosen) { return compound_position(kind, std::move(chosen)); },
      all);
  return all;
}

Moves moves_in_sum(Engine& engine, const Compound& sum, Player player, Words words) {
  const bool may_skip = sum.kind == Kind::selective;
  Choices choices;
  for (const PositionPtr& g : sum.components) {
    Moves moves = moves_in(engine, *g, player, words);
    if (words == Words::wanted) moves = placed(std::move(moves), in_game(choices.size()));
    if (may_skip) moves.push_back({{}, g});
    if (moves.empty()) return {};
    choices.push_back(std::move(moves));
  }
  Moves all = combined_in_sum(engine.guard(), sum.kind, choices);
  if (may_skip) all.pop_back();  // which leaves every game alone
  return all;
}

// One factor's moves, which are named by their player unless both have the same.
struct FactorMoves {
  FactorMoves(Engine& engine, std::span<const PositionPtr> factors, std::size_t index, Words words)
      : of{moves_in(engine, *factors[index], Player::left, words),
           moves_in(engine, *factors[index], Player::right, words)},
        are_shared(are_same_moves(engine, of.left, of.right)) {
    if (words == Words::spared) return;
    for (const Player side : players) {
      const std::string role = are_shared ? "" : fmt::format(", playing as {}", name_of(side));
      of[side] = placed(std::move(of[side]), in_game(index) + role);
    }
  }

  PerPlayer<Moves> of;
  bool are_shared;
};

// Moves to x′ and y′ lead from xy to x′y + xy′ − x′y′. That is Left's move if they are the same
// player's, and otherwise Right's.
Moves product_moves(Engine& engine, std::span<const PositionPtr> factors, Player player,
                    Words words) {
  const auto times = [](const PositionPtr& g, const PositionPtr& h) {
    return compound_position(Kind::product, {g, h});
  };
  const auto result = [&](const Positions& next) {
    return sum_position({times(next[0], factors[1]), times(factors[0], next[1]),
                         negative_position(times(next[0], next[1]))});
  };
  const FactorMoves x(engine, factors, 0, words);
  const FactorMoves y(engine, factors, 1, words);
  // With a shared list every pair is open to both players, who should see them in one order.
  const bool is_crossed = player == Player::right && !x.are_shared && !y.are_shared;
  Moves all;
  for (const Player side : players) {
    combine(engine.guard(), {x.of[side], y.of[is_crossed ? opponent(side) : side]}, result, all);
    if (x.are_shared && y.are_shared) break;
  }
  return all;
}

Moves moves_of(Engine& engine, const Compound& compound, Player player, Words words) {
  return compound.kind == Kind::product ? product_moves(engine, compound.components, player, words)
                                        : moves_in_sum(engine, compound, player, words);
}

}  // namespace

Moves joint_moves(Engine& engine, const Compound& compound, Player player) {
  return moves_of(engine, compound, player, Words::wanted);
}

Positions joint_options(Engine& engine, const Compound& compound, Player player) {
  Positions all;
  for (Move& move : moves_of(engine, compound, player, Words::spared)) {
    all.push_back(std::move(move.result));
  }
  return all;
}

Moves winning_selections(Engine& engine, std::span<const PositionPtr> games, Player player) {
  Choices choices;
  bool can_win = false;
  for (const PositionPtr& g : games) {
    Moves moves = placed(winning_moves(engine, *g, player), in_game(choices.size()));
    can_win = can_win || !moves.empty();
    choices.push_back(moves.empty() ? Moves{{{}, g}} : std::move(moves));
  }
  return can_win ? combined_in_sum(engine.guard(), Kind::selective, choices) : Moves{};
}

}  // namespace upstar::compounds
