#include <fmt/format.h>

#include <array>

#include "lang/syntax/actions.hpp"
#include "lang/syntax/ambiguity.hpp"
#include "lang/syntax/places.hpp"
#include "lang/syntax/unicode.hpp"
#include "values/support/text.hpp"

namespace upstar::syntax::actions {
namespace {

// Replaces the operand on top with `node`, a call or an index that applies to it.
template <class Node>
void apply_postfix(ParseState& state, const Operand& subject, std::uint32_t end, Node node) {
  const Span span{subject.spelling.span.begin, end};
  require_shallow(subject.postfixes + 1, "calls and indices", span);
  Operand& result = state.push(span, std::move(node));
  result.postfixes = subject.postfixes + 1;
  result.spelling.number_end = subject.spelling.number_end;
}

std::size_t bar_count(std::string_view run) {
  std::size_t count = 0;
  while (!run.empty()) {
    const Character bar = first_character(run);
    count += bar.code == U'‖' || bar.code == U'∥' ? 2 : 1;
    run.remove_prefix(bar.size);
  }
  return count;
}

// Takes the options up to `next`, a run of bars or the closer. Every shorter run before them binds
// them into an inner form.
Side pop_side(ParseState& state, std::size_t bars, Span next) {
  Enclosure& form = state.innermost();
  const Span previous = form.sides.empty() ? form.opener : form.sides.back().span;
  Side side{state.pop_items(), bars, next, previous.end};
  excuse_options(state, side.options);
  if (!form.sides.empty()) check_options_after_bars(form.sides.back(), side.options);
  while (!form.sides.empty() && form.sides.back().bars < bars) {
    Side& left = form.sides.back();
    side.begin = left.begin;
    side.options = {state.make({left.begin, next.begin},
                               Form{{std::move(left.options), std::move(side.options)}})};
    form.sides.pop_back();
  }
  return side;
}

bool has_open_comprehension(ParseState& state) {
  return state.operands.size() > state.innermost().first_operand &&
         state.top().spelling.shape == Spelling::Shape::growing &&
         std::holds_alternative<Comprehension>(state.top().expression->node);
}

void add_clause(ParseState& state, const Expression* pattern, const Operand& subject) {
  if (!has_open_comprehension(state)) {
    const Operand item = state.pop();
    state.push(item.spelling.span, Comprehension{item.expression, {}}, Spelling::Shape::growing);
  }
  Expression& comprehension = *state.top().expression;
  comprehension.span.end = subject.spelling.span.end;
  std::get<Comprehension>(comprehension.node).clauses.push_back({pattern, subject.expression});
}

Picture& open_picture_of(ParseState& state) {
  return std::get<Picture>(state.top().expression->node);
}

}  // namespace

void open_brackets(ParseState& state, Span span) { state.open(Enclosure::Kind::brackets, span); }

void close_group(ParseState& state, Span span) { state.top().spelling = {state.close(span)}; }

void close_parentheses(ParseState& state, Span span) {
  if (state.operands.size() == state.innermost().first_operand + 1) return close_group(state, span);
  Expressions options = state.pop_items();
  excuse_options(state, options);
  state.push(state.close(span), ImpartialForm{std::move(options)}, Spelling::Shape::options);
}

void close_list(ParseState& state, Span span) {
  if (has_open_comprehension(state)) {
    close_group(state, span);
    state.top().expression->span = state.top().spelling.span;
    return;
  }
  Expressions items = state.pop_items();
  state.push(state.close(span), List{std::move(items)});
}

void close_map(ParseState& state, Span span) {
  if (has_open_comprehension(state)) {
    const Operand comprehension = state.pop();
    std::get<Comprehension>(comprehension.expression->node).key = state.pop().expression;
    state.operands.push_back(comprehension);
    close_list(state, span);
    return;
  }
  Expressions keys_and_values = state.pop_items();
  state.push(state.close(span), Map{std::move(keys_and_values)});
}

void close_index(ParseState& state, Span span) {
  const Expression* index = state.pop().expression;
  state.close(span);
  const Operand subject = state.pop();
  apply_postfix(state, subject, span.end, Index{subject.expression, index});
}

void close_call(ParseState& state, Span span) {
  Expressions arguments = state.pop_items();
  const Span parentheses = state.close(span);
  const Operand function = state.pop();
  check_callee(state, function.spelling, parentheses);
  apply_postfix(state, function, span.end, Call{function.expression, std::move(arguments)});
}

void method(ParseState& state, Span span) {
  name(state, span);
  const Expression* function = state.pop().expression;
  const Operand subject = state.pop();
  apply_postfix(state, subject, span.end, Call{function, {subject.expression}});
}

void close_method_call(ParseState& state, Span span) {
  const Expressions more = state.pop_items();
  state.close(span);
  Operand& call = state.top();
  call.expression->span.end = call.spelling.span.end = span.end;
  Expressions& arguments = std::get<Call>(call.expression->node).arguments;
  arguments.insert(arguments.end(), more.begin(), more.end());
}

void open_form(ParseState& state, Span span) {
  state.open(state.text(span) == "<" ? Enclosure::Kind::angles : Enclosure::Kind::braces, span);
  ++state.open_forms;
}

void bars(ParseState& state, Span span) {
  Side side = pop_side(state, bar_count(state.text(span)), span);
  std::vector<Side>& sides = state.innermost().sides;
  if (!sides.empty() && sides.back().bars == side.bars) refuse_equal_bars(side);
  sides.push_back(std::move(side));
}

void close_form(ParseState& state, Span span) {
  const bool has_bars = !state.innermost().sides.empty();
  Expressions options = pop_side(state, SIZE_MAX, span).options;
  if (--state.open_forms == 0) note_products_in_form(state);
  const Span whole = state.close(span);
  if (has_bars) {
    // The outermost form is the last one made.
    Expression& form = state.script.expressions->back();
    form.span = whole;
    state.operands.push_back({&form, {whole}});
  } else if (state.text(span) == "}") {
    state.push(whole, ImpartialForm{std::move(options)}, Spelling::Shape::options);
  } else {
    throw SyntaxError(
        "this form needs a bar between Left's and Right's options, as in `<0|1>`; "
        "a comparison inside it needs parentheses",
        whole);
  }
}

void label_form(ParseState& state, Span /*span*/) {
  const Operand form = state.pop();
  const Name label = std::get<Name>(state.pop().expression->node);
  state.push({label.span.begin, form.spelling.span.end}, Labelled{label, form.expression});
}

void name_pattern(ParseState& state, Span span) { state.push(span, state.pop_name()); }

void for_clause(ParseState& state, Span /*span*/) {
  const Operand subject = state.pop();
  const Expression* pattern = state.pop().expression;
  check_place(state, *pattern);
  add_clause(state, pattern, subject);
}

void if_clause(ParseState& state, Span /*span*/) { add_clause(state, nullptr, state.pop()); }

void open_picture(ParseState& state, Span span) {
  const Operand ruleset = state.pop();
  state.push(ruleset.spelling.span, Picture{ruleset.expression, {}});
  state.open(Enclosure::Kind::picture, span);
}

void vertex(ParseState& state, Span span) {
  state.guard.poll();
  state.names.push_back({std::string(state.text(span)), span});
}

void quoted_vertex(ParseState& state, Span span) {
  string(state, span);
  state.names.push_back({std::get<String>(state.pop().expression->node).text, span});
}

void edge_colour(ParseState& state, Span span) {
  static constexpr auto colours = std::to_array<std::pair<std::string_view, char>>({{"blue", 'B'},
                                                                                    {"b", 'B'},
                                                                                    {"l", 'B'},
                                                                                    {"red", 'R'},
                                                                                    {"r", 'R'},
                                                                                    {"green", 'G'},
                                                                                    {"g", 'G'},
                                                                                    {"e", 'G'}});
  const std::string word = lower_case(state.text(span));
  for (const auto& [spelling, colour] : colours) {
    if (spelling != word) continue;
    open_picture_of(state).edges.push_back({state.pop_name(), {}, colour});
    return;
  }
  throw SyntaxError(fmt::format("`{}` is not a colour: an edge is blue (B or L), red (R) or green "
                                "(G or E)",
                                state.excerpt(span)),
                    span);
}

void edge(ParseState& state, Span /*span*/) {
  open_picture_of(state).edges.back().to = state.names.back();
}

void finish_path(ParseState& state, Span /*span*/) { state.names.pop_back(); }

void close_picture(ParseState& state, Span span) {
  state.close(span);
  state.top().expression->span.end = state.top().spelling.span.end = span.end;
}

}  // namespace upstar::syntax::actions
