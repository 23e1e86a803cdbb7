#pragma once

#include <concepts>
#include <optional>

#include "values/player.hpp"
#include "values/value.hpp"

// What the searches ask of a ruleset. It is a struct with these two members:
//
//   using State = ...;    // compact, with ==: an integer, or a type with a hash() member
//   void moves(const State&, Player, auto visit);
//       Calls visit(next, describe) for each legal move, where describe() gives the move in words.
//
// Each further member is optional, and makes the searches faster:
//
//   static constexpr bool is_impartial = true;
//   void split(const State&, auto visit);
//       Calls visit(part) for independent parts whose sum has the same game tree. Parts that have
//       no moves may be left out.
//   Signed<State> normal_form(const State& part);
//       One state for all that are alike, by symmetry or by swapping the colours.
//   Value evaluate(const State& part, auto& solver);
//       The value by a theorem where one applies, and otherwise solver.by_moves(part).
//   std::optional<Peeled<State>> peel(const State& part, auto value_of);
//       A split that holds only thanks to the values of some pieces, which value_of(piece) gives,
//       or withholds if they would cost too much.
//   using Narrow = ...;
//       The same rules on a smaller State. They take over when part.narrowed() gives one.
//
// With the first two of these, games/search/outcome_search.hpp can find the winner alone:
//
//   int difficulty(const State& part);
//       Larger for harder parts, and at most 0 if the value costs so little that it should be used.
//   int promise(const State& next, Player);
//       A guess at how good it was for the player to move here. The best moves are tried first.
//   int sure_lead(const State&, Player);
//       A number of moves, perhaps negative, that the state is worth to the player at the least.
//
// A State whose operations can take long offers watched_by(Guard&): a copy that polls the guard.
// The members are static, unless the rules hold data of their own, such as a graph.
namespace upstar::search {

// A state, or its negative.
template <class State>
struct Signed {
  State state{};
  bool is_negated = false;
};

// Finds a normal form: the least of the states that it is offered.
template <class State>
class Least {
 public:
  void offer(const State& state, bool is_negated) {
    if (is_empty_ || state < least_.state) least_ = {state, is_negated};
    is_empty_ = false;
  }
  const Signed<State>& get() const { return least_; }

 private:
  Signed<State> least_;
  bool is_empty_ = true;
};

// A part is worth `peel` more than the smaller `core`.
template <class State>
struct Peeled {
  Value peel;
  State core;
};

template <class Rules>
using StateOf = typename Rules::State;

template <class Rules>
concept Ruleset = std::equality_comparable<StateOf<Rules>>;

template <class Rules>
concept Impartial = Rules::is_impartial;

template <class Rules>
concept HasNarrow = !std::same_as<typename Rules::Narrow, Rules>;

template <class Rules>
concept HasOutcomeSearch = requires(Rules rules, StateOf<Rules> part) { rules.difficulty(part); };

template <class Rules>
concept HasBounds =
    requires(Rules rules, StateOf<Rules> state) { rules.sure_lead(state, Player::left); };

template <class Rules>
concept Peels = requires(Rules rules, StateOf<Rules> part,
                         std::optional<Value> (*value_of)(const StateOf<Rules>&)) {
  rules.peel(part, value_of);
};

template <class Rules>
void for_each_part(const Rules& rules, const StateOf<Rules>& state, auto visit) {
  if constexpr (requires { rules.split(state, visit); }) {
    rules.split(state, visit);
  } else {
    visit(state);
  }
}

template <class Rules>
Signed<StateOf<Rules>> normal_form(const Rules& rules, const StateOf<Rules>& part) {
  if constexpr (requires { rules.normal_form(part); }) {
    return rules.normal_form(part);
  } else {
    return {part};
  }
}

// Calls visit(next) for each move.
template <class Rules>
void for_each_option(const Rules& rules, const StateOf<Rules>& part, Player player, auto visit) {
  rules.moves(part, player, [&](const StateOf<Rules>& next, const auto&) { visit(next); });
}

}  // namespace upstar::search
