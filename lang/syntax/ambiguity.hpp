#pragma once

#include "lang/syntax/parse_state.hpp"

// Where the book and programmers read the same text differently. Each function lets a plain input
// pass, leaves a note on a doubtful one, and throws on an ambiguous one, showing both spellings.
namespace upstar::syntax {

// An infix operator between its nearest operands.
struct Junction {
  Span whole;  // from the start of the chain
  Spelling left;
  Link link;
  Spelling right;
};

// `2*3`, which is on top of the stack. In a form the note waits for the outermost one to close, and
// is dropped if the literal is itself an option.
void note_product_lookalike(ParseState& state);
void excuse_options(ParseState& state, const Expressions& options);
void note_products_in_form(ParseState& state);
// `9 1/2^n`, `2 3/2`.
void check_mixed_number(const ParseState& state, Span whole, Span fraction, const Rational& value);
// `-1↑.value`.
void check_signed_literal(const ParseState& state, std::uint32_t minus, const Spelling& operand);
// `1*-1`, `2*↑`, `↑*n`, `n/2*3`.
void check_product(const ParseState& state, const Junction& junction);
// `3*2^n`, `x^2*3`, `1^3`, `{2^3|}`.
void check_power(ParseState& state, const Junction& junction, const Power& power);
// `2+-1`.
void check_plus_minus(const ParseState& state, const Junction& junction);
// `2(3)`.
void check_callee(const ParseState& state, const Spelling& callee, Span arguments);
// `k == 1 || k == 2`, as a comparison and inside braces.
void check_comparison(const Comparison& comparison);
void check_options_after_bars(const Side& before, const Expressions& options);
// `{1|0|-1}`.
[[noreturn]] void refuse_equal_bars(const Side& second);

}  // namespace upstar::syntax
