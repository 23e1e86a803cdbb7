#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "games/search/ruleset.hpp"
#include "games/search/simple_values.hpp"
#include "lang/rulesets/hints.hpp"
#include "lang/rulesets/move_order.hpp"
#include "lang/runtime/scoped.hpp"

namespace upstar::rulesets {

// The users' games as one ruleset, for the searches that the built-in games use.
class ScriptRules {
 public:
  using State = Term;

  static constexpr search::Hooks hooks{
      search::Hook::split,  search::Hook::normal_form,    search::Hook::shortcut,
      search::Hook::peel,   search::Hook::outcome_search, search::Hook::verdict,
      search::Hook::review, search::Hook::costly,         search::Hook::difficulty};

  // Thrown by a search that has run more bodies than allow_bodies() let it.
  struct Large {};

  explicit ScriptRules(GameGraph& graph)
      : graph_(graph), hints_(graph), order_(graph), is_fit_(graph.engine().guard()) {}

  // Of a part that shortcut() and peel() have left, which is in braces.
  void moves(Term part, Player player, auto visit) const {
    const BodyTable& bodies = graph_.bodies();
    bodies.for_each(bodies.side_of(graph_.resolved(part), player),
                    [&](Term next) { visit(next, nullptr); });
  }

  // This runs hints, but no body. A call whose body is a sum is split by peel().
  void split(Term term, auto visit) const {
    term = stand_in(term);
    is_sum(term) ? split_sum(term, visit) : visit(term);
  }

  static search::Signed<Term> normal_form(Term part) {
    return {part.without_sign(), part.is_negated()};
  }

  std::optional<Value> shortcut(Term part, auto& /*solver*/) const { return own_value(part); }

  std::optional<Value> peel(Term part, auto /*value_of*/, auto visit) const {
    if (graph_.body_count() > most_bodies_ && graph_.running() == nullptr) throw Large();
    const Term body = graph_.resolved(part);
    if (is_in_braces(body)) return std::nullopt;
    visit(body);
    return Value{};
  }

  // Few moves now say nothing of how many follow, so only a part with no search of its own is
  // valued.
  static constexpr int most_valued = 0;
  int size(Term part) const;
  int promise(const search::Situation<Term>& situation, Term next) const;
  void prefer(const search::Situation<Term>& situation, Term winner, Term loser) const {
    order_.prefer(situation, winner, loser);
  }

  // Running its body would cost too much, so a call is judged by the length of its arguments.
  int difficulty(Term part) const;

  std::optional<bool> verdict(Term part, Player player, Value rest, auto& solver) const {
    if (const std::optional<bool> wins = own_verdict(part, player, rest)) return wins;
    if (is_worth_searching(rest)) return std::nullopt;
    return search::wins_beside(solver.store(), player, solver.part_value(part), rest);
  }

  bool shares_moves(Term part) const { return graph_.bodies().is_shared(graph_.resolved(part)); }
  bool suits_nimber_search(Term part) const;
  void review_shared(Term part, Values options) const;
  std::size_t review_line(std::span<const Term> line) const;

  // Whether the searches, given this, go straight on to its options.
  bool is_in_braces(Term term) const {
    return !term.is_call() && !term.is_negated() && graph_.bodies().is_braces(term);
  }

  bool starts_impartially(Term call) const {
    const Term part = stand_in(call);
    const Term body = part.is_call() ? graph_.resolved(part) : part;
    return is_in_braces(body) && graph_.bodies().is_shared(body);
  }
  // The call as one part, if it starts impartially and has no `order`, which that search ignores.
  std::optional<Term> part_for_nimber_search(Term call) const {
    if (!call.is_call() || !starts_impartially(call)) return std::nullopt;
    if (graph_.has_hint(call.without_sign(), syntax::GameHint::Kind::order)) return std::nullopt;
    return stand_in(call);
  }

  // As Shortcuts::search_bits. It runs a few bodies at most.
  std::optional<std::size_t> search_bits(Term term) const;

  [[nodiscard]] Scoped<std::uint64_t> allow_bodies(std::uint64_t count) const {
    return {most_bodies_, graph_.body_count() + count};
  }

  // Gives a new search a fair start, whatever those before it cost.
  void start_search() const;

 private:
  Term stand_in(Term term) const {
    if (!term.is_call()) return term;
    return hints_.stand_in(term.without_sign()).negated_if(term.is_negated());
  }
  bool is_sum(Term term) const {
    return !term.is_call() && graph_.bodies().kind_of(term) == BodyTable::Kind::sum;
  }

  void split_sum(Term sum, auto& visit) const {
    const BodyTable& bodies = graph_.bodies();
    bodies.for_each(bodies.members_of(sum), [&](Term member) {
      const Term term = stand_in(member).negated_if(sum.is_negated());
      is_sum(term) ? split_sum(term, visit) : visit(term);
    });
  }

  // These two are for a piece that has methods of its own.
  std::optional<Value> own_value(Term part) const;
  std::optional<bool> own_verdict(Term part, Player player, Value rest) const;

  bool is_worth_searching(Value rest) const;
  std::optional<std::size_t> search_bits(Term term, int& bodies_allowed) const;

  GameGraph& graph_;
  mutable Hints hints_;
  mutable MoveOrder order_;
  mutable FlatTable<Value, bool> is_fit_;  // to be played out as the rest
  mutable std::uint64_t options_searched_ = 0;
  mutable std::uint64_t most_bodies_ = UINT64_MAX;
};

}  // namespace upstar::rulesets
