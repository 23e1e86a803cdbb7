#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "games/explain/working.hpp"
#include "games/search/guessing_solver.hpp"
#include "games/search/outcome_search.hpp"
#include "games/search/solver.hpp"
#include "games/short_position.hpp"
#include "values/support/limits.hpp"

namespace upstar::search {

// A position of a ruleset. Beyond what games/search/ruleset.hpp asks for, the rules supply
//
//   static std::string form(const State&);    // the call that rebuilds it
//   static Figure figure(const State&);
//
// and, where a theorem settles a position whose moves are too hard to value,
//
//   static std::optional<std::string_view> strategy(const State&);    // the proof, in words
template <Ruleset Rules>
class RulesetPosition : public ShortPosition {
 public:
  using State = StateOf<Rules>;

  RulesetPosition(State state, std::string written)
      : state_(std::move(state)), written_(std::move(written)) {}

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

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return written_.empty() ? Rules::form(state_) : written_;
  }

  std::optional<bool> impartiality(Engine& /*engine*/) const override {
    return Impartial<Rules> ? std::optional(true) : std::nullopt;
  }

  Positions parts(Engine& engine) const override {
    Positions all;
    for_each_part(Rules(), watched(engine), [&](const State& part) {
      engine.guard().poll();
      all.push_back(at(part));
    });
    return all.size() > 1 ? all : Positions{};
  }

  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override {
    if constexpr (HasOutcomeSearch<Rules>) {
      const int difficulty = Rules::difficulty(state_);
      if (difficulty <= 0) return 0;
      if constexpr (requires { state_.area().count(); }) return state_.area().count();
      return difficulty;
    }
    return std::nullopt;
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if constexpr (HasOutcomeSearch<Rules>) {
      if (!known_value() && is_fit_to_play_out(engine.store(), rest)) {
        return engine.memo<OutcomeSearch<Rules>>().wins_moving_first(watched(engine), player, rest);
      }
    }
    return std::nullopt;
  }

  bool explain(Working& working) const override {
    if constexpr (requires { Rules::strategy(state_); }) {
      if (const auto proof = Rules::strategy(state_)) {
        working.step("strategy", *proof);
        return true;
      }
    }
    return false;
  }

  std::vector<Figure> figures(Engine& /*engine*/, Notation /*notation*/) const override {
    return {Rules::figure(state_)};
  }

 protected:
  std::optional<Value> find_value(Engine& engine) const override {
    if constexpr (HasOutcomeSearch<Rules>) {
      return engine.memo<GuessingSolver<Rules>>().value(watched(engine));
    } else {
      return engine.memo<Solver<Rules>>().value(watched(engine));
    }
  }

 private:
  static PositionPtr at(const State& state) {
    return std::make_shared<RulesetPosition>(state, std::string());
  }

  State watched(Engine& engine) const {
    if constexpr (requires { state_.watched_by(engine.guard()); })
      return state_.watched_by(engine.guard());
    return state_;
  }

  void for_each_move(Engine& engine, Player player, auto visit) const {
    std::size_t count = 0;
    Rules::moves(watched(engine), player, [&](const State& next, const auto& describe) {
      engine.guard().poll();
      if (++count > limits::listed_options) require_listable(count);
      visit(at(next), describe);
    });
  }

  State state_;
  std::string written_;
};

// `written` is a shorter call for the same state, such as "domineering(4, 5)".
template <Ruleset Rules>
PositionPtr make_position(StateOf<Rules> state, std::string written = {}) {
  return std::make_shared<RulesetPosition<Rules>>(std::move(state), std::move(written));
}

}  // namespace upstar::search
