#pragma once

#include <concepts>
#include <optional>
#include <utility>

#include "games/search/shared_rules.hpp"
#include "games/short_position.hpp"

namespace upstar::search {

// Whether the narrow rules take any state that fits, and not only the parts that split() gives.
template <class Rules>
concept NarrowsWhole = HasNarrow<Rules> && requires(const StateOf<Rules>& state) {
  { state.narrowed() } -> std::same_as<std::optional<StateOf<typename Rules::Narrow>>>;
};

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
  // Gives ask(searches, state). A small board goes to the narrow rules before it is even split.
  auto with_searches(Engine& engine, auto ask) const {
    if constexpr (NarrowsWhole<Rules>) {
      if (const auto narrow = state_.narrowed())
        return ask(narrow_searches(engine, rules()), *narrow);
    }
    return ask(shared_.searches(engine), watched(engine));
  }

  std::optional<Value> find_value(Engine& engine) const override {
    return with_searches(engine, [](auto& searches, const auto& at) { return searches.value(at); });
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if (!Has<Rules, Hook::outcome_search> || known_value()) return std::nullopt;
    return with_searches(engine, [&](auto& searches, const auto& at) {
      return searches.wins_moving_first(at, player, rest);
    });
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
