#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "games/engine.hpp"
#include "games/search/line_watch.hpp"
#include "games/search/ruleset.hpp"
#include "games/search/scratch.hpp"
#include "games/search/value_table.hpp"

namespace upstar::search {

template <class Rules>
class Searches;

template <HasNarrow Rules>
Searches<typename Rules::Narrow>& narrow_searches(Engine& engine, const Rules& rules) {
  if constexpr (std::is_empty_v<typename Rules::Narrow>) {
    return engine.memo<Searches<typename Rules::Narrow>>();
  } else {
    return rules.narrow_searches(engine);
  }
}

// Finds canonical forms, visiting each part once up to symmetry. It keeps its own stack, so for
// flat states the length of play is no limit. A hook may call it again from inside.
template <Ruleset Rules>
class Solver {
 public:
  using State = StateOf<Rules>;

  Solver(Engine& engine, Rules rules)
      : engine_(engine), store_(engine.store()), rules_(std::move(rules)), table_(engine.guard()) {}

  Engine& engine() const { return engine_; }
  Store& store() const { return store_; }
  const Rules& rules() const { return rules_; }

  Value value(const State& state) {
    Value total;
    for_each_part(rules_, state, [&](const State& part) { total = add(total, part_value(part)); });
    return total;
  }

  // Of a state that split() gave.
  Value part_value(const State& part) {
    if constexpr (HasNarrow<Rules>) {
      engine_.guard().poll();
      if (const auto narrow = part.narrowed()) {
        return narrow_searches(engine_, rules_).solver().value(*narrow);
      }
    }
    const Signed<State> normal = normal_form(rules_, part);
    const Value* known = look_up(normal.state);
    const Value found = known != nullptr ? *known : work_out(normal.state);
    return normal.is_negated ? store_.negate(found) : found;
  }

  // These four take a part in normal form.
  [[gnu::always_inline]] void prefetch(const State& normal) const {
    if constexpr (Flat<State>) table_.prefetch(normal);
  }
  std::optional<Value> known_value(const State& normal) const {
    const Value* known = table_.peek(normal);
    return known != nullptr ? std::optional(*known) : std::nullopt;
  }
  Value record(const State& normal, Value found) { return table_.insert(normal, found); }
  // From the values of the options.
  [[gnu::noinline]] Value by_moves(const State& normal) {
    Scratch tasks(tasks_);
    const Scratch terms(terms_);
    const Scratch options(options_);
    start(normal);
    while (true) {
      if (!gather()) continue;
      const Value found = finish();
      if (tasks.size() == 0) return found;
      credit(found);
    }
  }

 private:
  // A part of an option, waiting for its value.
  struct Term {
    Signed<State> part;
    std::size_t option;
  };

  // A part whose terms and options lie on top of their stacks, from these places on.
  struct Task {
    State part;
    std::size_t first_term;
    std::size_t next_term;
    std::size_t first_option;
    std::size_t lefts;  // how many of the options are Left's, or one of these:
    static constexpr std::size_t shared = SIZE_MAX;      // all, and Right's too
    static constexpr std::size_t peeled = SIZE_MAX - 1;  // the only one is the value itself
  };

  Value add(Value g, Value h) { return g.is_zero() ? h : store_.add(g, h); }

  const Value* look_up(const State& normal) {
    const Value* known = table_.peek(normal);
    ++engine_.statistics().table.lookups;
    engine_.statistics().table.hits += known != nullptr ? 1 : 0;
    return known;
  }

  Value work_out(const State& normal) {
    const std::optional<Value> found = by_shortcut(normal);
    return found ? *found : by_moves(normal);
  }

  std::optional<Value> by_shortcut(const State& normal) {
    engine_.guard().poll();
    if constexpr (Has<Rules, Hook::shortcut>) {
      if (const std::optional<Value> found = rules_.shortcut(normal, *this)) {
        return record(normal, *found);
      }
    }
    return std::nullopt;
  }

