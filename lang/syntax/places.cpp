#include "lang/syntax/places.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "lang/syntax/actions.hpp"
#include "lang/syntax/words.hpp"

namespace upstar::syntax {
namespace {

// Null if it has parentheses round it, or something before it in its statement.
const Expression* opening_operand(const ParseState& state) {
  const Operand& operand = state.operands.back();
  const Span span = operand.spelling.span;
  const bool opens = span.begin == state.innermost().expression_begin;
  return opens && span == operand.expression->span ? operand.expression : nullptr;
}

void check_parts(ParseState& state, const Expression& place,
                 std::unordered_set<std::string_view>& seen) {
  state.guard.poll();
  if (const auto* list = std::get_if<List>(&place.node)) {
    for (const Expression* part : list->items) check_parts(state, *part, seen);
  } else if (const auto* name = std::get_if<Name>(&place.node)) {
    if (name->text == "_" || seen.insert(name->text).second) return;
    throw SyntaxError(fmt::format("`{}` is assigned twice here", state.excerpt(place.span)),
                      place.span);
  } else if (root_of_place(place) == nullptr) {
    // This says why `v` or `true` is no name.
    const std::string_view text = state.text(place.span);
    if (is_down(text) || is_keyword(text)) actions::new_name(state, place.span);
    throw SyntaxError(fmt::format("`{}` cannot be assigned: only a name or an item of one can",
                                  state.excerpt(place.span)),
                      place.span);
  }
}

}  // namespace

const Expression* root_of_place(const Expression& expression) {
  const Expression* root = &expression;
  while (const auto* index = std::get_if<Index>(&root->node)) root = index->subject;
  return std::holds_alternative<Name>(root->node) ? root : nullptr;
}

bool follows_opening_item(const ParseState& state, std::uint32_t /*offset*/) {
  const Expression* operand = opening_operand(state);
  const Expression* root = operand != nullptr ? root_of_place(*operand) : nullptr;
  return root != nullptr && root != operand;
}

bool follows_opening_place(const ParseState& state, std::uint32_t offset) {
  const Expression* operand = opening_operand(state);
  return operand != nullptr &&
         (std::holds_alternative<List>(operand->node) || follows_opening_item(state, offset));
}

void check_place(ParseState& state, const Expression& place) {
  if (std::holds_alternative<Name>(place.node)) return;
  std::unordered_set<std::string_view> seen;
  check_parts(state, place, seen);
}

}  // namespace upstar::syntax
