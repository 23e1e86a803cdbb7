#pragma once

#include <cstdint>

#include "lang/syntax/parse_state.hpp"

// What can be assigned: see AssignParts.
namespace upstar::syntax {

// The `xs` of `xs`, `xs[i]` or `xs[i][j]`. Null for anything else.
const Expression* root_of_place(const Expression& expression);

// Whether the operand on top is all of its statement so far, and is such an `xs[i]`.
bool follows_opening_item(const ParseState& state, std::uint32_t offset);
// The same, but it may also be a List.
bool follows_opening_place(const ParseState& state, std::uint32_t offset);

// Throws unless each part of it is a place, and no name stands in it twice.
void check_place(ParseState& state, const Expression& place);

}  // namespace upstar::syntax
