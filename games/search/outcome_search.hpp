#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games/search/simple_values.hpp"
#include "games/search/solver.hpp"
#include "games/search/verdict_table.hpp"

namespace upstar::search {

// Finds who wins without finding the canonical form: one good move is enough for a win. Only the
// hardest part of a position is played out. The others go to the solver, and their values join the
// `rest`, a canonical form that is played beside it.
template <Ruleset Rules>
class OutcomeSearch {
 public:
  using State = StateOf<Rules>;

  explicit OutcomeSearch(Engine& engine) : OutcomeSearch(engine.memo<Solver<Rules>>()) {}
  explicit OutcomeSearch(Solver<Rules>& solver)
      : solver_(solver),
        engine_(solver.engine()),
        store_(solver.store()),
        rules_(solver.rules()),
        table_(engine_) {}

  bool wins_moving_first(const State& state, Player player, Value rest) {
    if (is_hopeless(state, player, rest)) return false;
    std::optional<State> hardest;
    int most_difficulty = 0;
    const auto settle = [&](const State& part) {
      rest = store_.add(rest, solver_.part_value(part));
    };
    for_each_part(rules_, state, [&](const State& part) {
      const int difficulty = rules_.difficulty(part);
      if (difficulty <= most_difficulty) return settle(part);
      if (hardest) settle(*hardest);
      hardest = part;
      most_difficulty = difficulty;
    });
    if (!hardest) return !store_.is_as_good(player, Value{}, rest);
    return wins_in_part(*hardest, player, rest);
  }

  // The canonical form. A hard part is first tried against the simplest values.
  Value value(const State& state) {
    Value total;
    for_each_part(rules_, state, [&](const State& part) {
      engine_.guard().poll();
      total = store_.add(total, part_value(part));
    });
    return total;
  }

 private:
  struct Option {
    State state;
    int promise;
  };

  Value part_value(const State& part) {
    if constexpr (HasNarrow<Rules>) {
      if (const auto narrow = part.narrowed()) return narrow_search().value(*narrow);
    }
    if (rules_.difficulty(part) <= 0) return solver_.part_value(part);
    return solver_.part_value(part, [&](const State& normal) -> std::optional<Value> {
      const auto wins_with = [&](Player player, Value rest) {
        return wins_moving_first(normal, player, rest);
      };
      if constexpr (Impartial<Rules>) {
        return impartial_value(store_, wins_with);
      } else {
        return simple_value(store_, wins_with);
      }
    });
  }

  auto& narrow_search() { return engine_.memo<OutcomeSearch<typename Rules::Narrow>>(); }

  // Whether the opponent's lead on the board alone makes up for the rest.
  bool is_hopeless(const State& state, Player player, Value rest) {
    if constexpr (requires { rules_.sure_lead(state, player); }) {
      const int lead = rules_.sure_lead(state, opponent(player));
      if (rest.is_zero()) return lead >= 0;
      return store_.is_as_good(player, store_.integer(player == Player::left ? lead : -lead), rest);
    }
    return false;
  }

  bool wins_in_part(const State& part, Player player, Value rest) {
    if constexpr (HasNarrow<Rules>) {
      if (const auto narrow = part.narrowed()) {
        return narrow_search().wins_moving_first(*narrow, player, rest);
      }
    }
    const Signed<State> normal = normal_form(rules_, part);
    // With Left to move in an impartial part, the answers serve both players.
    const bool swaps_players = Impartial<Rules> ? player == Player::right : normal.is_negated;
    if (!swaps_players) return answer({normal.state, rest, player});
    return answer({normal.state, store_.negate(rest), opponent(player)});
  }

  bool answer(const Question<State>& question) {
    SearchStatistics& statistics = engine_.statistics();
    ++statistics.table.lookups;
    if (const auto known = table_.find(question)) {
      ++statistics.table.hits;
      return *known;
    }
    engine_.guard().poll();
    const std::uint64_t before = statistics.positions++;
    const bool wins = wins_on_board(question) || wins_in_rest(question);
    table_.insert(question, wins, statistics.positions - before);
    return wins;
  }

  bool wins_on_board(const Question<State>& question) {
    Scratch options(options_);
    for_each_option(rules_, question.part, question.player, [&](const State& next) {
      engine_.guard().poll();
      options.push_back({next, rules_.promise(next, question.player)});
    });
    // Most wins come from the first move tried, so a full sort would be wasted.
    for (std::size_t tried = 0; tried < options.size(); ++tried) {
      const std::span<Option> untried = options.items().subspan(tried);
      Option& best = *std::ranges::max_element(untried, {}, &Option::promise);
      const State next = std::exchange(best, untried.front()).state;
      if (!wins_moving_first(next, opponent(question.player), question.rest)) return true;
    }
    return false;
  }

  bool wins_in_rest(const Question<State>& question) {
    if (question.rest.is_zero()) return false;
    const Player replier = opponent(question.player);
    return std::ranges::any_of(store_.options(question.rest, question.player), [&](Value rest) {
      return is_hopeless(question.part, replier, rest) ||
             !wins_in_part(question.part, replier, rest);
    });
  }

  Solver<Rules>& solver_;
  Engine& engine_;
  Store& store_;
  const Rules& rules_;
  VerdictTable<State> table_;
  std::vector<Option> options_;
};

}  // namespace upstar::search
