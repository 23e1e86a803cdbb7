#pragma once

#include "lang/syntax/parse_state.hpp"

// What the grammar does when a rule has matched the text in a span.
namespace upstar::syntax {

using Action = void(ParseState&, Span);

namespace actions {

// ---- literal_actions.cpp. Those named add_ change the literal on top of the stack.

Action integer, decimal, fraction, add_fraction;
Action start_named_value, add_ups, add_up_power, add_over, add_star, finish_literal;
// These two make the integer on top the count of `3.↑`.
Action multiply_ups, multiply_up_power;
Action start_tiny, finish_tiny;
Action boolean, string, name;
// `∞(`, which is `inf(`.
Action infinity;
// Stacks a name that is being defined.
Action new_name;

// ---- operator_actions.cpp

void infix(ParseState& state, Infix operation, Span span);
template <Infix operation>
void infix(ParseState& state, Span span) {
  infix(state, operation, span);
}
Action extend_chain, extend_comparison, range, power;
Action start_prefix, negative, nimber, logical_not, plus_minus, add_plus_minus;
Action start_lambda, finish_lambda;
// Makes `xs[i] = a` a comparison after all, as `and` or `or` follows.
Action compare_item;

// ---- bracket_actions.cpp

Action open_brackets, close_group, close_parentheses, close_list, close_index, close_call;
Action method, close_method_call;
Action open_form, bars, close_form, label_form;
Action name_pattern, for_clause, if_clause, close_map;
Action open_picture, vertex, quoted_vertex, edge_colour, edge, finish_path, close_picture;

// ---- statement_actions.cpp

Action start_expression, evaluate, assign, assign_parts, check, explain;
Action open_heading, open_if, start_branch, finish_branch, next_condition, finish_else, close_if;
Action start_loop_body, close_for, close_while, break_loop, continue_loop;
Action parameter, close_parameters, start_function, start_qualified_function, open_function_body;
Action start_hint, finish_hint;
Action finish_short_function, close_function, return_value, return_nothing;

}  // namespace actions
}  // namespace upstar::syntax
