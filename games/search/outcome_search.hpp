#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "games/search/simple_values.hpp"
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
// `rest`, a canonical form that is played beside it. Like the solver, it keeps its own stack.
template <Ruleset Rules>
class OutcomeSearch {
 public:
  using State = StateOf<Rules>;

  explicit OutcomeSearch(Solver<Rules>& solver)
      : solver_(solver),
        engine_(solver.engine()),
        store_(solver.store()),
        rules_(solver.rules()),
        table_(engine_),
        integers_(engine_.guard()) {}

  [[gnu::noinline]] bool wins_moving_first(const State& state, Player player, Value rest) {
    const Scratch tasks(tasks_);
    const Scratch options(options_);
    Reply reply = ask(state, player, rest);
    while (tasks.size() > 0) reply = reply == Reply::pending ? start() : go_on(reply);
    return reply == Reply::wins;
  }

 private:
  // A peel saves so much that it is worth the values of pieces a little larger than usual.
  static constexpr int most_peeled = Rules::most_valued + 6;

  // To the latest question. A pending one has become the top task.
  enum class Reply : std::uint8_t { loses, wins, pending };

  // A question whose options lie on top of their stack.
  struct Task {
    Question<State> question;
    std::size_t first_option;
    std::size_t next_option;
    std::uint64_t positions_before;
    std::uint32_t moves_in_rest = 0;  // tried so far
    bool is_peeled = false;           // so it has the answer of the question that it asked
  };

  // The parts of a position, as they are met.
  struct Sorted {
    std::optional<State> hardest;
    int size = Rules::most_valued;
    Value settled;  // the others
  };

  static Reply reply_of(bool wins) { return wins ? Reply::wins : Reply::loses; }

