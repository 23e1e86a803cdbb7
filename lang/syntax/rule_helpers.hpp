#pragma once

#include "lang/syntax/actions.hpp"
#include "lang/syntax/mistakes.hpp"
#include "lang/syntax/places.hpp"
#include "lang/syntax/tokens.hpp"
#include "lang/syntax/words.hpp"

// The three ways in which a rule meets the ParseState: it acts, it asks, or it gives up.
namespace upstar::syntax::grammar {

inline std::uint32_t offset_of(const ParseState& state, const char* position) {
  return static_cast<std::uint32_t>(position - state.text().data());
}

template <Action* action>
struct WithSpan {
  template <class Matched>
  static void apply(const Matched& matched, ParseState& state) {
    action(state, {offset_of(state, matched.begin()), offset_of(state, matched.end())});
  }
};

// Matches the rules in turn, then acts on their span.
template <Action* action, class... Rules>
struct Do : if_apply<seq<Rules...>, WithSpan<action>> {};

// Consumes nothing, and matches if the test holds here.
template <bool (*test)(const ParseState&, std::uint32_t)>
struct When {
  using rule_t = When;
  using subs_t = empty_list;

  template <apply_mode, rewind_mode, template <class...> class, template <class...> class,
            class Input>
  static bool match(Input& input, ParseState& state) {
    return test(state, offset_of(state, input.current()));
  }
};

template <Wanted wanted>
bool give_up(const ParseState& state, std::uint32_t offset) {
  throw mistake_at(state, offset, wanted);
}

// Matches the rule or throws a SyntaxError.
template <Wanted wanted, class Rule>
struct Expect : sor<Rule, When<give_up<wanted>>> {};

// ---- Questions about the context

inline bool newline_ends_statement(const ParseState& state, std::uint32_t /*offset*/) {
  return state.innermost().kind == Enclosure::Kind::block;
}

inline bool may_compare(const ParseState& state, std::uint32_t /*offset*/) {
  return state.innermost().kind != Enclosure::Kind::angles;
}

inline bool bars_compare(const ParseState& state, std::uint32_t /*offset*/) {
  return state.innermost().kind != Enclosure::Kind::braces;
}

inline bool touches_operand(const ParseState& state, std::uint32_t offset) {
  return state.operands.back().spelling.span.end == offset;
}

inline bool follows_name(const ParseState& state, std::uint32_t /*offset*/) {
  return std::holds_alternative<Name>(state.operands.back().expression->node);
}

inline bool opens_after_plus_minus(const ParseState& state, std::uint32_t /*offset*/) {
  return follows_plus_minus(state.text(), state.innermost().opener.begin);
}

inline bool starts_line(const ParseState& state, std::uint32_t offset) {
  return is_first_on_line(state.text(), offset);
}

inline bool is_before_keyword(const ParseState& state, std::uint32_t offset) {
  return is_keyword(word_at(state.text(), offset));
}

// ---- What may lie between tokens

struct Comment : seq<sor<one<'#'>, seq<at<two<'/'>>, When<starts_line>>>, RestOfLine> {};
// After an infix operator a line may always end.
struct AnyGap : star<sor<Space, Newline, Comment>> {};
struct LineGap : seq<Spaces, opt<Comment>> {};
struct Gap : if_then_else<When<newline_ends_statement>, LineGap, AnyGap> {};

}  // namespace upstar::syntax::grammar
