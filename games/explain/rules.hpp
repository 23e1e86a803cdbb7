#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/explain/working.hpp"

namespace upstar {

using OptionValues = PerPlayer<std::vector<Value>>;

// One use of one rule on a form whose options are canonical.
struct Simplification {
  std::string rule;
  Step::Layout reason;
  std::optional<OptionValues> options;  // what is left; nothing once the form gets its name
};

enum class NumberOptions : bool { included, spared };

// These two give nothing if no option is dominated, or reversible. `g` is the form's value.
std::optional<Simplification> delete_dominated(const Working& working, const OptionValues& options);
std::optional<Simplification> bypass_reversible(const Working& working, const OptionValues& options,
                                                Value g,
                                                NumberOptions numbers = NumberOptions::included);

// The rule that a teacher would use next.
Simplification next_simplification(const Working& working, const OptionValues& options, Value g);

// Of the canonical form, in the order in which they are printed.
OptionValues listed_values(Store& store, Value g);

// Keeps the first of each value.
std::vector<Value> without_repeats(Values values);

// {0,1|2}, cut if it is long.
std::string show_form(const Working& working, const OptionValues& options);

}  // namespace upstar
