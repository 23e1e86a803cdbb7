#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games/search/solver.hpp"
#include "games/search/verdict_table.hpp"

namespace upstar::search {

template <class State>
struct Option {
  State state;
  int promise;
};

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
        table_(engine_),
        integers_(engine_.guard()) {}

  bool wins_moving_first(const State& state, Player player, Value rest) {
    if (is_hopeless(state, player, rest)) return false;
    std::optional<State> hardest;
    int most_difficulty = 0;
    Value settled;
    const auto settle = [&](const State& part) {
      settled = store_.add(settled, solver_.part_value(part));
    };
    for_each_part(rules_, state, [&](const State& part) {
      const int difficulty = rules_.difficulty(part);
      if (difficulty <= most_difficulty) return settle(part);
      if (hardest) settle(*hardest);
      hardest = part;
      most_difficulty = difficulty;
    });
    if (!hardest) return wins_sum(settled, player, rest);
    return wins_in_part(*hardest, player, settled.is_zero() ? rest : store_.add(rest, settled));
  }

 private:
  static constexpr int most_peeled_difficulty = 6;

  // Comparing is much cheaper than adding.
  bool wins_sum(Value g, Player player, Value rest) {
    return !store_.is_as_good(player, store_.negate(g), rest);
  }

  // Whether the opponent's lead on the board alone makes up for the rest.
  bool is_hopeless(const State& state, Player player, Value rest) {
    if constexpr (HasBounds<Rules>) {
      const int lead = rules_.sure_lead(state, opponent(player));
      if (rest.is_zero()) return lead >= 0;
      return store_.is_as_good(player, integer(player == Player::left ? lead : -lead), rest);
    }
    return false;
  }

  Value integer(int n) {
    const auto known = integers_.find(n);
    return known ? *known : integers_.insert(n, store_.integer(n));
  }

  bool wins_in_part(const State& part, Player player, Value rest) {
    if constexpr (HasNarrow<Rules>) {
      if (const auto narrow = part.narrowed()) {
        return engine_.memo<OutcomeSearch<typename Rules::Narrow>>().wins_moving_first(
            *narrow, player, rest);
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
    const std::uint64_t before = statistics.positions;
    const bool wins = work_out(question);
    table_.insert(question, wins, statistics.positions - before);
    return wins;
  }

  bool work_out(const Question<State>& question) {
    const auto& [part, rest, player] = question;
    if (const auto known = solver_.known_value(part)) return wins_sum(*known, player, rest);
    if constexpr (Peels<Rules>) {
      const auto value_if_cheap = [&](const State& piece) -> std::optional<Value> {
        if (rules_.difficulty(piece) > most_peeled_difficulty) return std::nullopt;
        return solver_.value(piece);
      };
      if (const auto peeled = rules_.peel(part, value_if_cheap)) {
        return wins_moving_first(peeled->core, player, store_.add(rest, peeled->peel));
      }
    }
    ++engine_.statistics().positions;
    return wins_on_board(question) || wins_in_rest(question);
  }

  bool wins_on_board(const Question<State>& question) {
    Scratch options(options_);
    for_each_option(rules_, question.part, question.player, [&](const State& next) {
      engine_.guard().poll();
      options.push_back({next, rules_.promise(next, question.player)});
    });
    // Most wins come from the first move tried, so a full sort would be wasted.
    for (std::size_t tried = 0; tried < options.size(); ++tried) {
      const std::span<Option<State>> untried = options.items().subspan(tried);
      Option<State>& best = *std::ranges::max_element(untried, {}, &Option<State>::promise);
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
  FlatTable<int, Value> integers_;  // quicker than asking the store
  std::vector<Option<State>> options_;
};

}  // namespace upstar::search
