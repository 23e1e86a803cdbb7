#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "games/search/outcome_search.hpp"
#include "games/search/simple_values.hpp"

namespace upstar::search {

// Finds the canonical form of a hard part by guessing it, and proving the guess with searches for
// the winner. Those look at a tiny share of the positions that the solver would have to value.
template <Ruleset Rules>
class GuessingSolver {
 public:
  using State = StateOf<Rules>;

  GuessingSolver(Solver<Rules>& solver, OutcomeSearch<Rules>& search)
      : engine_(solver.engine()),
        store_(solver.store()),
        rules_(solver.rules()),
        solver_(solver),
        search_(search) {}

  Value value(const State& state) {
    if constexpr (requires { Rules::most_unguessed; }) {
      if (rules_.size(state) <= Rules::most_unguessed) return solver_.value(state);
    }
    return sum_of_parts(state);
  }

 private:
  Value sum_of_parts(const State& state) {
    Value total;
    for_each_part(rules_, state, [&](const State& part) {
      engine_.guard().poll();
      total = store_.add(total, part_value(part));
    });
    return total;
  }

  Value part_value(const State& part) {
    if constexpr (HasNarrow<Rules>) {
      if (const auto narrow = part.narrowed()) {
        return narrow_searches(engine_, rules_).value(*narrow);
      }
    }
    if (!is_hard(rules_, part)) return solver_.part_value(part);
    const Signed<State> normal = normal_form(rules_, part);
    const std::optional<Value> known = solver_.known_value(normal.state);
    const Value found = known ? *known : solver_.record(normal.state, evaluate(normal.state));
    return normal.is_negated ? store_.negate(found) : found;
  }

  Value evaluate(const State& part) {
    const KeepingWork keeping(engine_);
    const auto wins_with = [&](Player player, Value rest) {
      return search_.wins_moving_first(part, player, rest);
    };
    if (const std::optional<Value> simple = simple_value(store_, wins_with)) return *simple;
    // With no bounds to cut them short, searches against other values cost more than they save.
    if constexpr (Has<Rules, Hook::sure_lead>) return by_telling_moves(part);
    return solver_.part_value(part);
  }

  // The guess is the value of the form with only some of the options. A further Left option leaves
  // that value alone unless it is at least as large (the gift horse principle), so only such
  // options are ever valued. Each raises the guess, which leaves Left's others harmless but may
  // make some of Right's tell; so the players take turns until neither has one.
  Value by_telling_moves(const State& part) {
    if constexpr (Has<Rules, Hook::peel>) {
      const auto value_of = [&](const State& piece) { return std::optional(sum_of_parts(piece)); };
      Value cores;
      const auto add_core = [&](const State& core) {
        cores = store_.add(cores, sum_of_parts(core));
      };
      if (const auto peel = rules_.peel(part, value_of, add_core)) return store_.add(*peel, cores);
    }
    ++engine_.statistics().positions;
    PerPlayer<std::vector<Option<State>>> options;
    PerPlayer<std::vector<Value>> told;
    for (const Player player : players) {
      options[player] = ranked_options(part, player);
      if (!options[player].empty())
        told[player].push_back(sum_of_parts(options[player].front().state));
    }
    Value guess = store_.make(told.left, told.right);
    Player player = Player::left;
    for (int content_players = 0; content_players < 2; player = opponent(player)) {
      const Value before = guess;
      for (const Option<State>& option : options[player]) {
        if (search_.wins_moving_first(option.state, opponent(player), store_.negate(guess)))
          continue;
        told[player].push_back(sum_of_parts(option.state));
        guess = store_.make(told.left, told.right);
      }
      content_players = guess == before ? content_players + 1 : 1;
    }
    return guess;
  }

  std::vector<Option<State>> ranked_options(const State& part, Player player) {
    std::vector<Option<State>> options;
    for_each_option(rules_, part, player, [&](const State& next) {
      engine_.guard().poll();
      options.push_back({next, rules_.promise(next, player)});
    });
    std::ranges::stable_sort(options, std::greater(), &Option<State>::promise);
    return options;
  }

  Engine& engine_;
  Store& store_;
  const Rules& rules_;
  Solver<Rules>& solver_;
  OutcomeSearch<Rules>& search_;
};

}  // namespace upstar::search
