#pragma once

#include <optional>
#include <utility>

#include "games/search/shared_rules.hpp"
#include "games/short_position.hpp"

namespace upstar::search {

// The part of a position that the searches answer: its value and its winner.
template <Ruleset Rules>
class SearchedPosition : public ShortPosition {
 public:
  using State = StateOf<Rules>;

  SearchedPosition(SharedRules<Rules> shared, State state)
      : shared_(std::move(shared)), state_(std::move(state)) {}

 protected:
  const SharedRules<Rules>& shared() const { return shared_; }
  decltype(auto) rules() const { return shared_.rules(); }
  const State& state() const { return state_; }

  State watched(Engine& engine) const {
    if constexpr (requires { state_.watched_by(engine.guard()); })
      return state_.watched_by(engine.guard());
    return state_;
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

  [[no_unique_address]] SharedRules<Rules> shared_;
  State state_;
};

}  // namespace upstar::search
