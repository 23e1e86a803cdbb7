#include "lang/syntax/statement_checks.hpp"

#include <fmt/format.h>

#include <unordered_set>

namespace upstar::syntax {
namespace {

// The comparison that the operand is, unless parentheses show that one was meant.
const Comparison* bare_comparison(const Operand& operand) {
  if (operand.spelling.shape != Spelling::Shape::growing) return nullptr;
  return std::get_if<Comparison>(&operand.expression->node);
}

// Visits each statement that can give this one its result: itself, or the ends of its branches.
template <class Visit>
void visit_endings(Guard& guard, const Statement& statement, const Visit& visit);

template <class Visit>
void visit_endings(Guard& guard, const If& conditional, const Visit& visit) {
  guard.poll();
  for (const Branch& branch : conditional.branches) {
    if (!branch.body.empty()) visit_endings(guard, *branch.body.back(), visit);
  }
}

template <class Visit>
void visit_endings(Guard& guard, const Statement& statement, const Visit& visit) {
  const auto* evaluate = std::get_if<Evaluate>(&statement.node);
  const If* conditional =
      evaluate == nullptr ? nullptr : std::get_if<If>(&evaluate->expression->node);
  if (conditional == nullptr) {
    visit(statement);
  } else {
    visit_endings(guard, *conditional, visit);
  }
}

template <class Node>
void refuse_final_assignment(const ParseState& state, const Node& node, std::string_view what) {
  visit_endings(state.guard, node, [&](const Statement& ending) {
    const auto* assign = std::get_if<Assign>(&ending.node);
    if (assign == nullptr) return;
    throw SyntaxError(fmt::format("{} ends in an assignment, which gives no value: write `==` to "
                                  "compare, or end with `{}` for its value",
                                  what, state.excerpt(assign->name.span)),
                      ending.span);
  });
}

}  // namespace

void check_expression_statement(const ParseState& state, const Operand& operand) {
  const Comparison* comparison = bare_comparison(operand);
  if (comparison == nullptr || !std::holds_alternative<Index>(comparison->first->node)) return;
  const Span sign = comparison->links.front().span;
  if (state.text(sign) != "=") return;
  throw SyntaxError(fmt::format("`{}` cannot be assigned, since lists and strings never change: "
                                "build a new one, or write `==` to compare",
                                state.excerpt(comparison->first->span)),
                    sign);
}

void check_assigned_value(const ParseState& state, const Name& name, const Operand& value) {
  const Comparison* comparison = bare_comparison(value);
  if (comparison == nullptr) return;
  for (const Link& link : comparison->links) {
    if (state.text(link.span) != "=") continue;
    throw SyntaxError(
        fmt::format("a second `=` is ambiguous: assign one name at a time, write `==` "
                    "to give `{}` the result of a comparison, or start with `check`",
                    state.excerpt(name.span)),
        link.span);
  }
}

void check_discarded(const ParseState& state, const Statement& statement) {
  visit_endings(state.guard, statement, [](const Statement& ending) {
    const auto* evaluate = std::get_if<Evaluate>(&ending.node);
    if (evaluate == nullptr || !std::holds_alternative<Comparison>(evaluate->expression->node))
      return;
    throw SyntaxError(
        "the result of this comparison is thrown away: `check` it, `print` it, or "
        "write `name = value` to assign",
        ending.span);
  });
}

void check_used(const ParseState& state, const Expression& expression) {
  if (const auto* conditional = std::get_if<If>(&expression.node)) {
    refuse_final_assignment(state, *conditional, "this branch");
  }
}

void check_function_result(const ParseState& state, const Block& body) {
  if (!body.empty()) refuse_final_assignment(state, *body.back(), "the function");
}

void check_parameters(const ParseState& state) {
  std::unordered_set<std::string_view> seen;
  for (const Name& parameter : state.scopes.back().parameters) {
    if (seen.insert(parameter.text).second) continue;
    throw SyntaxError(
        fmt::format("there are two parameters named `{}`", state.excerpt(parameter.span)),
        parameter.span);
  }
}

}  // namespace upstar::syntax
