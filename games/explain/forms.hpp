#pragma once

#include <cstddef>
#include <vector>

#include "games/explain/working.hpp"

// The stepwise road to a canonical form.
namespace upstar {

// What a value's name stands for.
void explain_canonical_form(Working& working, Value g);

struct FormLimits {
  std::size_t braces;  // a form with more pairs than this is explained one level deep
  std::size_t steps;   // after these, each part jumps to its value
};

inline constexpr FormLimits limits_for_a_person{.braces = 24, .steps = 120};
inline constexpr FormLimits limits_for_a_program{.braces = 300, .steps = 1500};

// A position written with braces, innermost part first.
void explain_written_form(Working& working, const Position& g,
                          FormLimits most = limits_for_a_person);

// The form that has these options.
void explain_simplification(Working& working, const PerPlayer<std::vector<Value>>& options);

}  // namespace upstar
