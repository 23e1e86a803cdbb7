#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "games/search/solver.hpp"
#include "games/search/sum_search.hpp"

namespace upstar::search {

// Gives a ruleset's parts to the SumSearch.
template <Ruleset Rules>
class SplitSearch final : SumSearch::HardParts {
 public:
  using State = StateOf<Rules>;

  explicit SplitSearch(Solver<Rules>& solver)
      : solver_(solver), rules_(solver.rules()), search_(solver.engine(), *this) {}

  // Whether the state has hard parts, and they all have few followers.
  static bool suits(const Rules& rules, const State& state) {
    std::optional<bool> have_few;
    for_each_part(rules, state, [&](const State& part) {
      if (is_hard(rules, part)) have_few = have_few.value_or(true) && rules.has_few_followers(part);
    });
    return have_few.value_or(false);
  }

  bool wins_moving_first(const State& state, Player player, Value rest) {
    std::vector<Component> components = components_of(state);
    components.push_back(search_.component_of(rest));
    return search_.wins_moving_first(components, player);
  }

 private:
  using Component = SumSearch::Component;

  std::vector<Component> components_of(const State& state) {
    std::vector<Component> all;
    for_each_part(rules_, state, [&](const State& part) { all.push_back(component_of(part)); });
    return all;
  }

  Component component_of(const State& part) {
    solver_.engine().guard().poll();
    const int size = rules_.size(part);
    if (size <= Rules::most_valued_with_few_followers) {
      return search_.component_of(solver_.part_value(part));
    }
    const auto [normal, is_negated] = normal_form(rules_, part);
    auto known = components_.find(normal);
    if (known == components_.end()) {
      const Signed<State> negative = normal_form(rules_, rules_.negative(normal));
      const bool is_own_negative = !negative.is_negated && negative.state == normal;
      parts_.push_back(normal);
      const Component added = search_.add_hard_part(parts_.size() - 1, size, is_own_negative);
      known = components_.emplace(normal, added).first;
    }
    return is_negated ? search_.negative(known->second) : known->second;
  }

  void list_options(std::size_t part, Player player,
                    FunctionRef<void(SumSearch::Components)> visit) override {
    const State state = parts_[part];  // the list may move
    for_each_option(rules_, state, player, [&](const State& next) { visit(components_of(next)); });
  }

  Value value(std::size_t part) override { return solver_.part_value(parts_[part]); }

  Solver<Rules>& solver_;
  const Rules& rules_;
  SumSearch search_;
  std::vector<State> parts_;
  std::unordered_map<State, Component, Hash> components_;
};

}  // namespace upstar::search