  void start(const State& part) {
    tasks_.push_back({part, terms_.size(), terms_.size(), options_.size(), 0});
    watch_.look(rules_, tasks_.size(), [&] {
      std::vector<State> line;
      line.reserve(tasks_.size());
      for (const Task& task : tasks_) line.push_back(task.part);
      return line;
    });
    const std::size_t lefts = list_terms(part);
    tasks_.back().lefts = lefts;
  }

  // Gives Task::lefts.
  std::size_t list_terms(const State& part) {
    const std::size_t first_option = options_.size();
    if constexpr (Has<Rules, Hook::peel>) {
      options_.emplace_back();
      const std::optional<Value> peel = rules_.peel(
          part, [&](const State& piece) { return std::optional(value(piece)); },
          [&](const State& core) { queue(core, first_option); });
      if (peel) {
        options_.back() = add(options_.back(), *peel);
        return Task::peeled;
      }
      options_.pop_back();
    }
    ++engine_.statistics().positions;
    queue_options(part, Player::left);
    if constexpr (Has<Rules, Hook::impartial>) return Task::shared;
    if constexpr (Has<Rules, Hook::review>) {
      if (rules_.shares_moves(part)) return Task::shared;
    }
    const std::size_t lefts = options_.size() - first_option;
    queue_options(part, Player::right);
    return lefts;
  }

  void queue_options(const State& part, Player player) {
    // Costly rules gain nothing from being flattened, and would take minutes to compile.
    if constexpr (Flat<State> && !Has<Rules, Hook::costly>) {
      queue_flat_options(part, player);
    } else {
      for_each_option(rules_, part, player, [&](const State& next) {
        options_.emplace_back();
        queue(next, options_.size() - 1);
      });
    }
  }

  // The inner loop. As one function, it keeps each state in registers from its move to its slot.
  [[gnu::flatten]] void queue_flat_options(const State& part, Player player) {
    for_each_option(rules_, part, player, [&](const State& next) {
      queue(next, options_.size());
      options_.emplace_back();
    });
  }

  void queue(const State& state, std::size_t option) {
    if constexpr (Flat<State>) {
      for_each_part(rules_, state, [&](const State& piece) {
        Term& term = terms_.emplace_back();
        term = {normal_form(rules_, piece), option};
        table_.prefetch(term.part.state);
      });
    } else {
      // Keeping every option of every position along a line of large states could fill the memory.
      engine_.guard().poll();
      const Value found = value(state);
      options_[option] = add(options_[option], found);
    }
  }

  // Values the top task's terms. False if one of them has become a task of its own.
  bool gather() {
    while (tasks_.back().next_term < terms_.size()) {
      const State& next = terms_[tasks_.back().next_term].part.state;
      if (const Value* known = look_up(next)) {
        credit(*known);
        continue;
      }
      const State part = next;  // the stack may move
      const std::optional<Value> found = by_shortcut(part);
      if (!found) return start(part), false;
      credit(*found);
    }
    return true;
  }

  void credit(Value found) {
    const Term& term = terms_[tasks_.back().next_term++];
    Value& option = options_[term.option];
    option = add(option, term.part.is_negated ? store_.negate(found) : found);
  }

  Value finish() {
    const Task& task = tasks_.back();
    const Value found = record(task.part, combined(task));
    terms_.resize(task.first_term);
    options_.resize(task.first_option);
    tasks_.pop_back();
    return found;
  }

  Value combined(const Task& task) {
    const Values options = std::span(options_).subspan(task.first_option);
    if (task.lefts == Task::peeled) return options.front();
    if (task.lefts != Task::shared) {
      return store_.make(options.first(task.lefts), options.subspan(task.lefts));
    }
    if constexpr (Has<Rules, Hook::review>) rules_.review_shared(task.part, options);
    return store_.make(options, options);
  }

  Engine& engine_;
  Store& store_;
  Rules rules_;
  ValueTable<State> table_;
  LineWatch<Rules> watch_;
  std::vector<Task> tasks_;
  std::vector<Term> terms_;
  std::vector<Value> options_;
};

}  // namespace upstar::search
