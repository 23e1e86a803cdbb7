#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

#include "games/figure.hpp"
#include "games/search/ruleset.hpp"

namespace upstar::search {

template <class Rules>
class ImpartialRules;

namespace detail {

template <class Rules>
struct ImpartialNarrow {};

template <class Rules>
  requires Has<Rules, Hook::narrow>
struct ImpartialNarrow<Rules> {
  using Narrow = ImpartialRules<typename Rules::Narrow>;
};

}  // namespace detail

// The rules with every move open to both players. A split and a normal form keep the game tree, so
// they still hold. Shortcuts, peels and bounds are about the partizan value, so they do not.
template <class Rules>
class ImpartialRules : public detail::ImpartialNarrow<Rules> {
  static constexpr bool is_searched = Has<Rules, Hook::outcome_search>;

 public:
  using State = StateOf<Rules>;

  static constexpr Hooks hooks = Hooks{Hook::impartial, Hook::split, Hook::normal_form}
                                     .with(Hook::narrow, Has<Rules, Hook::narrow>)
                                     .with(Hook::outcome_search, is_searched)
                                     .with(Hook::simple_values, is_searched);

  ImpartialRules() = default;
  explicit ImpartialRules(Rules rules) : rules_(std::move(rules)) {}

  void moves(const State& state, Player /*player*/, auto visit) const {
    for (const Player side : players) rules_.moves(state, side, visit);
  }

  void split(const State& state, auto visit) const { for_each_part(rules_, state, visit); }

  // A game and its negative are alike here.
  Signed<State> normal_form(const State& part) const {
    return {search::normal_form(rules_, part).state};
  }

  static constexpr int most_valued = 10;
  int size(const State& part) const
    requires is_searched
  {
    if constexpr (Has<Rules, Hook::few_followers>) {
      if (rules_.has_few_followers(part)) return 0;
    }
    return rules_.size(part);
  }

  // Small parts are soon settled.
  int promise(const State& next, Player /*player*/) const
    requires is_searched
  {
    int largest = 0;
    split(next, [&](const State& piece) { largest = std::max(largest, size(piece)); });
    return -largest;
  }

  std::string form(const State& state) const { return "impartial(" + rules_.form(state) + ")"; }
  Figure figure(const State& state) const { return rules_.figure(state); }

 private:
  [[no_unique_address]] Rules rules_;
};

}  // namespace upstar::search
