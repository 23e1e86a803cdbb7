#include "games/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "games/analysis.hpp"
#include "games/explain/working.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

struct KnownImpartiality {
  explicit KnownImpartiality(Engine& /*engine*/) {}
  // Holding the position keeps its identity from passing to another.
  std::unordered_map<std::string, std::pair<PositionPtr, bool>> by_identity;
};

bool has_the_same_moves(Engine& engine, const Position& g) {
  const PerPlayer<Positions> options{g.options(engine, Player::left),
                                     g.options(engine, Player::right)};
  if (options.left.empty() != options.right.empty()) return false;
  for (const Player player : players) {
    for (const PositionPtr& option : options[player]) {
      if (!option->is_impartial(engine)) return false;
    }
  }
  const auto sides_agree = [&](auto measure) {
    PerPlayer<std::set<decltype(measure(g))>> sides;
    for (const Player player : players) {
      for (const PositionPtr& option : options[player]) sides[player].insert(measure(*option));
    }
    return sides.left == sides.right;
  };
  // The same option may be written differently on the two sides.
  return options.left == options.right ||
         sides_agree([&](const Position& option) { return option.identity(engine); }) ||
         sides_agree([&](const Position& option) { return option.value(engine); });
}

}  // namespace

bool Position::is_value_within_reach(Engine& engine) const {
  if (value_) return true;
  if (is_given_up_) return false;
  try {
    const Guard::Allowance allowance(engine.guard());
    value(engine);
  } catch (const TooCostly&) {
    is_given_up_ = true;
  }
  return !is_given_up_;
}

Positions Position::options(Engine& engine, Player player) const {
  Positions results;
  for (Move& move : moves(engine, player)) results.push_back(std::move(move.result));
  return results;
}

bool Position::is_impartial(Engine& engine) const {
  engine.guard().poll();
  auto& known = engine.memo<KnownImpartiality>().by_identity;
  const std::string key = identity(engine);
  if (const auto found = known.find(key); found != known.end()) return found->second.second;
  const bool answer = has_the_same_moves(engine, *this);
  known[key] = {shared_from_this(), answer};
  return answer;
}

Positions Position::parts(Engine& /*engine*/) const { return {}; }

bool Position::wins_moving_first(Engine& engine, Player player, Value rest) const {
  Store& store = engine.store();
  return !store.is_as_good(opponent(player), value(engine), store.negate(rest));
}

Moves Position::winning_moves(Engine& engine, Player player, Value rest) const {
  if (!wins_moving_first(engine, player, rest)) return {};
  Moves all = moves(engine, player);
  std::erase_if(all, [&](const Move& move) {
    return move.result->wins_moving_first(engine, opponent(player), rest);
  });
  return all;
}

std::optional<Integer> Position::as_nim_heap(Engine& /*engine*/) const { return std::nullopt; }

void Position::explain(Working& working) const {
  const Positions pieces = parts(working.engine());
  if (pieces.size() < 2) return working.by_moves(*this);
  working.step("split",
               fmt::format("{} falls into {} parts, and a move in one never affects another.",
                           working.show(*this), pieces.size()));
  working.by_terms(pieces);
}

std::vector<Figure> Position::figures(Engine& engine, Notation notation) const {
  return {TextFigure{brief_form(engine, *this, notation, limits::printed_characters_at_prompt)}};
}

PerPlayer<std::vector<Value>> Position::option_values(Engine& engine) const {
  PerPlayer<std::vector<Value>> values;
  for (const Player player : players) {
    for (const PositionPtr& option : options(engine, player)) {
      values[player].push_back(option->value(engine));
    }
  }
  return values;
}

Value Position::compute_value(Engine& engine) const {
  const auto values = option_values(engine);
  return engine.store().make(values.left, values.right);
}

void require_listable(const Integer& move_count) {
  if (move_count <= limits::listed_options) return;
  throw TooCostly(fmt::format("this needs a list of moves longer than the limit of {}",
                              limits::listed_options));
}

}  // namespace upstar
