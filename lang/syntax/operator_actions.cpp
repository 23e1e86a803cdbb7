#include <fmt/format.h>

#include "lang/syntax/actions.hpp"
#include "lang/syntax/ambiguity.hpp"
#include "lang/syntax/mistakes.hpp"
#include "lang/syntax/statement_checks.hpp"

namespace upstar::syntax::actions {
namespace {

// The first operator of the same precedence.
Infix precedence_of(Infix operation) {
  if (operation >= Infix::multiply) return Infix::multiply;
  if (operation >= Infix::add && operation <= Infix::nim_add) return Infix::add;
  if (operation >= Infix::equal && operation <= Infix::member_of) return Infix::equal;
  return operation;
}

// Takes the top operator and its right operand, and leaves the left one on the stack.
Junction pop_junction(ParseState& state) {
  const Operand right = state.pop();
  Link link = state.operators.back();
  state.operators.pop_back();
  link.operand = right.expression;
  const Operand& left = state.top();
  const bool is_chain = left.spelling.shape == Spelling::Shape::growing;
  return {{left.spelling.span.begin, right.spelling.span.end},
          is_chain ? left.last_term : left.spelling,
          link,
          right.spelling};
}

// Adds a link to the Chain or Comparison on top, which is first made if the link is its first.
template <class Node>
const Node& extend(ParseState& state, const Junction& junction) {
  Node* node = std::get_if<Node>(&state.top().expression->node);
  if (node == nullptr || state.top().spelling.shape != Spelling::Shape::growing ||
      precedence_of(node->links.front().operation) != precedence_of(junction.link.operation)) {
    const Expression* first = state.pop().expression;
    state.push(junction.whole, Node{first, {}}, Spelling::Shape::growing);
    node = &std::get<Node>(state.top().expression->node);
  }
  node->links.push_back(junction.link);
  Operand& chain = state.top();
  chain.expression->span = chain.spelling.span = junction.whole;
  chain.last_term = junction.right;
  return *node;
}

// Takes the operand of the prefix operator at `begin`, and widens its span to cover both.
Operand pop_prefixed(ParseState& state, std::uint32_t begin) {
  --state.open_prefixes;
  Operand operand = state.pop();
  operand.spelling.span.begin = begin;
  return operand;
}

void apply_prefix(ParseState& state, Prefix operation, std::uint32_t begin) {
  const Operand operand = pop_prefixed(state, begin);
  state.push(operand.spelling.span, Unary{operation, operand.expression});
}

Rational& leading_number(Expression& literal) {
  if (auto* named = std::get_if<NamedValue>(&literal.node)) return named->leaf.number;
  if (auto* up_power = std::get_if<UpPower>(&literal.node)) return up_power->rest.number;
  if (auto* loopy = std::get_if<LoopyValue>(&literal.node)) return loopy->rest.number;
  if (auto* tiny = std::get_if<Tiny>(&literal.node)) return tiny->number;
  return std::get<Number>(literal.node).value;
}

void make_switch(ParseState& state, std::uint32_t begin) {
  const Operand operand = state.pop();
  const Span span{begin, operand.spelling.span.end};
  if (operand.spelling.shape == Spelling::Shape::options) {
    state.push(span, Switch{std::move(std::get<ImpartialForm>(operand.expression->node).options)});
  } else {
    excuse_options(state, {operand.expression});
    state.push(span, Switch{{operand.expression}});
  }
}

}  // namespace

void infix(ParseState& state, Infix operation, Span span) {
  check_operator(state, operation, span);
  state.operators.push_back({operation, span, nullptr});
}

void extend_chain(ParseState& state, Span /*span*/) {
  const Junction junction = pop_junction(state);
  if (junction.link.operation >= Infix::multiply) check_product(state, junction);
  extend<Chain>(state, junction);
}

void extend_comparison(ParseState& state, Span /*span*/) {
  check_comparison(extend<Comparison>(state, pop_junction(state)));
}

void compare_item(ParseState& state, Span /*span*/) {
  const Operand right = state.top();
  Junction junction = pop_junction(state);
  if (!state.has_noted(Note::Topic::item_is_compared)) {
    state.note(Note::Topic::item_is_compared,
               fmt::format("before `and` or `or` this `=` compares; to assign, write `{} := ...`",
                           state.excerpt(state.top().spelling.span)),
               junction.link.span);
  }
  // In `xs[i] = a < b`, the links after `a` go on from the first.
  const auto* rest = right.spelling.shape == Spelling::Shape::growing
                         ? std::get_if<Comparison>(&right.expression->node)
                         : nullptr;
  if (rest != nullptr) junction.link.operand = rest->first;
  extend<Comparison>(state, junction);
  if (rest == nullptr) return;
  for (const Link& link : rest->links) {
    junction.link = link;
    check_comparison(extend<Comparison>(state, junction));
  }
}

void range(ParseState& state, Span /*span*/) {
  const Junction junction = pop_junction(state);
  const Expression* first = state.pop().expression;
  state.push(junction.whole, Range{first, junction.link.operand});
}

void power(ParseState& state, Span /*span*/) {
  --state.open_prefixes;
  const Junction junction = pop_junction(state);
  const Power node{state.pop().expression, junction.link.operand};
  check_power(state, junction, node);
  state.push(junction.whole, node);
}

void start_prefix(ParseState& state, Span span) {
  state.guard.poll();
  require_shallow(++state.open_prefixes, "operators", span);
}

void negative(ParseState& state, Span span) {
  Operand& operand = state.top();
  Spelling& spelling = operand.spelling;
  if (spelling.number_end == 0 || spelling.is_signed) {
    apply_prefix(state, Prefix::negative, span.begin);
    return;
  }
  check_signed_literal(state, span.begin, spelling);
  --state.open_prefixes;
  Rational& number = leading_number(*operand.expression);
  number = -number;
  spelling.is_signed = true;
  operand.expression->span.begin = spelling.span.begin = span.begin;
}

void nimber(ParseState& state, Span span) { apply_prefix(state, Prefix::nimber, span.begin); }

void logical_not(ParseState& state, Span span) {
  apply_prefix(state, Prefix::logical_not, span.begin);
}

void plus_minus(ParseState& state, Span span) {
  --state.open_prefixes;
  make_switch(state, span.begin);
}

void add_plus_minus(ParseState& state, Span /*span*/) {
  const Spelling right = state.top().spelling;
  make_switch(state, state.operators.back().span.begin);
  Junction junction = pop_junction(state);
  junction.right = right;
  check_plus_minus(state, junction);
  extend<Chain>(state, junction);
}

void start_lambda(ParseState& state, Span span) {
  start_prefix(state, span);
  state.scopes.emplace_back();
}

void finish_lambda(ParseState& state, Span span) {
  check_parameters(state);
  const Operand body = pop_prefixed(state, span.begin);
  state.push(body.spelling.span,
             Lambda{std::move(state.scopes.back().parameters), body.expression});
  state.scopes.pop_back();
}

}  // namespace upstar::syntax::actions
