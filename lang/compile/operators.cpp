#include "lang/compile/compiler.hpp"
#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/short_text.hpp"

namespace upstar {
namespace {

// The everyday cases. False leaves the operation to apply().
[[gnu::always_inline]] inline bool apply_to_words(syntax::Infix operation, std::int64_t a,
                                                  std::int64_t b, std::int64_t& result) {
  using enum syntax::Infix;
  if (operation == add) return !__builtin_add_overflow(a, b, &result);
  if (operation == subtract) return !__builtin_sub_overflow(a, b, &result);
  if (operation == multiply) return !__builtin_mul_overflow(a, b, &result);
  if (a < 0 || b < 0) return false;
  if (operation == nim_add) {
    result = a ^ b;
    return true;
  }
  if (b == 0 || (operation != modulo && operation != floor_divide)) return false;
  result = operation == modulo ? a % b : a / b;
  return true;
}

// Applies `*next`, whose operand has been evaluated, and every + and - that joins it in one sum.
// Returns the last operation done.
const Operation* apply_slowly(Frame& frame, Object& total, const Object& operand,
                              const Operation* next, const Operation* end) {
  Interpreter& interpreter = frame.interpreter;
  interpreter.at(next->site);
  interpreter.guard().poll();
  if (!is_additive(next->infix)) {
    total = apply(interpreter, next->infix, total, operand);
    return next;
  }
  Sum sum(interpreter, std::move(total));
  for (Object term = operand;; term = next->operand->get(frame)) {
    interpreter.at(next->site);
    interpreter.guard().poll();
    next->infix == syntax::Infix::add ? sum.add(term) : sum.subtract(term);
    if (next + 1 == end || !is_additive(next[1].infix)) break;
    ++next;
  }
  total = sum.take();
  return next;
}

// Joins a run of short strings in one step, as a census of boards does by the million. It leaves
// `next` at the first operation that remains, with its operand evaluated.
void join_short_strings(Frame& frame, Object& total, Object& operand, const Operation*& next,
                        const Operation* end) {
  ShortText text;
  if (!text.append(total)) return;
  while (next->infix == syntax::Infix::add && text.append(operand)) {
    if (++next == end) break;
    operand = next->operand->get(frame);
  }
  total = text.object();
}

// Goes on from `*next`, whose operand has been evaluated.
[[gnu::noinline]] Object fold_slowly(Frame& frame, Object total, Object operand,
                                     const Operation* next, const Operation* end) {
  if (total.is_string() && next + 1 != end) {
    join_short_strings(frame, total, operand, next, end);
    if (next == end) return total;
  }
  while ((next = apply_slowly(frame, total, operand, next, end) + 1) != end) {
    operand = next->operand->get(frame);
  }
  return total;
}

Object fold_from(Frame& frame, Object head, const Operations& operations) {
  return fold_slowly(frame, std::move(head), operations.front().operand->get(frame),
                     operations.data(), operations.data() + operations.size());
}

[[gnu::always_inline]] inline Object fold_from_word(Frame& frame, std::int64_t total,
                                                    const Operations& operations) {
  const Operation* const end = operations.data() + operations.size();
  Object other;
  for (const Operation* next = operations.data(); next != end; ++next) {
    std::int64_t word = 0;
    std::int64_t result = 0;
    if (!next->operand->get_word(frame, word, other))
      return fold_slowly(frame, total, std::move(other), next, end);
    if (!apply_to_words(next->infix, total, word, result))
      return fold_slowly(frame, total, word, next, end);
    total = result;
  }
  return total;
}

[[gnu::always_inline]] inline bool compares(Frame& frame, const Operation& operation,
                                            const Object& a, const Object& b) {
  using enum syntax::Infix;
  if (a.kind() == b.kind() && !a.is_boxed()) {
    if (operation.infix == equal) return a.is_same(b);
    if (operation.infix == not_equal) return !a.is_same(b);
    if (a.is(Object::Kind::integer) && operation.infix != member_of) {
      return satisfies(relation_from(a.word() <=> b.word()), operation.infix);
    }
  }
  frame.interpreter.at(operation.site);
  frame.interpreter.guard().poll();
  return frame.interpreter.with_room(
      [&] { return holds(frame.interpreter, operation.infix, a, b); });
}

}  // namespace

const Node* Compiler::lower(const syntax::Unary& unary, Site site) {
  const Node* operand = expression(*unary.operand);
  if (unary.operation == syntax::Prefix::logical_not) {
    return condition(site, [operand](Frame& frame) { return !operand->test(frame); });
  }
  return node(site, [operand, operation = unary.operation](Frame& frame, const Site& here) {
    const Object object = operand->get(frame);
    frame.interpreter.at(here);
    return apply_prefix(frame.interpreter, operation, object);
  });
}

const Node* Compiler::lower(const syntax::Chain& chain, Site site) {
  const Node* first = expression(*chain.first);
  Operations rest = operations(chain.links);
  const syntax::Infix infix = chain.links.front().operation;
  if (infix == syntax::Infix::logical_or || infix == syntax::Infix::logical_and) {
    const bool decisive = infix == syntax::Infix::logical_or;
    return condition(site, [first, rest = std::move(rest), decisive](Frame& frame) {
      if (first->test(frame) == decisive) return decisive;
      for (const Operation& operation : rest) {
        if (operation.operand->test(frame) == decisive) return decisive;
      }
      return !decisive;
    });
  }
  return add_node<ChainNode>(site, first, std::move(rest));
}

Object ChainNode::evaluate(Frame& frame) const {
  std::int64_t word = 0;
  Object other;
  return first_->get_word(frame, word, other) ? fold_from_word(frame, word, rest_)
                                              : fold_from(frame, std::move(other), rest_);
}

Object ChainNode::evaluate_for_value(Frame& frame, const Site& asker) const {
  const Operation* const link = rest_.data();
  Object a = first_->get(frame);
  Object b = link->operand->get(frame);
  const auto is_plain = [](const Object& term) {
    return term.is(Object::Kind::value) || (term.is_number() && !is_non_dyadic(term));
  };
  if (!is_plain(a) || !is_plain(b) || (a.is_number() && b.is_number())) {
    return fold_slowly(frame, std::move(a), std::move(b), link, link + 1);
  }
  Interpreter& interpreter = frame.interpreter;
  interpreter.at(asker);
  return interpreter.with_room([&] {
    Store& store = interpreter.store();
    const auto value = [&](const Object& term) {
      return term.is(Object::Kind::value) ? term.value() : value_of(interpreter.engine(), term);
    };
    const Value g = value(a);
    const Value h = value(b);
    return Object(store, store.add(g, link->infix == syntax::Infix::add ? h : store.negate(h)));
  });
}

const Action* Compiler::accumulation(Target target, const syntax::Chain& chain) {
  const Node* first = expression(*chain.first);
  return action([target, first, rest = operations(chain.links)](Frame& frame) {
    Object total = first->get(frame);
    if (!is_sequence(total)) {
      target.place(frame) = total.is(Object::Kind::integer)
                                ? fold_from_word(frame, total.word(), rest)
                                : fold_from(frame, std::move(total), rest);
      return Flow::onward;
    }
    // The variable keeps its old content until every operand is known, as they may read it or fail.
    Object tail;
    for (const Operation& operation : rest) {
      Object more = operation.operand->get(frame);
      frame.interpreter.at(operation.site);
      if (!can_join(total, more)) [[unlikely]] {
        if (&operation != rest.data()) extend(frame.interpreter.guard(), total, tail);
        Object sum = fold_slowly(frame, std::move(total), std::move(more), &operation,
                                 rest.data() + rest.size());
        target.place(frame) = std::move(sum);
        return Flow::onward;
      }
      &operation == rest.data() ? tail.swap(more) : extend(frame.interpreter.guard(), tail, more);
    }
    // Once our copy has moved into it, the variable may be the only owner.
    Object& place = target.place(frame);
    place = std::move(total);
    extend(frame.interpreter.guard(), place, tail);
    return Flow::onward;
  });
}

const ComparisonNode* Compiler::lower(const syntax::Comparison& comparison, Site site) {
  const Node* first = expression(*comparison.first);
  return add_node<ComparisonNode>(site, first, operations(comparison.links));
}

bool ComparisonNode::test(Frame& frame) const {
  return all_links(frame,
                   [&frame](const Operation& link, const Object& a, const Object& b)
                       __attribute__((always_inline)) { return compares(frame, link, a, b); });
}

const Node* Compiler::lower(const syntax::Range& range, Site site) {
  const Node* first = expression(*range.first);
  return node(site, [first, last = expression(*range.last)](Frame& frame, const Site&) {
    const auto end_from = [&frame](const Node& end, std::string_view role) {
      const Object object = end.get(frame);
      frame.interpreter.at(end.site());
      return frame.interpreter.integer(object, role);
    };
    Integer start = end_from(*first, "the start of a range");
    return Object::range(std::move(start), end_from(*last, "the end of a range"));
  });
}

const Node* Compiler::lower(const syntax::Power& power, Site site) {
  const Node* base = expression(*power.base);
  return node(site, [base, exponent = expression(*power.exponent)](Frame& frame, const Site& here) {
    const Object a = base->get(frame);
    const Object b = exponent->get(frame);
    frame.interpreter.at(here);
    frame.interpreter.guard().poll();
    return apply(frame.interpreter, syntax::Infix::power, a, b);
  });
}

}  // namespace upstar
