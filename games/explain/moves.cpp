#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "games/analysis/distinct.hpp"
#include "games/compose.hpp"
#include "games/explain/forms.hpp"
#include "games/explain/move_lists.hpp"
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
using ListedMoves = std::vector<ListedMove>;

// A long list shows one move of each value, and starts with those that decide the answer.
ListedMoves moves_to_list(Engine& engine, Moves moves, Player player) {
  // Two options of a form that are written alike would make the same line.
  if (!moves.empty() && moves.size() <= most_moves_listed_singly &&
      place_of_bare_choice(moves.front().action)) {
    moves = distinct(engine, std::move(moves));
  }
  const bool is_long = moves.size() > most_moves_listed_singly;
  ListedMoves listed;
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

std::vector<Step::Item> items_with_values(const Working& working, const Position& from,
                                          std::optional<Player> player, const ListedMoves& moves) {
  return Working::items(moves.size(), [&](std::size_t index) {
    const auto& [move, value, others] = moves[index];
    Step::Item item = working.item_of(from, player, move);
    if (working.show(*move.result) != working.show(value)) item.text += " = " + working.show(value);
    if (others > 0) item.text += fmt::format(" (and {} more of this value)", others);
    return item;
  });
}

}  // namespace

void explain_by_moves(Working& working, const Position& g, const Position& whole,
                      const MovesOfPlayer& moves_of) {
  Engine& engine = working.engine();
  const std::string name = working.show(g) == working.show(whole) ? working.show(g) : "this part";
  PerPlayer<ListedMoves> moves;
  bool are_shared = false;
  g.value(engine);  // that usually finds the options' values too
  try {
    const Guard::Allowance allowance(engine.guard());
    PerPlayer<Moves> all{moves_of(Player::left), moves_of(Player::right)};
    are_shared = are_same_moves(engine, all.left, all.right);
    for (const Player player : players) {
      moves[player] = moves_to_list(engine, std::move(all[player]), player);
    }
  } catch (const TooCostly&) {
    return working.step(
        "moves",
        fmt::format("The moves in {} are too many, or too hard, to list with their values.", name));
  }
  if (moves.left.empty() && moves.right.empty()) {
    return working.step("moves", fmt::format("Neither player can move in {}.", name));
  }
  const auto can = [&](Player player) {
    return fmt::format("{} {}", name_of(player), moves[player].empty() ? "has no move." : "can:");
  };
  const auto first = are_shared ? std::nullopt : std::optional(Player::left);
  working.lay_out(
      "moves", {.lead = fmt::format("In {}, {}", name, first ? can(*first) : "either player can:"),
                .figures = working.small_figures(whole),
                .items = items_with_values(working, whole, first, moves.left)});
  if (!are_shared) {
    working.lay_out("moves",
                    {.lead = can(Player::right),
                     .items = items_with_values(working, whole, Player::right, moves.right)});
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
  if (next_to_explain) working.point_to(*next_to_explain);
  explain_simplification(working, values);
}

void Working::by_moves(const Position& g) {
  explain_by_moves(*this, g, g, [&](Player player) { return g.moves(engine_, player); });
}

}  // namespace upstar
