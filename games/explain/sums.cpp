#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "games/compose.hpp"
#include "games/explain/binary_table.hpp"
#include "games/explain/forms.hpp"
#include "games/explain/working.hpp"
#include "values/operations.hpp"

namespace upstar {
namespace {

class Adding {
 public:
  explicit Adding(Working& working) : working_(working), store_(working.store()) {}

  void explain(Values terms) {
    for (const Value term : terms) sort_by_kind(term);
    const Value number = add_like_terms(numbers_, "numbers", "Numbers add as usual");
    const Value ups = add_like_terms(ups_, "ups", "Ups add up, and each ↓ cancels an ↑");
    const Value nimber = add_nimbers();
    const Value small = store_.add(ups, nimber);
    cancel_negatives();
    if (others_.empty()) return write_together({number, ups, nimber});

    write_together({Value{}, ups, nimber});
    if (!small.is_zero()) others_.push_back(small);
    translate(add_by_definition(), number);
  }

 private:
  void sort_by_kind(Value term) {
    working_.engine().guard().poll();
    const Leaf* leaf = store_.as_leaf(term);
    if (leaf == nullptr) return others_.push_back(term);
    if (!leaf->number.is_zero()) numbers_.push_back(store_.number(leaf->number));
    if (!leaf->ups.is_zero()) ups_.push_back(store_.leaf({.ups = leaf->ups}));
    if (!leaf->nimber.is_zero()) nimbers_.push_back(store_.nimber(leaf->nimber));
  }

  std::string show_sum(Values terms) const {
    std::string text;
    for (std::size_t index = 0; index < std::min(terms.size(), Working::most_listed); ++index) {
      const std::string term = working_.show(terms[index]);
      const bool is_subtracted = term.starts_with('-') && store_.as_number(terms[index]) != nullptr;
      text += index == 0 ? term : (is_subtracted ? " − " + term.substr(1) : " + " + term);
    }
    if (terms.size() <= Working::most_listed) return text;
    return fmt::format("{} + … ({} terms)", text, terms.size());
  }

  Value total_of(Values terms) {
    Value total;
    for (const Value term : terms) total = store_.add(total, term);
    return total;
  }

  Value add_like_terms(Values terms, std::string_view rule, std::string_view reason) {
    const Value total = total_of(terms);
    if (terms.size() > 1) {
      working_.step(rule,
                    fmt::format("{}: {} = {}.", reason, show_sum(terms), working_.show(total)));
    }
    return total;
  }

  Value add_nimbers() {
    const Value total = total_of(nimbers_);
    if (nimbers_.size() < 2) return total;
    std::vector<std::string> labels;
    std::vector<Integer> heaps;
    for (const Value nimber : nimbers_) {
      labels.push_back(working_.show(nimber));
      heaps.push_back(*store_.as_nimber(nimber));
    }
    working_.step("nim-sum", fmt::format("Nimbers add in binary without carrying:\n{}\nSo {} = {}.",
                                         binary_table(labels, heaps), show_sum(nimbers_),
                                         working_.show(total)));
    return total;
  }

  void write_together(std::vector<Value> kinds) {
    std::erase(kinds, Value{});
    if (kinds.size() < 2) return;
    working_.step(
        "name", fmt::format("{} is written {}.", show_sum(kinds), working_.show(total_of(kinds))));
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
          return show_sum(std::vector{store_.negate(cancelled[index]), cancelled[index]}) + " = 0";
        });
  }

  // Only the last addition is shown in full.
  Value add_by_definition() {
    if (others_.size() == 1) return others_.front();
    const Values earlier = Values(others_).first(others_.size() - 1);
    const Value g = add_like_terms(earlier, "sum", "Add all but the last part first");
    const Value h = others_.back();
    working_.step("sum", fmt::format("A move in {} is a move in one of its two parts.",
                                     show_sum(std::vector{g, h})));
    PerPlayer<std::vector<Value>> values;
    for (const Player player : players) {
      std::vector<std::vector<Value>> options;
      for (const Value option : listed_options(store_, g, player)) options.push_back({option, h});
      for (const Value option : listed_options(store_, h, player)) options.push_back({g, option});
      for (const auto& option : options) values[player].push_back(total_of(option));
      working_.list("moves", fmt::format("{} can move to:", name_of(player)), options.size(),
                    [&](std::size_t index) {
                      return show_sum(options[index]) + " = " +
                             working_.show(values[player][index]);
                    });
    }
    explain_simplification(working_, values);
    return store_.add(g, h);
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
  std::vector<Value> numbers_;
  std::vector<Value> ups_;
  std::vector<Value> nimbers_;
  std::vector<Value> others_;
};

}  // namespace

void Working::by_terms(const Positions& terms) {
  std::vector<Value> values;
  PositionPtr next_to_explain;
  for (const PositionPtr& term : terms) {
    values.push_back(term->value(engine_));
    const bool is_plain = is_bare_form(*term) && show(*term) == show(values.back());
    if (!next_to_explain && !is_plain) next_to_explain = term;
  }
  if (next_to_explain) {
    list("parts", "The value of a sum is the sum of its parts' values:", terms.size(),
         [&](std::size_t index) { return show_with_value(*terms[index]); });
    point_to(*next_to_explain);
  }
  const std::size_t steps_before = steps_.size();
  by_adding(values);
  if (steps_.size() == steps_before && std::ranges::count(values, Value{}) > 0) {
    step("zero", "A part worth 0 changes nothing.");
  }
}

void Working::by_adding(Values terms) { Adding(*this).explain(terms); }

}  // namespace upstar
