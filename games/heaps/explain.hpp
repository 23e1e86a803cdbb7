#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/explain/working.hpp"
#include "games/heaps/period.hpp"
#include "games/heaps/rules.hpp"

// The working for impartial games.
namespace upstar::heaps {

// `g` is these heaps under these rules.
void explain_heaps(Working& working, const Position& g, const RulesPtr& rules,
                   const std::vector<Integer>& heaps);

// The nim-value of each option, and their mex. Both players have the very same moves.
void explain_by_mex(Working& working, const Position& g);

// Independent parts, each worth a nimber.
struct NimParts {
  std::vector<std::string> labels{};
  std::vector<Integer> values{};
  std::string_view measure = "size";  // what the values are called
  bool can_rise = false;              // a move may make a value larger
  bool are_moves_shared = true;       // as opposed to each player's own, with the same effects
};

// The binary columns of the parts' nim-values, and each winning move in `g`, their sum.
void explain_by_nim_sum(Working& working, const Position& g, const NimParts& parts);

// The table for heaps 0, 1, 2 and so on, which have these nim-values.
Explanation explain_nim_values(Engine& engine, const RulesPtr& rules,
                               std::span<const Integer> values, Notation notation);
// The same for any ruleset. `heap` is empty if its positions are not to be had.
Explanation explain_nim_values(Engine& engine, const std::function<PositionPtr(std::size_t)>& heap,
                               std::span<const Integer> values, Notation notation);

// Ends with the length of the period and where it starts. The result is left empty.
Explanation explain_period(Engine& engine, const RulesPtr& rules, const Period& period,
                           Notation notation);

}  // namespace upstar::heaps
