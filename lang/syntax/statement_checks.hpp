#pragma once

#include "lang/syntax/parse_state.hpp"

// `=` assigns at the start of a statement and compares elsewhere. These throw wherever the writer
// probably meant the other.
namespace upstar::syntax {

// `f(x)[k] = 0`; and `[a, b] = e` draws a note.
void check_expression_statement(ParseState& state, const Operand& operand);
// `a = b = 0`.
void check_assigned_value(const ParseState& state, Span place, const Operand& value);
// A statement whose result nobody sees must not be a comparison.
void check_discarded(const ParseState& state, const Statement& statement);
// An `if` whose value is used, and a function, must not end in an assignment.
void check_used(const ParseState& state, const Expression& expression);
void check_function_result(const ParseState& state, const Block& body);

// Those of the innermost function must differ.
void check_parameters(const ParseState& state);

}  // namespace upstar::syntax
