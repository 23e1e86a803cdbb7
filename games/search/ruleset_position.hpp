#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/explain/working.hpp"
#include "games/impartial.hpp"
#include "games/same_position.hpp"
#include "games/search/impartial_rules.hpp"
#include "games/search/searched_position.hpp"
#include "values/support/function_ref.hpp"
#include "values/support/limits.hpp"

namespace upstar::search {

// The impartial version of a position: searched by its twin rules, and otherwise as `plain` is.
template <Ruleset Twin>
class TwinPosition final : public SearchedPosition<Twin> {
 public:
  TwinPosition(SharedRules<Twin> shared, StateOf<Twin> state, PositionPtr plain)
      : SearchedPosition<Twin>(std::move(shared), std::move(state)), plain_(std::move(plain)) {}

  Moves moves(Engine& engine, Player player) const override {
    return plain_->moves(engine, player);
  }
  std::string form(Engine& engine, Notation notation) const override {
    return plain_->form(engine, notation);
  }

 private:
  PositionPtr plain_;
};

// A position of a ruleset. Beyond what games/search/ruleset.hpp asks for, the rules supply
//
//   std::string form(const State&);    // the call that rebuilds it
//   Figure figure(const State&);
//
// If the form of one position varies with how it was typed, as a list of edges does, they also give
// a text that does not, as `std::string sorted_form(const State&)`.
template <Ruleset Rules>
class RulesetPosition : public SearchedPosition<Rules>,
                        public HasImpartialTwin,
                        public HasComponents {
 public:
  using State = StateOf<Rules>;

  RulesetPosition(SharedRules<Rules> shared, State start, std::string written)
      : SearchedPosition<Rules>(std::move(shared), std::move(start)),
        written_(std::move(written)) {}

  Moves moves(Engine& engine, Player player) const override {
    Moves all;
    for_each_move(engine, player, [&](PositionPtr next, Describe describe) {
      all.push_back({describe(), std::move(next)});
    });
    return all;
  }

  Positions options(Engine& engine, Player player) const override {
    Positions all;
    for_each_move(engine, player,
                  [&](PositionPtr next, Describe /*describe*/) { all.push_back(std::move(next)); });
    return all;
  }

  Positions parts(Engine& engine) const override {
    Positions all;
    for_each_part(rules(), watched(engine), [&](const State& part) {
      engine.guard().poll();
      all.push_back(at(part));
    });
    return all.size() > 1 ? all : Positions{};
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return written_.empty() ? rules().form(state()) : written_;
  }

  // A board is one component, since it matters where on it each region lies.
  void list_components(Engine& /*engine*/, ComponentSink& sink) const override {
    if constexpr (requires { rules().sorted_form(state()); }) {
      sink.add_named(rules().sorted_form(state()), {});
    } else {
      sink.add_named(rules().form(state()), {});
    }
  }

  PositionPtr impartial_twin(Engine& engine) const override {
    if constexpr (Has<Rules, Hook::impartial>) {
      return this->shared_from_this();
    } else {
      return std::make_shared<TwinPosition<TwinOf<Rules>>>(
          twin_rules(engine, rules()), state(), impartial_position(this->shared_from_this()));
    }
  }

 private:
  using Describe = FunctionRef<std::string()>;
  using SearchedPosition<Rules>::rules;
  using SearchedPosition<Rules>::state;
  using SearchedPosition<Rules>::watched;

  bool explain(Working& working) const override {
    if constexpr (Has<Rules, Hook::strategy>) {
      if (const auto proof = rules().strategy(state())) {
        working.step("strategy", *proof);
        return true;
      }
    }
    return false;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    return {rules().figure(state())};
  }

  PositionPtr at(const State& next) const {
    return std::make_shared<RulesetPosition>(this->shared(), next, std::string());
  }

  void for_each_move(Engine& engine, Player player,
                     FunctionRef<void(PositionPtr, Describe)> visit) const {
    std::size_t count = 0;
    rules().moves(watched(engine), player, [&](const State& next, const auto& describe) {
      engine.guard().poll();
      if (++count > limits::listed_options) require_listable(count);
      visit(at(next), describe);
    });
  }

  std::string written_;
};

// `written` is a shorter call for the same state, such as "domineering(4, 5)".
template <Ruleset Rules>
PositionPtr make_position(Rules rules, StateOf<Rules> state, std::string written = {}) {
  return std::make_shared<RulesetPosition<Rules>>(SharedRules<Rules>(std::move(rules)),
                                                  std::move(state), std::move(written));
}

// For rules that hold no data.
template <Ruleset Rules>
PositionPtr make_position(StateOf<Rules> state, std::string written = {}) {
  return make_position(Rules(), std::move(state), std::move(written));
}

}  // namespace upstar::search
