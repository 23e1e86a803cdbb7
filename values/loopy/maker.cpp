#include "values/loopy/maker.hpp"

#include <algorithm>

#include "values/loopy/order.hpp"
#include "values/loopy/simplify.hpp"

namespace upstar::loopy {
namespace {

template <class Mapped>
PerPlayer<FlatTable<std::uint64_t, Mapped>> tables_by_player(Guard& guard) {
  return {FlatTable<std::uint64_t, Mapped>(guard), FlatTable<std::uint64_t, Mapped>(guard)};
}

}  // namespace

Maker::Maker(Store& store) : store_(store), extended_(tables_by_player<Choice>(store.guard())) {
  for (int passes = 0; passes < 4; ++passes) made_.push_back(tables_by_player<Form>(store.guard()));
}

Choice Maker::extend(Player player, Choice choice, Form option) {
  const Table& table = table_of(store_);
  Order& order = store_.memo<Order>();
  // The order of other forms depends on who gets the draws, so they all stay.
  const auto beats = [&](Term g, Term h) {
    store_.guard().poll();
    return g == h || (table.is_stopper(g.form()) && table.is_stopper(h.form()) &&
                      order.is_as_good(player, g, h));
  };
  Terms list = lists_[choice];
  if (std::ranges::any_of(list, [&](Term other) { return beats(other, option); })) return choice;
  std::erase_if(list, [&](Term other) { return beats(option, other); });
  list.insert(std::ranges::lower_bound(list, Term(option)), option);

  SystemKey key;
  for (const Term member : list) key.push_back(member.bits());
  if (const auto known = numbers_.find(key); known != numbers_.end()) return known->second;
  lists_.push_back(std::move(list));
  return numbers_.emplace(std::move(key), static_cast<Choice>(lists_.size() - 1)).first->second;
}

Form Maker::work_out(Player favoured, Choices choices, PerPlayer<bool> passes) {
  Equation equation{lists_[choices.left], lists_[choices.right]};
  bool is_short = true;
  for (const Player player : players) {
    if (passes[player]) equation[player].push_back(Term::of_unknown(0));
    is_short = is_short && std::ranges::all_of(equation[player], [](Term option) {
                 return option.is_form() && option.form().is_short();
               });
  }
  return is_short ? table_of(store_).intern_acyclic(equation)
                  : simplify(store_, {equation}, favoured).front();
}

}  // namespace upstar::loopy
