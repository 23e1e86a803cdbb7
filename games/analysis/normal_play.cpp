#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "games/analysis.hpp"
#include "games/analysis/distinct.hpp"
#include "games/compose.hpp"
#include "games/infinite.hpp"
#include "games/loopy.hpp"
#include "games/shortcuts.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

class CanonicalCheck {
 public:
  explicit CanonicalCheck(Engine& engine) : engine_(engine) {}

  bool passes(const Position& g) {
    engine_.guard().poll();
    if (is_bare_value(g) || as_nim_heap(engine_, g)) return true;
    if (!seen_.try_emplace(g.identity(engine_), g.shared_from_this()).second) return true;
    // A fault is usually near the top, but a search for the value costs less further down.
    return awaits_search(engine_, g) ? all_options_pass(g) && has_canonical_options(g)
                                     : has_canonical_options(g) && all_options_pass(g);
  }

 private:
  bool all_options_pass(const Position& g) {
    return std::ranges::all_of(players, [&](Player player) {
      return std::ranges::all_of(g.options(engine_, player),
                                 [&](const PositionPtr& option) { return passes(*option); });
    });
  }

  // Canonical options of equal value are one option, so comparing values is enough.
  bool has_canonical_options(const Position& g) {
    return std::ranges::all_of(players, [&](Player player) {
      std::unordered_set<Value, Hash> values;
      for (const PositionPtr& option : g.options(engine_, player)) {
        values.insert(option->value(engine_));
      }
      const Values canonical = engine_.store().options(g.value(engine_), player);
      return values == std::unordered_set<Value, Hash>(canonical.begin(), canonical.end());
    });
  }

  Engine& engine_;
  std::unordered_map<Identity, PositionPtr, Hash> seen_;  // one failure ends the whole check
};

}  // namespace

Moves distinct(Engine& engine, Moves moves) {
  if (moves.size() < 2) return moves;
  // Passes in two terms of a sum leave one position, bracketed in two ways.
  for (Move& move : moves) {
    if (is_loopy(*move.result)) move.result = sum_position(terms_of(engine, *move.result));
  }
  std::unordered_set<Identity, Hash> seen;
  std::erase_if(moves, [&](const Move& move) {
    engine.guard().poll();
    return !seen.insert(move.result->identity(engine)).second;
  });
  return moves;
}

Outcome outcome(Engine& engine, const Position& g) {
  if (const auto known = g.known_value()) return engine.store().outcome(*known);
  const bool left_wins = wins_moving_first(engine, g, Player::left, {});
  return outcome_of(left_wins, wins_moving_first(engine, g, Player::right, {}));
}

PositionPtr difference_position(Engine& engine, const Position& g, const Position& h) {
  g.require_short(engine);
  h.require_short(engine);
  if (!awaits_search(engine, h) && h.value(engine).is_zero()) return g.shared_from_this();
  return sum_position({g.shared_from_this(), negative_position(h.shared_from_this())});
}

Relation compare(Engine& engine, const Position& g, const Position& h) {
  if (infinite::has_infinite(g, h)) return infinite::compare(engine, g, h);
  if (has_loopy(g, h)) return compare_loopy(engine, g, h);
  if (awaits_search(engine, g) || awaits_search(engine, h) || h.value(engine).is_zero()) {
    return relation_of(outcome(engine, *difference_position(engine, g, h)));
  }
  const Value first = g.value(engine);
  return engine.store().compare(first, h.value(engine));
}

Moves distinct_moves(Engine& engine, const Position& g, Player player) {
  return distinct(engine, g.moves(engine, player));
}

Moves winning_moves(Engine& engine, const Position& g, Player player) {
  if (is_loopy(g)) return progressing_moves(engine, g, player, Convention::normal);
  return distinct(engine, winning_moves_beside(engine, g, player, {}));
}

Moves best_moves(Engine& engine, const Position& g, Player player) {
  if (infinite::is_infinite(g)) return distinct(engine, infinite::best_moves(engine, g, player));
  if (is_loopy(g)) return best_loopy_moves(engine, g, player);
  Store& store = engine.store();
  Moves moves = g.moves(engine, player);
  std::vector<Value> values;
  for (const Move& move : moves) values.push_back(move.result->value(engine));
  const std::vector<Value> best = store.undominated(values, player);
  std::erase_if(moves, [&](const Move& move) {
    return !std::ranges::binary_search(best, move.result->value(engine));
  });
  return distinct(engine, std::move(moves));
}

bool is_canonical(Engine& engine, const Position& g) {
  g.require_short(engine);
  return CanonicalCheck(engine).passes(g);
}

std::string to_text(Engine& engine, const Move& move, Notation notation) {
  return in_notation(move.action + " → ", notation) +
         brief_form(engine, *move.result, notation, limits::printed_characters);
}

}  // namespace upstar
