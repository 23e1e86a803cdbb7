#pragma once

#include <vector>

#include "games/explain/step.hpp"
#include "lang/runtime/object.hpp"

// "Is my move right?" is a question about a position, which its value cannot answer.
namespace upstar {

// Whether `==` asks if these two are the same position: one is a move, and the other is a ruleset's
// position. Two moves compare by value.
bool is_matched_by_position(Engine& engine, const Object& a, const Object& b);

// For `a == b` or `a in b`, which is false: where the move leads instead, or the moves of the list.
// Empty unless they were matched by position.
std::vector<Step> why_not_reached(Engine& engine, const Object& a, const Object& b,
                                  Notation notation);

}  // namespace upstar
