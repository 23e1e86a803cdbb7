#pragma once

#include <vector>

#include "games/explain/working.hpp"

// The stepwise road to a canonical form.
namespace upstar {

// What a value's name stands for.
void explain_canonical_form(Working& working, Value g);

// A position written with braces, innermost part first.
void explain_written_form(Working& working, const Position& g);

// The form that has these options.
void explain_simplification(Working& working, const PerPlayer<std::vector<Value>>& options);

}  // namespace upstar
