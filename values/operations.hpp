#pragma once

#include <cstddef>
#include <vector>

#include "values/store.hpp"

// Constructions and measures that need only the store's public face.
namespace upstar {

// {0 || 0 | -g}.
Value tiny(Store& store, Value g);

// {lefts | rights} : branch. The base counts by its options, not by its value.
Value ordinal_sum(Store& store, Values lefts, Values rights, Value branch);
// The same, for a base in canonical form.
Value ordinal_sum(Store& store, Value base, Value branch);

Integer birthday(Store& store, Value g);

// The distinct values in g's canonical form, each after its options, so g comes last. A leaf is
// not looked into.
std::vector<Value> subpositions(Store& store, Value g);

// Every value born by that day. Throws LimitReached after day 3.
std::vector<Value> born_by(Store& store, const Integer& day);

// A total order that depends on the values alone, never on the order in which they were made.
bool is_listed_before(Store& store, Value g, Value h);
// The options in that order.
Values listed_options(Store& store, Value g, Player player);

}  // namespace upstar
