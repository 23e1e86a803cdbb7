#include "lang/rulesets/script_rules.hpp"

#include <algorithm>

#include "games/shortcuts.hpp"
#include "lang/rulesets/barless.hpp"
#include "values/support/limits.hpp"

namespace upstar::rulesets {
namespace {

using Kind = BodyTable::Kind;

// A search for the winner may meet one part beside many different rests, and so can cost more than
// the values would. Trying an option costs about this much less than making it in a body, so by the
// time that the search has tried each so often, it has wasted as much as the bodies cost.
constexpr std::uint64_t most_tries_of_an_option = 6;

}  // namespace

std::optional<Value> ScriptRules::own_value(Term part) const {
  const BodyTable& bodies = graph_.bodies();
  if (part.is_call() || bodies.is_braces(part)) return std::nullopt;
  if (bodies.kind_of(part) == Kind::value) return bodies.value_of(part);
  const PositionPtr whole = bodies.whole_of(part).position;
  const Value found = whole->value(graph_.engine());
  for (const Barless& form : bodies.whole_of(part).barless) {
    if (const PositionPtr braces = form.braces.lock()) {
      review_known_options(graph_.interpreter(), *braces, *form.site);
    }
  }
  return found;
}

std::optional<bool> ScriptRules::own_verdict(Term part, Player player, Value rest) const {
  if (part.is_call() || graph_.bodies().is_braces(part)) return std::nullopt;
  return wins_moving_first(graph_.engine(), *graph_.position_of(part), player, rest);
}

bool ScriptRules::is_worth_searching(Value rest) const {
  if (options_searched_ > most_tries_of_an_option * graph_.option_count()) return false;
  const std::optional<bool> known = is_fit_.find(rest);
  return known ? *known
               : is_fit_.insert(rest, search::is_fit_to_play_out(graph_.engine().store(), rest));
}

void ScriptRules::start_search() const {
  if (graph_.running() != nullptr) return;
  options_searched_ =
      std::min(options_searched_, most_tries_of_an_option / 2 * graph_.option_count());
}

int ScriptRules::promise(const search::Situation<Term>& situation, Term next) const {
  ++options_searched_;
  const std::optional<int> worth =
      next.is_call() ? hints_.order_of(next.without_sign()) : std::nullopt;
  if (!worth) return order_.score(situation, next);
  const bool wants_high =
      shares_moves(situation.part) || (situation.player == Player::left) != next.is_negated();
  return wants_high ? *worth : -*worth;
}

bool ScriptRules::suits_nimber_search(Term part) const {
  if (!shares_moves(part)) return false;
  options_searched_ += graph_.bodies().members_of(graph_.resolved(part)).size();
  return options_searched_ <= most_tries_of_an_option * graph_.option_count();
}

int ScriptRules::difficulty(Term part) const {
  constexpr std::size_t most = 1 << 20;
  constexpr int of_a_byte = 20;
  return part.is_call() ? of_a_byte * static_cast<int>(std::min(graph_.key_of(part).size(), most))
                        : 0;
}

int ScriptRules::size(Term part) const {
  constexpr std::size_t most = INT32_MAX - 1;
  const std::optional<std::size_t> bits = search_bits(part);
  return bits ? 1 + static_cast<int>(std::min(*bits, most)) : 0;
}

std::optional<std::size_t> ScriptRules::search_bits(Term term) const {
  int bodies_allowed = 8;
  return search_bits(term, bodies_allowed);
}

std::optional<std::size_t> ScriptRules::search_bits(Term term, int& bodies_allowed) const {
  const BodyTable& bodies = graph_.bodies();
  if (term.is_call()) {
    if (bodies_allowed-- <= 0) return 0;
    const Term call = term.without_sign();
    const Term stand_in = hints_.stand_in(call);
    return search_bits(stand_in == call ? graph_.resolved(call) : stand_in, bodies_allowed);
  }
  // On a board there are about as many moves as squares in play.
  if (bodies.is_braces(term)) return bodies.members_of(term).size();
  if (bodies.kind_of(term) == Kind::whole) {
    const PositionPtr whole = bodies.whole_of(term).position;
    // One made of other positions may hold calls, and so loops.
    return whole->shape() == Shape::other ? pending_search(graph_.engine(), *whole) : std::nullopt;
  }
  std::optional<std::size_t> most;
  bodies.for_each(bodies.members_of(term),
                  [&](Term member) { most = std::max(most, search_bits(member, bodies_allowed)); });
  return most;
}

void ScriptRules::review_shared(Term part, Values options) const {
  const BodyTable& bodies = graph_.bodies();
  const Term braces = graph_.resolved(part);
  if (bodies.kind_of(braces) != Kind::barless) return;
  std::size_t index = 0;
  bodies.for_each(bodies.members_of(braces), [&](Term option) {
    if (graph_.engine().store().as_nimber(options[index++]) != nullptr) return;
    reject_partizan(graph_.interpreter(), *graph_.position_of(option), bodies.site_of(braces));
  });
}

std::size_t ScriptRules::review_line(std::span<const Term> line) const {
  graph_.review(line);
  const auto calls = static_cast<std::size_t>(std::ranges::count_if(line, &Term::is_call));
  const std::size_t to_pass_limit = limits::game_depth + 2 - calls;
  // Pieces in the line bring the limit no nearer, so with those it is met a little late.
  return line.size() + std::clamp(to_pass_limit, (line.size() - calls) / 8 + 1, line.size());
}

}  // namespace upstar::rulesets
