#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/explain/forms.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

constexpr std::size_t most_moves_listed_singly = 8;

// A move that stands for others of equal value.
struct ListedMove {
  Move move;
  Value value;
  std::size_t others = 0;
};

// A long list shows one move of each value, and starts with those that decide the answer.
std::vector<ListedMove> moves_to_list(Engine& engine, const Position& g, Player player) {
  Moves moves = g.moves(engine, player);
  if (moves.size() <= most_moves_listed_singly) moves = distinct_moves(engine, g, player);
  const bool is_long = moves.size() > most_moves_listed_singly;
  std::vector<ListedMove> listed;
  std::vector<Value> values;
  std::unordered_map<Value, std::size_t, Hash> places;
  for (Move& move : moves) {
    values.push_back(move.result->value(engine));
    const auto [place, is_new] = places.try_emplace(values.back(), listed.size());
    if (is_new || !is_long) {
      listed.push_back({std::move(move), values.back()});
    } else {
      ++listed[place->second].others;
    }
  }
  if (!is_long) return listed;
  const std::vector<Value> best = engine.store().undominated(values, player);
  std::ranges::stable_partition(
      listed, [&](const ListedMove& one) { return std::ranges::binary_search(best, one.value); });
  return listed;
}

void list_with_values(Working& working, const std::string& heading,
                      const std::vector<ListedMove>& moves) {
  working.list("moves", heading, moves.size(), [&](std::size_t index) {
    const auto& [move, value, others] = moves[index];
    return fmt::format("{} → {}{}", move.action, working.show_with_value(*move.result),
                       others == 0 ? "" : fmt::format(" (and {} more of this value)", others));
  });
}

}  // namespace

void Working::by_moves(const Position& g) {
  PerPlayer<std::vector<ListedMove>> moves;
  g.value(engine_);  // that usually finds the options' values too
  try {
    const Guard::Allowance allowance(engine_.guard());
    for (const Player player : players) moves[player] = moves_to_list(engine_, g, player);
  } catch (const TooCostly&) {
    return step("moves",
                fmt::format("{} has too many moves, or too hard ones, to list with their values.",
                            show(g)));
  }
  if (moves.left.empty() && moves.right.empty()) {
    return step("moves", fmt::format("Neither player can move in {}.", show(g)));
  }
  if (g.is_impartial(engine_)) {
    list_with_values(*this, fmt::format("In {}, either player can:", show(g)), moves.left);
  } else {
    const auto can = [&](Player player) { return moves[player].empty() ? "has no move." : "can:"; };
    list_with_values(*this, fmt::format("In {}, Left {}", show(g), can(Player::left)), moves.left);
    list_with_values(*this, fmt::format("Right {}", can(Player::right)), moves.right);
  }

  PerPlayer<std::vector<Value>> values;
  PositionPtr next_to_explain;
  for (const Player player : players) {
    for (const ListedMove& one : moves[player]) {
      values[player].push_back(one.value);
      const bool is_plain = one.value.is_zero() || is_bare_value(*one.move.result);
      if (!next_to_explain && !is_plain) next_to_explain = one.move.result;
    }
  }
  if (next_to_explain) point_to(*next_to_explain);
  explain_simplification(*this, values);
}

}  // namespace upstar
