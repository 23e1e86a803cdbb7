#include "games/explain/sums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "games/compose.hpp"
#include "games/explain/binary_table.hpp"
#include "games/explain/forms.hpp"
#include "games/explain/rules.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

Value total_of(Store& store, Values terms) {
  Value total;
  for (const Value term : terms) total = store.add(total, term);
  return total;
}

// Whether the options of this sum can be read, and so are worth listing.
bool is_legible(const Working& working, Values terms) {
  constexpr std::size_t most_characters = 32;
  return character_count(working.show_sum(terms)) <= most_characters;
}

// G + H = {Gᴸ + H, G + Hᴸ | Gᴿ + H, G + Hᴿ}, simplified.
void add_by_options(Working& working, Values terms) {
  working.step("sum", fmt::format("A move in {} is a move in one of its parts, which leaves the {} "
                                  "as {}.",
                                  working.show_sum(terms), terms.size() == 2 ? "other" : "others",
                                  terms.size() == 2 ? "it is" : "they are"));
  PerPlayer<std::vector<Value>> values;
  for (const Player player : players) {
    std::vector<std::vector<Value>> options;
    for (std::size_t index = 0; index < terms.size(); ++index) {
      if (std::ranges::count(terms.first(index), terms[index]) > 0) continue;
      for (const Value option : listed_options(working.store(), terms[index], player)) {
        options.emplace_back(terms.begin(), terms.end())[index] = option;
        values[player].push_back(total_of(working.store(), options.back()));
      }
    }
    working.list(
        "moves",
        fmt::format("{} {}", name_of(player), options.empty() ? "has no move." : "can move to:"),
        options.size(), [&](std::size_t index) {
          return working.show_sum(options[index]) + " = " + working.show(values[player][index]);
        });
  }
  explain_simplification(working, values);
}

// By the rules for each kind of term, and by the definition only where there is none.
class Adding {
 public:
  explicit Adding(Working& working) : working_(working), store_(working.store()) {}

  void explain(Values terms) {
    std::vector<Value> leaves;
    for (const Value term : terms) {
      working_.engine().guard().poll();
      if (!term.is_zero()) (store_.as_leaf(term) != nullptr ? leaves : others_).push_back(term);
    }
    const Value leaf = leaves.size() > 1 ? add_leaves(leaves) : total_of(store_, leaves);
    cancel_negatives();
    if (others_.empty()) return;

    const Value number = store_.number(store_.stop(leaf, Player::left));
    const Value small = store_.subtract(leaf, number);
    if (!number.is_zero() && !small.is_zero()) {
      working_.step("name",
                    fmt::format("{} is {}. Leave the number until last.", working_.show(leaf),
                                working_.show_sum(std::vector{number, small})));
    }
    if (!small.is_zero()) others_.push_back(small);
    translate(add_others(), number);
  }

 private:
  // Its number, its ups and its nimber.
  std::array<Value, 3> kinds_in(Value g) {
    const Leaf& leaf = *store_.as_leaf(g);
    return {store_.number(leaf.number), store_.leaf({.ups = leaf.ups}), store_.nimber(leaf.nimber)};
  }

  std::vector<Value> pieces_of(Value g) {
    std::vector<Value> pieces;
    for (const Value kind : kinds_in(g)) {
      if (!kind.is_zero()) pieces.push_back(kind);
    }
    return pieces;
  }

  Value add_leaves(Values leaves) {
    std::array<std::vector<Value>, 3> by_kind;
    std::vector<Value> mixed;
    for (const Value leaf : leaves) {
      working_.engine().guard().poll();
      const auto kinds = kinds_in(leaf);
      for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        if (!kinds[kind].is_zero()) by_kind[kind].push_back(kinds[kind]);
      }
      if (std::ranges::count(kinds, Value{}) < 2) mixed.push_back(leaf);
    }
    if (mixed = without_repeats(mixed); !mixed.empty()) {
      working_.list("name", "Take the names apart:", mixed.size(), [&](std::size_t index) {
        return working_.show(mixed[index]) + " = " + working_.show_sum(pieces_of(mixed[index]));
      });
    }
    add_like_terms(by_kind[0], "numbers", "Numbers add as usual");
    add_like_terms(by_kind[1], "ups", "Ups add up, and each ↓ cancels an ↑");
    add_nimbers(by_kind[2]);
    const Value total = total_of(store_, leaves);
    if (const std::vector<Value> pieces = pieces_of(total); pieces.size() > 1) {
      working_.step("name", fmt::format("Together, {} is written {}.", working_.show_sum(pieces),
                                        working_.show(total)));
    }
    return total;
  }

  Value add_like_terms(Values terms, std::string_view rule, std::string_view reason) {
    const Value total = total_of(store_, terms);
    if (terms.size() > 1) {
      working_.step(rule, fmt::format("{}: {} = {}.", reason, working_.show_sum(terms),
                                      working_.show(total)));
    }
    return total;
  }

  void add_nimbers(Values nimbers) {
    if (std::ranges::all_of(nimbers, [&](Value g) { return g == store_.star(); })) {
      add_like_terms(nimbers, "nim-sum", "Stars cancel in pairs");
      return;
    }
    if (nimbers.size() < 2) return;
    std::vector<std::string> labels;
    std::vector<Integer> heaps;
    for (const Value nimber : nimbers) {
      labels.push_back(working_.show(nimber));
      heaps.push_back(*store_.as_nimber(nimber));
    }
    working_.lay_out("nim-sum", {.lead = "Nimbers add in binary without carrying:",
                                 .table = binary_table(labels, heaps),
                                 .closing = fmt::format("So {} = {}.", working_.show_sum(nimbers),
                                                        working_.show(total_of(store_, nimbers)))});
  }

  void cancel_negatives() {
    std::unordered_map<Value, std::size_t, Hash> unmatched;
    std::vector<Value> cancelled;
    for (const Value g : others_) {
      if (std::size_t& negatives = unmatched[store_.negate(g)]; negatives > 0) {
        --negatives;
        cancelled.push_back(g);
      } else {
        ++unmatched[g];
      }
    }
    if (cancelled.empty()) return;
    std::erase_if(others_, [&](Value g) {
      if (unmatched[g] == 0) return true;
      --unmatched[g];
      return false;
    });
    working_.list(
        "cancel",
        "A game and its negative cancel, as the second player copies each move:", cancelled.size(),
        [&](std::size_t index) {
          return working_.show_sum(std::vector{store_.negate(cancelled[index]), cancelled[index]}) +
                 " = 0";
        });
  }

  // Only the last addition is shown in full.
  Value add_others() {
    if (others_.size() == 1) return others_.front();
    const Values earlier = Values(others_).first(others_.size() - 1);
    const std::vector last{total_of(store_, earlier), others_.back()};
    if (!is_legible(working_, last) || last.front().is_zero()) {
      return add_like_terms(others_, "sum",
                            "No short rule adds these. Trying each move in each part, and "
                            "simplifying, gives");
    }
    add_like_terms(earlier, "sum", "Add all but the last part first");
    add_by_options(working_, last);
    return total_of(store_, last);
  }

  void translate(Value g, Value number) {
    if (number.is_zero() || g.is_zero()) return;
    const std::vector terms{g, number};
    if (store_.as_leaf(g) != nullptr) {
      add_like_terms(terms, "numbers", "Last comes the number");
    } else {
      add_like_terms(terms, "translation",
                     "By the translation principle, a number is added to each option");
    }
  }

  Working& working_;
  Store& store_;
  std::vector<Value> others_;
};