  // Whether the opponent's lead on the board alone makes up for the rest.
  bool is_hopeless(const State& state, Player player, Value rest) {
    if constexpr (Has<Rules, Hook::sure_lead>) {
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

  Reply ask(const State& state, Player player, Value rest) {
    if (is_hopeless(state, player, rest)) return Reply::loses;
    Sorted parts;
    sort_parts(state, parts);
    return ask_of_parts(parts, player, rest);
  }

  void sort_parts(const State& state, Sorted& parts) {
    const auto settle = [&](const State& part) {
      const Value found = solver_.part_value(part);
      parts.settled = store_.add(parts.settled, found);
    };
    for_each_part(rules_, state, [&](const State& part) {
      const int size = rules_.size(part);
      if (size <= parts.size) return settle(part);
      if (parts.hardest) settle(*parts.hardest);
      parts.hardest = part;
      parts.size = size;
    });
  }

  Reply ask_of_parts(const Sorted& parts, Player player, Value rest) {
    if (!parts.hardest) return reply_of(wins_beside(store_, player, parts.settled, rest));
    if (!parts.settled.is_zero()) rest = store_.add(rest, parts.settled);
    return ask_of_part(*parts.hardest, player, rest);
  }

  Question<State> question_of(const State& part, Player player, Value rest) {
    const Signed<State> normal = normal_form(rules_, part);
    if (!normal.is_negated) return {normal.state, rest, player};
    return {normal.state, store_.negate(rest), opponent(player)};
  }

  Reply ask_of_part(const State& part, Player player, Value rest) {
    if constexpr (HasNarrow<Rules>) {
      if (const auto narrow = part.narrowed()) {
        auto& searches = narrow_searches(engine_, rules_);
        return reply_of(searches.outcome_search().wins_moving_first(*narrow, player, rest));
      }
    }
    const Question<State> question = question_of(part, player, rest);
    solver_.prefetch(question.part);  // which start() asks about, if the table has no answer
    SearchStatistics& statistics = engine_.statistics();
    ++statistics.table.lookups;
    if (const auto known = table_.find(question)) {
      ++statistics.table.hits;
      return reply_of(*known);
    }
    tasks_.push_back({question, options_.size(), options_.size(), statistics.positions});
    return Reply::pending;
  }

  // The steps below work on the top task. Each either finishes it or asks a further question.

  Reply start() {
    engine_.guard().poll();
    watch_.look(rules_, tasks_.size(), [&] { return line(); });
    const Question<State> question = tasks_.back().question;  // a hook may move the stack
    const auto& [part, rest, player] = question;
    if (const auto known = solver_.known_value(part))
      return finish(wins_beside(store_, player, *known, rest));
    if constexpr (Has<Rules, Hook::verdict>) {
      if (const auto wins = rules_.verdict(part, player, rest, solver_)) return finish(*wins);
    }
    if constexpr (Has<Rules, Hook::peel>) {
      if (const std::optional<Reply> reply = ask_peeled(question)) return *reply;
    }
    ++engine_.statistics().positions;
    for_each_option(rules_, part, player, [&](const State& next) {
      engine_.guard().poll();
      const int promise = promise_of(question, next);
      options_.push_back({next, promise});
    });
    if constexpr (Has<Rules, Hook::costly>) {
      if (has_known_win(question)) return finish(true);
    }
    return try_next_move();
  }

  Situation<State> situation() const {
    const Question<State>& question = tasks_.back().question;
    const Task& before = tasks_[tasks_.size() - std::min<std::size_t>(tasks_.size(), 2)];
    return {before.question.part, question.part, question.player};
  }

  int promise_of(const Question<State>& question, const State& next) const {
    if constexpr (Has<Rules, Hook::costly>) {
      return rules_.promise(situation(), next);
    } else {
      return rules_.promise(next, question.player);
    }
  }

  // These two go by the tables alone.
  bool has_known_win(const Question<State>& question) {
    const Player replier = opponent(question.player);
    for (std::size_t index = tasks_.back().first_option; index < options_.size(); ++index) {
      if (is_known_loss(State(options_[index].state), replier, question.rest)) return true;
    }
    return std::ranges::any_of(store_.options(question.rest, question.player), [&](Value rest) {
      return is_known_loss(question.part, replier, rest);
    });
  }

  bool is_known_loss(const State& state, Player player, Value rest) {
    std::optional<State> unvalued;
    bool is_in_reach = true;
    Value settled;
    for_each_part(rules_, state, [&](const State& part) {
      const Signed<State> normal = normal_form(rules_, part);
      if (const std::optional<Value> known = solver_.known_value(normal.state)) {
        if (is_in_reach)
          settled = store_.add(settled, normal.is_negated ? store_.negate(*known) : *known);
      } else {
        is_in_reach = is_in_reach && !unvalued;
        unvalued = part;
      }
    });
    if (!is_in_reach) return false;
    if (!unvalued) return !wins_beside(store_, player, settled, rest);
    return !table_.find(question_of(*unvalued, player, store_.add(rest, settled))).value_or(true);
  }

  std::optional<Reply> ask_peeled(const Question<State>& question) {
    const auto value_if_cheap = [&](const State& piece) -> std::optional<Value> {
      if (rules_.size(piece) > most_peeled) return std::nullopt;
      return solver_.value(piece);
    };
    std::vector<State> cores;
    const std::optional<Value> peel = rules_.peel(
        question.part, value_if_cheap, [&](const State& core) { cores.push_back(core); });
    if (!peel) return std::nullopt;
    tasks_.back().is_peeled = true;
    const Value rest = store_.add(question.rest, *peel);
    if (cores.size() == 1) return ask(cores.front(), question.player, rest);
    Sorted parts;
    for (const State& core : cores) sort_parts(core, parts);
    return ask_of_parts(parts, question.player, rest);
  }

  Reply go_on(Reply reply) {
    if (tasks_.back().is_peeled) return finish(reply == Reply::wins);
    if (reply == Reply::wins) return try_next_move();
    if constexpr (Has<Rules, Hook::costly>) {
      if (const Task& task = tasks_.back(); task.moves_in_rest == 0) {
        const std::size_t winner = task.next_option - 1;
        for (std::size_t loser = task.first_option; loser < winner; ++loser) {
          rules_.prefer(situation(), options_[winner].state, options_[loser].state);
        }
      }
    }
    return finish(true);
  }

  Reply try_next_move() {
    Task& task = tasks_.back();
    const Player replier = opponent(task.question.player);
    if (task.next_option < options_.size()) {
      // Most wins come from the first move tried, so a full sort would be wasted.
      const auto untried = std::span(options_).subspan(task.next_option++);
      std::swap(untried.front(), *std::ranges::max_element(untried, {}, &Option<State>::promise));
      const State next = untried.front().state;
      return ask(next, replier, task.question.rest);
    }
    if (task.question.rest.is_zero()) return finish(false);
    const Values rests = store_.options(task.question.rest, task.question.player);
    if (task.moves_in_rest == rests.size()) return finish(false);
    const Value rest = rests[task.moves_in_rest++];
    const State part = task.question.part;
    return is_hopeless(part, replier, rest) ? Reply::loses : ask_of_part(part, replier, rest);
  }

  Reply finish(bool wins) {
    const Task& task = tasks_.back();
    table_.insert(task.question, wins, engine_.statistics().positions - task.positions_before);
    options_.resize(task.first_option);
    tasks_.pop_back();
    return reply_of(wins);
  }

  // The parts under study, each once for however many moves in the rest were made beside it.
  std::vector<State> line() const {
    std::vector<State> parts;
    for (const Task& task : tasks_) {
      if (task.moves_in_rest == 0) parts.push_back(task.question.part);
    }
    return parts;
  }

  Solver<Rules>& solver_;
  Engine& engine_;
  Store& store_;
  const Rules& rules_;
  VerdictTable<State> table_;
  FlatTable<int, Value> integers_;  // quicker than asking the store
  LineWatch<Rules> watch_;
  std::vector<Task> tasks_;
  std::vector<Option<State>> options_;
};

}  // namespace upstar::search
