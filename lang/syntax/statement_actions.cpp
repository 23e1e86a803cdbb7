#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <utility>

#include "lang/syntax/actions.hpp"
#include "lang/syntax/places.hpp"
#include "lang/syntax/statement_checks.hpp"
#include "lang/syntax/words.hpp"

namespace upstar::syntax::actions {
namespace {

template <class Node>
const Statement* make_statement(ParseState& state, Span span, Node node) {
  state.guard.poll();
  return &state.script.statements->emplace_back(span, std::move(node));
}

template <class Node>
void add_statement(ParseState& state, Span span, Node node) {
  Block& body = state.innermost().body;
  const bool is_top_level = state.enclosures.size() == 1;
  if (!is_top_level && !body.empty()) check_discarded(state, *body.back());
  body.push_back(make_statement(state, span, std::move(node)));
}

// A statement made of the keyword that starts `span` and the operand on top.
template <class Node>
void add_command(ParseState& state, Span span) {
  const Operand operand = state.pop();
  add_statement(state, {span.begin, operand.spelling.span.end}, Node{operand.expression});
}

// The parser made it, and is still making it.
Statement& latest_statement(ParseState& state) {
  return const_cast<Statement&>(*state.innermost().body.back());
}

Block take_body(ParseState& state) { return std::exchange(state.innermost().body, {}); }

std::vector<Branch>& open_branches(ParseState& state) {
  return std::get<If>(state.top().expression->node).branches;
}

Block take_loop_body(ParseState& state) {
  --state.scopes.back().open_loops;
  Block body = take_body(state);
  if (!body.empty()) check_discarded(state, *body.back());
  return body;
}

void require_loop(const ParseState& state, Span span) {
  if (state.scopes.back().open_loops > 0) return;
  throw SyntaxError(fmt::format("`{}` belongs inside a `for` or `while` loop", state.text(span)),
                    span);
}

void require_function(const ParseState& state, Span span) {
  if (state.scopes.back().may_return) return;
  throw SyntaxError("`return` belongs inside a function made with `def`", span);
}

// start_function stacked the keyword under the function's name.
Span defining_word(const ParseState& state) { return state.names[state.names.size() - 2].span; }

void add_definition(ParseState& state, std::uint32_t end, Block body) {
  const Span keyword = defining_word(state);
  const std::string_view word = state.text(keyword);
  Define definition{.name = state.pop_name(),
                    .parameters = std::move(state.scopes.back().parameters),
                    .body = std::move(body),
                    .is_game = word == "game" || word == "loopy",
                    .is_memo = word == "memo",
                    .is_loopy = word == "loopy"};
  state.names.pop_back();
  state.scopes.pop_back();
  add_statement(state, {keyword.begin, end}, std::move(definition));
}

}  // namespace

void start_expression(ParseState& state, Span span) {
  state.innermost().expression_begin = span.begin;
}

void evaluate(ParseState& state, Span /*span*/) {
  // Not pop(): what follows decides whether the value is used.
  const Operand operand = state.top();
  state.operands.pop_back();
  check_expression_statement(state, operand);
  add_statement(state, operand.spelling.span, Evaluate{operand.expression});
}

void assign(ParseState& state, Span /*span*/) {
  const Operand value = state.pop();
  Name name = state.pop_name();
  check_assigned_value(state, name.span, value);
  const Span span{name.span.begin, value.spelling.span.end};
  add_statement(state, span, Assign{std::move(name), value.expression});
}

void assign_parts(ParseState& state, Span /*span*/) {
  const Operand value = state.pop();
  const Expression* place = state.pop().expression;
  state.operators.pop_back();
  check_place(state, *place);
  check_assigned_value(state, place->span, value);
  add_statement(state, {place->span.begin, value.spelling.span.end},
                AssignParts{place, value.expression});
}

void check(ParseState& state, Span span) { add_command<Check>(state, span); }

void explain(ParseState& state, Span span) { add_command<Explain>(state, span); }

void open_heading(ParseState& state, Span span) { state.open(Enclosure::Kind::heading, span); }

void open_if(ParseState& state, Span span) {
  state.push(span, If{});
  open_heading(state, span);
}

void start_branch(ParseState& state, Span /*span*/) {
  const Expression* condition = state.pop().expression;
  open_branches(state).push_back({condition, {}});
  state.innermost().kind = Enclosure::Kind::block;
}

void finish_branch(ParseState& state, Span /*span*/) {
  open_branches(state).back().body = take_body(state);
}

void next_condition(ParseState& state, Span /*span*/) {
  state.innermost().kind = Enclosure::Kind::heading;
}

void finish_else(ParseState& state, Span /*span*/) {
  open_branches(state).push_back({nullptr, take_body(state)});
}

void close_if(ParseState& state, Span span) {
  state.top().expression->span = state.top().spelling.span = state.close(span);
}

void start_loop_body(ParseState& state, Span /*span*/) {
  state.innermost().kind = Enclosure::Kind::block;
  ++state.scopes.back().open_loops;
}

void close_for(ParseState& state, Span span) {
  const Expression* items = state.pop().expression;
  For loop{state.pop().expression, items, take_loop_body(state)};
  check_place(state, *loop.pattern);
  add_statement(state, state.close(span), std::move(loop));
}

void close_while(ParseState& state, Span span) {
  While loop{state.pop().expression, take_loop_body(state)};
  add_statement(state, state.close(span), std::move(loop));
}

void break_loop(ParseState& state, Span span) {
  require_loop(state, span);
  add_statement(state, span, Break{});
}

void continue_loop(ParseState& state, Span span) {
  require_loop(state, span);
  add_statement(state, span, Continue{});
}

void start_function(ParseState& state, Span span) {
  state.names.push_back({"", span});
  state.scopes.push_back({.may_return = true});
}

// `memo def` and `loopy game` go by their first word.
void start_qualified_function(ParseState& state, Span span) {
  const std::string_view word = word_at(state.text(span), 0);
  start_function(state, {span.begin, span.begin + static_cast<std::uint32_t>(word.size())});
}

void parameter(ParseState& state, Span span) {
  state.guard.poll();
  new_name(state, span);
  state.scopes.back().parameters.push_back(state.pop_name());
}

void close_parameters(ParseState& state, Span span) {
  state.close(span);
  check_parameters(state);
}

void open_function_body(ParseState& state, Span /*span*/) {
  state.open(Enclosure::Kind::block, defining_word(state));
}

void finish_short_function(ParseState& state, Span /*span*/) {
  const Operand body = state.pop();
  const Span span = body.spelling.span;
  add_definition(state, span.end, {make_statement(state, span, Evaluate{body.expression})});
}

void close_function(ParseState& state, Span span) {
  Block body = take_body(state);
  check_function_result(state, body);
  state.close(span);
  add_definition(state, span.end, std::move(body));
}

void start_hint(ParseState& state, Span span) {
  auto& definition = std::get<Define>(latest_statement(state).node);
  if (!definition.is_game) throw SyntaxError("only a `game` takes hints", span);
  const auto name = std::ranges::find(GameHint::names, state.text(span));
  if (name == GameHint::names.end()) {
    throw SyntaxError(fmt::format("`{}` is no hint; the hints are {}", state.excerpt(span),
                                  fmt::join(GameHint::names, ", ")),
                      span);
  }
  const auto kind = static_cast<GameHint::Kind>(name - GameHint::names.begin());
  if (std::ranges::find(definition.hints, kind, &GameHint::kind) != definition.hints.end()) {
    throw SyntaxError(fmt::format("the hint `{}` is given twice", *name), span);
  }
  if (definition.is_loopy && kind == GameHint::Kind::order) {
    throw SyntaxError("a `loopy game` takes no `order`, as every move in it is tried", span);
  }
  definition.hints.push_back({kind, nullptr});
  state.scopes.emplace_back();
}

void finish_hint(ParseState& state, Span /*span*/) {
  const Operand value = state.pop();
  state.scopes.pop_back();
  Statement& statement = latest_statement(state);
  std::get<Define>(statement.node).hints.back().value = value.expression;
  statement.span.end = value.spelling.span.end;
}

void return_value(ParseState& state, Span span) {
  require_function(state, {span.begin, state.top().spelling.span.end});
  add_command<Return>(state, span);
}

void return_nothing(ParseState& state, Span span) {
  require_function(state, span);
  add_statement(state, span, Return{nullptr});
}

}  // namespace upstar::syntax::actions
