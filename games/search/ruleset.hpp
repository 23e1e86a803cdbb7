#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>

#include "values/player.hpp"
#include "values/value.hpp"

// What the searches ask of a ruleset. It is a struct with these three members:
//
//   using State = ...;    // compact, with ==: an integer, or a type with a hash() member
//   void moves(const State&, Player, auto visit);
//       Calls visit(next, describe) for each legal move, where describe() gives the move in words.
//   static constexpr search::Hooks hooks{search::Hook::split, ...};
//       The further members that it has. Naming them makes a misspelt one a compile error.
//
// The rules may hold data, such as a graph. Where they hold none, the members can be static.
// A State whose operations can take long offers watched_by(Guard&): a copy that polls the guard.
namespace upstar::search {

enum class Hook : std::uint8_t {
  // No member: both players have the same moves in every state.
  impartial,
  // void split(const State&, auto visit);
  // Calls visit(part) for independent parts whose sum has the same game tree. Parts that have no
  // moves may be left out.
  split,
  // Signed<State> normal_form(const State& part);
  // One state for all that are alike, by symmetry or by swapping the colours. It has the same
  // game tree, or its negative, so that it serves impartial_rules.hpp too.
  normal_form,
  // std::optional<Value> shortcut(const State& part, auto& solver);
  // The value, where a theorem gives it.
  shortcut,
  // std::optional<Value> peel(const State& part, auto value_of, auto visit);
  // A split that is tried only on a part that is not in the table: the part is worth the result
  // plus
  // each core given to visit(core). It may rest on the values of some pieces, which value_of(piece)
  // gives, or withholds if they would cost too much.
  peel,
  // using Narrow = ...;
  // The same rules on a smaller State. They take over when part.narrowed() gives one. If they
  // hold data, Searches<Narrow>& narrow_searches(Engine&) finds their tables.
  narrow,

  // These members let outcome_search.hpp find the winner alone. Impartial rules need no promise(),
  // and get nimber_search.hpp instead, for values too.
  // int size(const State& part);
  // The squares or vertices in play, as in Shortcuts::search_bits, or 0 where a theorem applies.
  // static constexpr int most_valued;
  // Up to this size a part's value is used, as it serves every question and soon pays for itself.
  // Find it by timing: a few squares either way cost little.
  // int promise(const State& next, Player);
  // A guess at how good it was for the player to move here. The best moves are tried first.
  outcome_search,
  // int difficulty(const State& part);
  // For impartial rules: a better guess than 80 * size() at what a part in normal form costs. The
  // least are tried first.
  difficulty,
  // auto split_options(const State& part);
  // For impartial rules that can split several options at once. It gives a list of at most `most`
  // pieces, with size(), to which split_more() adds whole options and says whether any are left.
  // Piece i is worth part(i), in normal form, plus *stars(i). See also ends_option(i).
  split_options,
  // Making a position's moves costs far more than a look-up, so every option is looked up before
  // any is searched, and the rules learn which moves are good. In place of promise() above:
  // int promise(const Situation<State>&, const State& next);
  // void prefer(const Situation<State>&, const State& winner, const State& loser);
  // Is told of a move that won, and of one that was tried before it.
  costly,
  // int sure_lead(const State&, Player);
  // A number of moves, perhaps negative, that the state is worth to the player at the least.
  sure_lead,
  // std::optional<bool> verdict(const State& part, Player, Value rest, auto& solver);
  // Whether the player, starting, wins part + rest, where other means tell.
  verdict,
  // No member: hard parts are often worth a number, or one plus star, so guessing_solver.hpp pays.
  // static constexpr int most_unguessed;  // optional
  // A board up to this size goes to the solver, whose table then serves the rest of a census.
  simple_values,
  // bool has_few_followers(const State& part);
  // Whether play reaches only polynomially many parts. In the impartial version, where values stay
  // small, it is then quicker to value them all than to search for a winner. Otherwise
  // sum_search.hpp finds the winner, with the help of these:
  // static constexpr int most_valued_with_few_followers;
  // State negative(const State& part);
  few_followers,
  // std::optional<std::string_view> strategy(const State&);
  // For `explain`: the proof in words, where a theorem settles a state whose moves are hard to
  // value.
  strategy,

