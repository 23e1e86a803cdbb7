#pragma once

#include <vector>

#include "games/hackenbush/evaluator.hpp"
#include "games/hackenbush/picture.hpp"

// The values of pictures. Where a limit stops one of these, its message names the block to blame.
namespace upstar::hackenbush {

Value value_of(Engine& engine, const Picture& picture, Rules rules);

// Under the ordinary rules, filling in the record's entries.
Value value_of(Engine& engine, const Picture& picture, const BlockTree& tree, Record& record);

// Of a graph that is made of some edges of the picture, which `origins` names in its order.
Value value_of_part(Engine& engine, const Picture& picture, const Graph& graph,
                    const EdgeIndices& origins);

// The sign of the mountain's value less x.
int compare_mountain(Engine& engine, const Picture& picture, const Terrain& terrain,
                     const Rational& x);

// Of each plant of the jungle. Each is all-small, and their sum may be vast.
std::vector<Value> jungle_values(Engine& engine, const Picture& picture, const Terrain& terrain);

}  // namespace upstar::hackenbush
