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
#include "games/search/shared_rules.hpp"
#include "games/short_position.hpp"
#include "values/support/limits.hpp"

namespace upstar::search {

// A position of a ruleset. Beyond what games/search/ruleset.hpp asks for, the rules supply
//
//   std::string form(const State&);    // the call that rebuilds it
//   Figure figure(const State&);
//
// If the form of one position varies with how it was typed, as a list of edges does, they also give
// a text that does not, as `std::string sorted_form(const State&)`.
template <Ruleset Rules>
class RulesetPosition : public ShortPosition, public HasImpartialTwin, public HasComponents {
 public:
  using State = StateOf<Rules>;

  RulesetPosition(SharedRules<Rules> shared, State state, std::string written)
      : shared_(std::move(shared)), state_(std::move(state)), written_(std::move(written)) {}

  Moves moves(Engine& engine, Player player) const override {
    Moves all;
    for_each_move(engine, player, [&](PositionPtr next, const auto& describe) {
      all.push_back({describe(), std::move(next)});
    });
    return all;
  }

  Positions options(Engine& engine, Player player) const override {
    Positions all;
    for_each_move(engine, player,
                  [&](PositionPtr next, const auto&) { all.push_back(std::move(next)); });
    return all;
  }

  Positions parts(Engine& engine) const override {
    Positions all;
    for_each_part(shared_.rules(), watched(engine), [&](const State& part) {
      engine.guard().poll();
      all.push_back(at(part));
    });
    return all.size() > 1 ? all : Positions{};
  }

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return written_.empty() ? shared_.rules().form(state_) : written_;
  }

  // A board is one component, since it matters where on it each region lies.
  void list_components(Engine& /*engine*/, ComponentSink& sink) const override {
    if constexpr (requires { shared_.rules().sorted_form(state_); }) {
      sink.add_named(shared_.rules().sorted_form(state_), {});
    } else {
      sink.add_named(shared_.rules().form(state_), {});
    }
  }

  PositionPtr impartial_twin(Engine& /*engine*/) const override {
    if constexpr (Has<Rules, Hook::impartial>) {
      return shared_from_this();
    } else {
      using Twin = ImpartialRules<Rules>;
      return std::make_shared<RulesetPosition<Twin>>(SharedRules<Twin>(Twin(shared_.rules())),
                                                     state_, std::string());
    }
  }

 private:
  std::optional<Value> find_value(Engine& engine) const override {
    return shared_.searches(engine).value(watched(engine));
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if (!Has<Rules, Hook::outcome_search> || known_value()) return std::nullopt;
    return shared_.searches(engine).wins_moving_first(watched(engine), player, rest);
  }

  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override {
    if constexpr (Has<Rules, Hook::outcome_search>) {
      return is_hard(shared_.rules(), state_) ? shared_.rules().size(state_) : 0;
    }
    return std::nullopt;
  }

  std::optional<bool> impartiality(Engine& /*engine*/) const override {
    return Has<Rules, Hook::impartial> ? std::optional(true) : std::nullopt;
  }

  bool explain(Working& working) const override {
    if constexpr (Has<Rules, Hook::strategy>) {
      if (const auto proof = shared_.rules().strategy(state_)) {
        working.step("strategy", *proof);
        return true;
      }
    }
    return false;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    return {shared_.rules().figure(state_)};
  }

  PositionPtr at(const State& state) const {
    return std::make_shared<RulesetPosition>(shared_, state, std::string());
  }

  State watched(Engine& engine) const {
    if constexpr (requires { state_.watched_by(engine.guard()); })
      return state_.watched_by(engine.guard());
    return state_;
  }

  void for_each_move(Engine& engine, Player player, auto visit) const {
    std::size_t count = 0;
    shared_.rules().moves(watched(engine), player, [&](const State& next, const auto& describe) {
      engine.guard().poll();
      if (++count > limits::listed_options) require_listable(count);
      visit(at(next), describe);
    });
  }

  [[no_unique_address]] SharedRules<Rules> shared_;
  State state_;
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