  // For rules that a user wrote, which may be at fault. The reviews throw to end the search.
  // bool shares_moves(const State& part);
  // Whether the players have the same options in this part, which are then listed once.
  // bool suits_nimber_search(const State& part);
  // Whether they do, and nimber_search.hpp should go on. Its peels give one core and no value.
  // void review_shared(const State& part, Values options);
  // Is shown the values of shared options.
  // std::size_t review_line(std::span<const State> line);
  // Is shown a line of play that has grown long, and gives the length at which to look again.
  review,
};

class Hooks {
 public:
  constexpr Hooks(std::initializer_list<Hook> hooks) {
    for (const Hook hook : hooks) bits_ |= 1U << static_cast<unsigned>(hook);
  }
  constexpr Hooks with(Hook hook, bool is_there) const {
    Hooks more = *this;
    if (is_there) more.bits_ |= Hooks{hook}.bits_;
    return more;
  }
  constexpr bool has(Hook hook) const { return (bits_ >> static_cast<unsigned>(hook) & 1U) != 0; }

 private:
  unsigned bits_ = 0;
};

// A state, or its negative.
template <class State>
struct Signed {
  State state{};
  bool is_negated = false;
};

// Where a move is to be chosen.
template <class State>
struct Situation {
  State previous;  // that led here, or the part again at the start of a search
  State part;
  Player player;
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

template <class Rules>
using StateOf = typename Rules::State;

template <class Rules, Hook hook>
concept Has = Rules::hooks.has(hook);

template <class Rules>
concept HasNarrow = Has<Rules, Hook::narrow> && !std::same_as<typename Rules::Narrow, Rules>;

namespace detail {

// Stands for any visitor or solver. It is never called, so no member's body is compiled for it.
struct Anything {};

template <class Rules, class State = StateOf<Rules>>
constexpr bool names_its_hooks(const Rules* rules = nullptr, const State* part = nullptr,
                               Anything* any = nullptr) {
  const auto is_named = [](Hook hook, bool is_there) { return is_there == Rules::hooks.has(hook); };
  return is_named(
             Hook::split, requires { rules->split(*part, *any); }) &&
         is_named(
             Hook::normal_form, requires { rules->normal_form(*part); }) &&
         is_named(
             Hook::shortcut, requires { rules->shortcut(*part, *any); }) &&
         is_named(
             Hook::peel, requires { rules->peel(*part, *any, *any); }) &&
         is_named(
             Hook::narrow, requires { typename Rules::Narrow; }) &&
         is_named(
             Hook::outcome_search, requires { rules->size(*part); }) &&
         is_named(
             Hook::difficulty, requires { rules->difficulty(*part); }) &&
         is_named(
             Hook::split_options, requires { rules->split_options(*part); }) &&
         is_named(
             Hook::sure_lead, requires { rules->sure_lead(*part, Player{}); }) &&
         is_named(
             Hook::few_followers, requires { rules->has_few_followers(*part); }) &&
         is_named(
             Hook::strategy, requires { rules->strategy(*part); }) &&
         is_named(Hook::verdict, requires { rules->verdict(*part, Player{}, Value{}, *any); });
}

}  // namespace detail

template <class Rules>
concept Ruleset = std::equality_comparable<StateOf<Rules>> && detail::names_its_hooks<Rules>();

template <class Rules>
void for_each_part(const Rules& rules, const StateOf<Rules>& state, auto visit) {
  if constexpr (Has<Rules, Hook::split>) {
    rules.split(state, visit);
  } else {
    visit(state);
  }
}

template <class Rules>
Signed<StateOf<Rules>> normal_form(const Rules& rules, const StateOf<Rules>& part) {
  if constexpr (Has<Rules, Hook::normal_form>) {
    return rules.normal_form(part);
  } else {
    return {part};
  }
}

// Whether to search the part for a winner, rather than use its value.
template <class Rules>
bool is_hard(const Rules& rules, const StateOf<Rules>& part) {
  return rules.size(part) > Rules::most_valued;
}

// Calls visit(next) for each move.
template <class Rules>
void for_each_option(const Rules& rules, const StateOf<Rules>& part, Player player, auto visit) {
  rules.moves(part, player, [&](const StateOf<Rules>& next, const auto&) { visit(next); });
}

}  // namespace upstar::search
