#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "games/search/guessing_solver.hpp"
#include "games/search/nimber_search.hpp"
#include "games/search/outcome_search.hpp"
#include "games/search/simple_values.hpp"
#include "games/search/solver.hpp"
#include "games/search/split_search.hpp"

namespace upstar::search {

// One ruleset with its tables, and the best way that it allows to each answer. For rules that hold
// no data, use engine.memo<Searches<Rules>>().
template <class Rules>
class Searches {
 public:
  using State = StateOf<Rules>;

  explicit Searches(Engine& engine, Rules rules = Rules()) : solver_(engine, std::move(rules)) {}
  Searches(const Searches&) = delete;
  Searches& operator=(const Searches&) = delete;

  Value value(const State& state) {
    if constexpr (seeks_nimbers) {
      return nimber_search().value(state);
    } else if constexpr (Has<Rules, Hook::simple_values>) {
      return GuessingSolver(solver_, outcome_search()).value(state);
    } else {
      return solver_.value(state);
    }
  }

  // Whether the player, starting, wins state + rest.
  bool wins_moving_first(const State& state, Player player, Value rest) {
    Store& store = solver_.store();
    if constexpr (seeks_nimbers) {
      return nimber_search().wins_moving_first(state, player, rest);
    } else if constexpr (Has<Rules, Hook::outcome_search>) {
      if (is_fit_to_play_out(store, rest)) {
        if constexpr (Has<Rules, Hook::few_followers>) {
          if (SplitSearch<Rules>::suits(solver_.rules(), state)) {
            if (!split_search_) split_search_.emplace(solver_);
            return split_search_->wins_moving_first(state, player, rest);
          }
        }
        return outcome_search().wins_moving_first(state, player, rest);
      }
    }
    return wins_beside(store, player, value(state), rest);
  }

  Solver<Rules>& solver() { return solver_; }
  auto& outcome_search() {
    return outcome_search_ ? *outcome_search_ : outcome_search_.emplace(solver_);
  }
  auto& nimber_search() {
    return nimber_search_ ? *nimber_search_ : nimber_search_.emplace(solver_);
  }

 private:
  static constexpr bool is_searched = Has<Rules, Hook::outcome_search>;
  static constexpr bool seeks_nimbers = is_searched && Has<Rules, Hook::impartial>;
  // A user's game may turn out to be impartial.
  static constexpr bool may_seek_nimbers = seeks_nimbers || Has<Rules, Hook::review>;

  struct None {};
  template <bool is_needed, class Search>
  using Optional = std::optional<std::conditional_t<is_needed, Search, None>>;

  Solver<Rules> solver_;
  Optional<is_searched && !seeks_nimbers, OutcomeSearch<Rules>> outcome_search_;
  Optional<may_seek_nimbers, NimberSearch<Rules>> nimber_search_;
  Optional<Has<Rules, Hook::few_followers>, SplitSearch<Rules>> split_search_;
};

}  // namespace upstar::search
