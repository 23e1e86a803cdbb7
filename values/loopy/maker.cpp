#include "values/loopy/maker.hpp"

#include <algorithm>
#include <iterator>

#include "values/loopy/simplify.hpp"

namespace upstar::loopy {
namespace {

template <class Mapped>
PerPlayer<FlatTable<std::uint64_t, Mapped>> tables_by_player(Guard& guard) {
  return {FlatTable<std::uint64_t, Mapped>(guard), FlatTable<std::uint64_t, Mapped>(guard)};
}

}  // namespace

Maker::Maker(Store& store)
    : store_(store),
      table_(table_of(store)),
      order_(store.memo<Order>()),
      extended_(tables_by_player<Choice>(store.guard())) {
  for (int passes = 0; passes < 4; ++passes) made_.push_back(tables_by_player<Form>(store.guard()));
}

Choice Maker::extend(Player player, Choice choice, Form option) {
  // The order of other forms depends on who gets the draws, so they all stay.
  const auto beats = [&](Term g, Term h) {
    store_.guard().poll();
    return g == h || (table_.is_stopper(g.form()) && table_.is_stopper(h.form()) &&
                      order_.is_as_good(player, g, h));
  };
  const Terms& before = options(choice);
  if (std::ranges::any_of(before, [&](Term other) { return beats(other, option); })) return choice;
  Terms list;
  list.reserve(before.size() + 1);
  std::ranges::copy_if(before, std::back_inserter(list),
                       [&](Term other) { return !beats(option, other); });
  list.insert(std::ranges::lower_bound(list, Term(option)), option);

  if (const auto known = numbers_.find(list); known != numbers_.end()) return known->second;
  lists_.push_back({list, are_stoppers(choice) && table_.is_stopper(option)});
  return numbers_.emplace(std::move(list), static_cast<Choice>(lists_.size() - 1)).first->second;
}

// Whether the player likes {choices} at least as much as h. Once the steps have run out, the answer
// means nothing.
bool Maker::is_as_good(Player player, Choices choices, Form h, int& steps_left) {
  if (--steps_left < 0) return false;
  store_.guard().poll();
  const Player other = opponent(player);
  bool holds = std::ranges::all_of(options(choices[other]), [&](Term his) {
    return order_.holds(player == Player::left ? Claim{his, h, true} : Claim{h, his, true});
  });
  if (!holds) return false;
  table_.each_option(h, player, [&](Form threat) {
    if (!holds) return;
    holds = std::ranges::any_of(options(choices[player]),
                                [&](Term hers) { return order_.is_as_good(player, hers, threat); });
    if (holds) return;
    table_.each_option(threat, other, [&](Form answer) {
      holds = holds || is_as_good(player, choices, answer, steps_left);
    });
  });
  return holds;
}

// With no pass and only stoppers for options, a game simplifies as a short one does. This costs
// far less than the general method, to which it leaves the rare long comparison.
bool Maker::bypass_quickly(Choices& choices) {
  int steps_left = 100;
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const Player player : players) {
      Choice kept = 0;
      for (std::size_t at = 0; at < options(choices[player]).size(); ++at) {
        const Form option = options(choices[player])[at].form();
        std::optional<Form> reversal;
        table_.each_option(option, opponent(player), [&](Form reply) {
          if (!reversal && is_as_good(player, choices, reply, steps_left)) reversal = reply;
        });
        if (steps_left < 0) return false;
        has_changed |= reversal.has_value();
        const auto keep = [&](Form next) { kept = with(player, kept, next); };
        reversal ? table_.each_option(*reversal, player, keep) : keep(option);
      }
      choices[player] = kept;
    }
  }
  return true;
}

Form Maker::work_out(Player favoured, Choices choices, PerPlayer<bool> passes) {
  const auto are_short = [&](Choice choice) {
    return std::ranges::all_of(options(choice),
                               [](Term option) { return option.form().is_short(); });
  };
  const bool is_plain =
      passes == PerPlayer<bool>() && are_stoppers(choices.left) && are_stoppers(choices.right) &&
      ((are_short(choices.left) && are_short(choices.right)) || bypass_quickly(choices));
  Equation equation{options(choices.left), options(choices.right)};
  if (is_plain) return table_.intern_acyclic(equation);
  for (const Player player : players) {
    if (passes[player]) equation[player].push_back(Term::of_unknown(0));
  }
  return simplify(store_, {std::move(equation)}, favoured).front();
}

}  // namespace upstar::loopy