// Lists the terms unless each is written as its value.
std::vector<Value> value_terms(Working& working, const Positions& terms) {
  std::vector<Value> values;
  PositionPtr next_to_explain;
  for (const PositionPtr& term : terms) {
    values.push_back(term->value(working.engine()));
    const bool is_plain = is_bare_form(*term) && working.show(*term) == working.show(values.back());
    if (!next_to_explain && !is_plain) next_to_explain = term;
  }
  if (next_to_explain) {
    working.list_positions("parts", "The value of a sum is the sum of its parts' values:", terms,
                           [&](const Position& term) { return working.show_with_value(term); });
    working.point_to(*next_to_explain);
  }
  return values;
}

// The kind of sum that a course sets as an exercise in the definition.
bool is_small_sum(Working& working, const Positions& terms) {
  constexpr std::size_t most_terms = 3;
  constexpr int latest_birthday = 4;
  if (terms.size() > most_terms) return false;
  std::vector<Value> values;
  for (const PositionPtr& term : terms) {
    if (!is_bare_form(*term)) return false;
    const Value g = values.emplace_back(term->value(working.engine()));
    if (g.is_zero() || birthday(working.store(), g) > latest_birthday) return false;
  }
  return is_legible(working, values);
}

// Whether Adding has more to say of them than how their sum is named, and does not end in the
// definition itself.
bool has_own_rule(Store& store, Values terms) {
  const auto is_number = [&](Value g) { return store.as_number(g) != nullptr; };
  const auto is_nimber = [&](Value g) { return store.as_nimber(g) != nullptr; };
  const auto is_leaf = [&](Value g) { return store.as_leaf(g) != nullptr; };
  if (std::ranges::all_of(terms, is_number) || std::ranges::all_of(terms, is_nimber)) return true;
  for (std::size_t index = 1; index < terms.size(); ++index) {
    if (std::ranges::count(terms.first(index), store.negate(terms[index])) > 0) return true;
  }
  return std::ranges::any_of(terms, is_number) && !std::ranges::all_of(terms, is_leaf);
}

}  // namespace

void explain_sum(Working& working, const Positions& terms) {
  if (!is_small_sum(working, terms)) return working.by_terms(terms);
  const std::vector<Value> values = value_terms(working, terms);
  if (has_own_rule(working.store(), values)) {
    working.by_adding(values);
    if (values.size() > 2) return;
    working.step("sum", "The definition of a sum gives the same.");
  }
  std::vector<Value> named = without_repeats(values);
  std::erase_if(named, [&](Value g) { return working.show(g).starts_with('{'); });
  if (!named.empty()) {
    working.list("definition", "Write out what the names stand for:", named.size(),
                 [&](std::size_t index) {
                   return working.show(named[index]) + " = " +
                          show_form(working, listed_values(working.store(), named[index]));
                 });
  }
  add_by_options(working, values);
}

Positions valued_parts(Engine& engine, const Position& g) {
  constexpr std::size_t most_parts = 1000;
  try {
    const Guard::Allowance allowance(engine.guard());
    Positions parts = g.parts(engine);
    if (parts.size() < 2 || parts.size() > most_parts) return {};
    for (const PositionPtr& part : parts) part->value(engine);
    return parts;
  } catch (const TooCostly&) {
    return {};
  }
}

void Working::by_terms(const Positions& terms) { by_adding(value_terms(*this, terms)); }

void Working::by_adding(Values terms) {
  const std::size_t steps_before = steps_.size();
  Adding(*this).explain(terms);
  if (steps_.size() == steps_before && std::ranges::count(terms, Value{}) > 0) {
    step("zero", "A part worth 0 changes nothing.");
  }
}

}  // namespace upstar
