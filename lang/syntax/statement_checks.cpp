#include "lang/syntax/statement_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "lang/syntax/places.hpp"

namespace upstar::syntax {
namespace {

// The comparison that the operand is, unless parentheses show that one was meant.
const Comparison* bare_comparison(const Operand& operand) {
  if (operand.spelling.shape != Spelling::Shape::growing) return nullptr;
  return std::get_if<Comparison>(&operand.expression->node);
}

bool is_list_of_places(Guard& guard, const Expression& expression) {
  guard.poll();
  const auto* list = std::get_if<List>(&expression.node);
  return list != nullptr && !list->items.empty() &&
         std::ranges::all_of(list->items, [&](const Expression* item) {
           return root_of_place(*item) != nullptr || is_list_of_places(guard, *item);
         });
}

// `[a, b] = e`.
bool seems_to_unpack(const ParseState& state, const Comparison& comparison) {
  return state.text(comparison.links.front().span) == "=" &&
         is_list_of_places(state.guard, *comparison.first);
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
    const auto* parts = std::get_if<AssignParts>(&ending.node);
    if (assign == nullptr && parts == nullptr) return;
    const Expression* root = parts != nullptr ? root_of_place(*parts->place) : nullptr;
    const Span assigned =
        assign != nullptr ? assign->name.span : (root != nullptr ? root : parts->place)->span;
    throw SyntaxError(fmt::format("{} ends in an assignment, which gives no value: write `==` to "
                                  "compare, or end with `{}` for its value",
                                  what, state.excerpt(assigned)),
                      ending.span);
  });
}

}  // namespace

void check_expression_statement(ParseState& state, const Operand& operand) {
  const Comparison* comparison = bare_comparison(operand);
  if (comparison == nullptr) return;
  const Span sign = comparison->links.front().span;
  if (state.text(sign) != "=") return;
  if (std::holds_alternative<Index>(comparison->first->node)) {
    throw SyntaxError(fmt::format("`{}` cannot be assigned, as it is no item of a name: name the "
                                  "list first, or write `==` to compare",
                                  state.excerpt(comparison->first->span)),
                      sign);
  }
  if (seems_to_unpack(state, *comparison) && !state.has_noted(Note::Topic::list_is_compared)) {
    state.note(Note::Topic::list_is_compared,
               fmt::format("this `=` compares two lists; to assign, write `{} := ...`",
                           state.excerpt(comparison->first->span)),
               sign);
  }
}

void check_assigned_value(const ParseState& state, Span place, const Operand& value) {
  const Comparison* comparison = bare_comparison(value);
  if (comparison == nullptr) return;
  for (const Link& link : comparison->links) {
    if (state.text(link.span) != "=") continue;
    throw SyntaxError(
        fmt::format("a second `=` is ambiguous: assign one name at a time, write `==` "
                    "to give `{}` the result of a comparison, or start with `check`",
                    state.excerpt(place)),
        link.span);
  }
}

void check_discarded(const ParseState& state, const Statement& statement) {
  visit_endings(state.guard, statement, [&](const Statement& ending) {
    const auto* evaluate = std::get_if<Evaluate>(&ending.node);
    const auto* comparison =
        evaluate != nullptr ? std::get_if<Comparison>(&evaluate->expression->node) : nullptr;
    if (comparison == nullptr) return;
    throw SyntaxError(
        fmt::format("the result of this comparison is thrown away: `check` it, `print` it, or "
                    "write `{} value` to assign",
                    seems_to_unpack(state, *comparison)
                        ? state.excerpt(comparison->first->span) + " :="
                        : "name ="),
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
