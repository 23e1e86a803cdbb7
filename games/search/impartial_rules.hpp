#pragma once

#include <memory>
#include <string>
#include <type_traits>
#include <utility>

#include "games/search/shared_rules.hpp"
#include "values/support/function_ref.hpp"

namespace upstar::search {

// Any rules on this State, with every move open to both players. A split and a normal form keep the
// game tree, so they still hold. Shortcuts, peels and bounds are about the partizan value, so they
// do not. The rules stand behind an interface, so that rulesets with one State share one compiled
// search.
template <class AnyState, class NarrowState, bool is_searched>
class ImpartialRules {
 public:
  using State = AnyState;
  using Narrow = ImpartialRules<NarrowState, NarrowState, is_searched>;
  using Visit = FunctionRef<void(const State&)>;

  class Source {
   public:
    virtual ~Source() = default;
    virtual void options(const State& state, Visit visit) const = 0;
    virtual void split(const State& state, Visit visit) const = 0;
    virtual State normal_form(const State& part) const = 0;
    virtual int size(const State& part) const = 0;
    virtual SharedRules<Narrow> narrow(Engine& engine) const = 0;
  };

  static constexpr Hooks hooks =
      Hooks{Hook::impartial, Hook::split, Hook::normal_form, Hook::narrow}.with(
          Hook::outcome_search, is_searched);

  explicit ImpartialRules(std::shared_ptr<const Source> source) : source_(std::move(source)) {}

  // The searches ask for no words.
  void moves(const State& state, Player /*player*/, auto visit) const {
    source_->options(state, [&](const State& next) { visit(next, [] { return std::string(); }); });
  }

  void split(const State& state, auto visit) const { source_->split(state, visit); }

  // A game and its negative are alike here.
  Signed<State> normal_form(const State& part) const { return {source_->normal_form(part)}; }

  Searches<Narrow>& narrow_searches(Engine& engine) const {
    return source_->narrow(engine).searches(engine);
  }

  static constexpr int most_valued = 10;
  int size(const State& part) const
    requires is_searched
  {
    return source_->size(part);
  }

 private:
  std::shared_ptr<const Source> source_;
};

namespace detail {

template <class Rules>
struct NarrowOf {
  using Type = Rules;
};
template <HasNarrow Rules>
struct NarrowOf<Rules> {
  using Type = typename Rules::Narrow;
};

}  // namespace detail

template <class Rules>
using TwinOf = ImpartialRules<StateOf<Rules>, StateOf<typename detail::NarrowOf<Rules>::Type>,
                              Has<Rules, Hook::outcome_search>>;

template <Ruleset Rules>
SharedRules<TwinOf<Rules>> twin_rules(Engine& engine, const Rules& rules);

namespace detail {

template <Ruleset Rules>
class TwinSource final : public TwinOf<Rules>::Source {
  using Twin = TwinOf<Rules>;
  using State = StateOf<Rules>;

 public:
  explicit TwinSource(Rules rules) : rules_(std::move(rules)) {}

  void options(const State& state, typename Twin::Visit visit) const override {
    for (const Player side : players) for_each_option(rules_, state, side, visit);
  }
  void split(const State& state, typename Twin::Visit visit) const override {
    for_each_part(rules_, state, visit);
  }
  State normal_form(const State& part) const override {
    return search::normal_form(rules_, part).state;
  }
  int size(const State& part) const override {
    if constexpr (Has<Rules, Hook::few_followers>) {
      if (rules_.has_few_followers(part)) return 0;
    }
    if constexpr (Has<Rules, Hook::outcome_search>) return rules_.size(part);
    return 0;
  }
  SharedRules<typename Twin::Narrow> narrow(Engine& engine) const override {
    if constexpr (HasNarrow<Rules>) {
      return twin_rules(engine, typename Rules::Narrow());
    } else {
      return twin_rules(engine, rules_);
    }
  }

 private:
  [[no_unique_address]] Rules rules_;
};

template <Ruleset Rules>
struct Twin {
  explicit Twin(Engine& /*engine*/, Rules rules = Rules())
      : shared(TwinOf<Rules>(std::make_shared<TwinSource<Rules>>(std::move(rules)))) {}
  SharedRules<TwinOf<Rules>> shared;
};

}  // namespace detail

// Rules that hold no data have one twin, and so one set of tables, for all their games.
template <Ruleset Rules>
SharedRules<TwinOf<Rules>> twin_rules(Engine& engine, const Rules& rules) {
  if constexpr (std::is_empty_v<Rules>) {
    return engine.memo<detail::Twin<Rules>>().shared;
  } else {
    return detail::Twin<Rules>(engine, rules).shared;
  }
}

}  // namespace upstar::search
