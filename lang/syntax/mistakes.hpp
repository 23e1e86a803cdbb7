#pragma once

#include "lang/syntax/parse_state.hpp"

// The message for text that the grammar has no place for.
namespace upstar::syntax {

enum class Wanted : std::uint8_t {
  operand,
  name,
  parameters,
  closer,  // of the innermost bracket or block
  statement_end,
  string_end,
  in,
  maps_to,
  then,
  do_word,
  vertex,
  edge,
  colour,
  edge_end,
};

SyntaxError mistake_at(const ParseState& state, std::uint32_t offset, Wanted wanted);

// Throws if an operator that has just been read starts one of another language, such as `**`.
void check_operator(const ParseState& state, Infix operation, Span span);

}  // namespace upstar::syntax
