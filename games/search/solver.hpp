#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "games/engine.hpp"
#include "games/search/ruleset.hpp"
#include "games/search/scratch.hpp"
#include "games/search/value_table.hpp"

namespace upstar::search {

// Finds canonical forms, visiting each part once up to symmetry. Use engine.memo<Solver<Rules>>(),
// or for rules that hold data, make a solver of your own.
template <Ruleset Rules>
class Solver {
 public:
  using State = StateOf<Rules>;

  explicit Solver(Engine& engine, Rules rules = Rules())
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
        return engine_.memo<Solver<typename Rules::Narrow>>().value(*narrow);
      }
    }
    return look_up(normal_form(rules_, part));
  }

  // These two take a part in normal form.
  std::optional<Value> known_value(const State& normal) const { return table_.find(normal); }
  Value record(const State& normal, Value found) { return table_.insert(normal, found); }

  // From the values of the options.
  Value by_moves(const State& part) {
    if constexpr (Peels<Rules>) {
      const auto value_of = [&](const State& piece) { return std::optional(value(piece)); };
      if (const auto peeled = rules_.peel(part, value_of)) {
        return add(peeled->peel, value(peeled->core));
      }
    }
    ++engine_.statistics().positions;
    Scratch options(options_);
    list_options(part, Player::left, options);
    if constexpr (Impartial<Rules>) {
      return store_.make(options.items(), options.items());
    } else {
      const std::size_t lefts = options.size();
      list_options(part, Player::right, options);
      return store_.make(options.items().first(lefts), options.items().subspan(lefts));
    }
  }

 private:
  // A part of an option, waiting for its slot in the table to arrive from memory.
  struct Term {
    Signed<State> part;
    std::size_t option;
  };

  Value add(Value g, Value h) { return g.is_zero() ? h : store_.add(g, h); }

  // The inner loop. As one function, it keeps each state in registers from its move to its slot.
  [[gnu::flatten]] void queue_terms(const State& part, Player player, Scratch<Value>& options,
                                    Scratch<Term>& terms) {
    for_each_option(rules_, part, player, [&](const State& next) {
      for_each_part(rules_, next, [&](const State& piece) {
        Term& term = terms.add();
        term = {normal_form(rules_, piece), options.size()};
        table_.prefetch(term.part.state);
      });
      options.add();
    });
  }

  void list_options(const State& part, Player player, Scratch<Value>& options) {
    if constexpr (Flat<State>) {
      Scratch terms(terms_);
      queue_terms(part, player, options, terms);
      for (std::size_t index = 0; index < terms.size(); ++index) {
        const Value found = look_up(terms[index].part);
        const std::size_t option = terms[index].option;
        options[option] = add(options[option], found);
      }
    } else {
      for_each_option(rules_, part, player, [&](const State& next) {
        engine_.guard().poll();
        options.push_back(value(next));
      });
    }
  }

  Value look_up(const Signed<State>& part) {
    const bool is_negated = part.is_negated;
    const auto known = table_.find(part.state);
    ++engine_.statistics().table.lookups;
    engine_.statistics().table.hits += known ? 1 : 0;
    const Value found = known ? *known : work_out(part.state);
    return is_negated ? store_.negate(found) : found;
  }

  // Takes a copy, as the search may move the original.
  // NOLINTNEXTLINE(performance-unnecessary-value-param)
  Value work_out(State part) { return table_.insert(part, evaluate(part)); }

  Value evaluate(const State& part) {
    engine_.guard().poll();
    if constexpr (requires { rules_.evaluate(part, *this); }) {
      return rules_.evaluate(part, *this);
    } else {
      return by_moves(part);
    }
  }

  Engine& engine_;
  Store& store_;
  Rules rules_;
  ValueTable<State> table_;
  std::vector<Value> options_;
  std::vector<Term> terms_;
};

}  // namespace upstar::search
