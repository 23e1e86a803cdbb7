#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "games/analysis.hpp"
#include "games/analysis/distinct.hpp"
#include "games/compose.hpp"
#include "games/positions/composite.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

class CanonicalCheck {
 public:
  explicit CanonicalCheck(Engine& engine) : engine_(engine) {}

  bool passes(const Position& g) {
    engine_.guard().poll();
    if (positions::writing_of(g) == positions::Writing::value || g.as_nim_heap(engine_))
      return true;
    if (!seen_.try_emplace(g.identity(engine_), g.shared_from_this()).second) return true;
    // A fault is usually near the top, but a search for the value costs less further down.
    return g.awaits_search() ? all_options_pass(g) && has_canonical_options(g)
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
  std::unordered_map<std::string, PositionPtr> seen_;  // one failure ends the whole check
};

}  // namespace

Moves distinct(Engine& engine, Moves moves) {
  // Only hashes are kept, as the identities of a large position's options could fill the memory.
  std::unordered_multimap<std::size_t, PositionPtr> kept;
  if (moves.size() < 2) return moves;
  std::erase_if(moves, [&](const Move& move) {
    engine.guard().poll();
    const std::string identity = move.result->identity(engine);
    const std::size_t hash = std::hash<std::string>{}(identity);
    const auto [first, last] = kept.equal_range(hash);
    if (std::any_of(first, last, [&](const auto& entry) {
          return entry.second->identity(engine) == identity;
        })) {
      return true;
    }
    kept.emplace(hash, move.result);
    return false;
  });
  return moves;
}

Outcome outcome(Engine& engine, const Position& g) {
  if (const auto known = g.known_value()) return engine.store().outcome(*known);
  const bool left_wins = g.wins_moving_first(engine, Player::left, {});
  return outcome_of(left_wins, g.wins_moving_first(engine, Player::right, {}));
}

PositionPtr difference_position(Engine& engine, const Position& g, const Position& h) {
  if (!h.awaits_search() && h.value(engine).is_zero()) return g.shared_from_this();
  return sum_position({g.shared_from_this(), negative_position(h.shared_from_this())});
}

Relation compare(Engine& engine, const Position& g, const Position& h) {
  if (g.awaits_search() || h.awaits_search() || h.value(engine).is_zero()) {
    return relation_of(outcome(engine, *difference_position(engine, g, h)));
  }
  const Value first = g.value(engine);
  return engine.store().compare(first, h.value(engine));
}

Moves distinct_moves(Engine& engine, const Position& g, Player player) {
  return distinct(engine, g.moves(engine, player));
}

Moves winning_moves(Engine& engine, const Position& g, Player player) {
  return distinct(engine, g.winning_moves(engine, player, {}));
}

Moves best_moves(Engine& engine, const Position& g, Player player) {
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

bool is_canonical(Engine& engine, const Position& g) { return CanonicalCheck(engine).passes(g); }

std::string to_text(Engine& engine, const Move& move, Notation notation) {
  return in_notation(move.action + " → ", notation) +
         brief_form(engine, *move.result, notation, limits::printed_characters);
}

}  // namespace upstar
