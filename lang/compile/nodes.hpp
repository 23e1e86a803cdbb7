#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "lang/runtime/closure.hpp"
#include "lang/syntax/tree.hpp"

// The nodes that `check` and `explain` look into. Each is evaluated in one place, whoever asks.
namespace upstar {

// One operator of a chain or a comparison, with the operand after it.
struct Operation {
  syntax::Infix infix;
  Site site;
  const Node* operand;
};
using Operations = std::vector<Operation>;

constexpr bool is_additive(syntax::Infix infix) {
  return infix == syntax::Infix::add || infix == syntax::Infix::subtract;
}

// A call that has been made.
struct Invocation {
  Object function;
  Objects arguments;
  Object answer;

  // Null unless the function is a built-in.
  const Builtin* record() const {
    const auto* builtin = function.as<BuiltinFunction>();
    return builtin != nullptr ? &builtin->record() : nullptr;
  }
  // To ask the record about it.
  Call call(Interpreter& interpreter) const {
    return {interpreter, interpreter.engine(), function.box<Function>().name(), arguments};
  }
};

class ChainNode;

// `f(x, y)`.
class CallNode final : public Node {
 public:
  CallNode(Site site, const Node* callee, Nodes arguments)
      : Node(site), callee_(callee), arguments_(std::move(arguments)) {}

  const Nodes& arguments() const { return arguments_; }
  // Evaluates it, and keeps what went in as well as what came out.
  Invocation invoke(Frame& frame) const;
  Explanation explain(Frame& frame) const override;
  // For `value(a + b)` and its like.
  void mark_as_valuing(const ChainNode* sum) { valued_sum_ = sum; }

 private:
  Object evaluate(Frame& frame) const override;
  // Nothing if the script has hidden the built-in.
  std::optional<Object> on_value_of_sum(Frame& frame) const;
  // `witness` is shown the function and its arguments just before the call.
  template <class Witness>
  Object run(Frame& frame, Witness witness) const;

  const Node* callee_;
  Nodes arguments_;
  const ChainNode* valued_sum_ = nullptr;
};

// `a + b - c`, or another run of operators of one precedence, apart from `and` and `or`.
class ChainNode final : public Node {
 public:
  ChainNode(Site site, const Node* first, Operations rest)
      : Node(site), first_(first), rest_(std::move(rest)) {}

  const Node& first() const { return *first_; }
  const Operations& rest() const { return rest_; }
  bool has_two_terms() const { return rest_.size() == 1 && is_additive(rest_.front().infix); }
  // Of two terms. If they are plain values it gives the value of their sum, and makes no position.
  Object evaluate_for_value(Frame& frame, const Site& asker) const;
  Explanation explain(Frame& frame) const override;

 private:
  Object evaluate(Frame& frame) const override;

  const Node* first_;
  Operations rest_;
};

// `a < b <= c`.
class ComparisonNode final : public Node {
 public:
  ComparisonNode(Site site, const Node* first, Operations links)
      : Node(site), first_(first), links_(std::move(links)) {}

  const Operations& links() const { return links_; }
  const Node& operand_before(const Operation& link) const {
    return &link == links_.data() ? *first_ : *(&link - 1)->operand;
  }

  // Whether `accepts(link, a, b)` for each link. No operand is evaluated twice, or after a refusal.
  template <class Accepts>
  [[gnu::always_inline]] bool all_links(Frame& frame, Accepts accepts) const {
    Object previous = first_->get(frame);
    const Operation* link = links_.data();
    for (; link != &links_.back(); ++link) [[unlikely]] {
      Object next = link->operand->get(frame);
      if (!accepts(*link, previous, next)) return false;
      previous.swap(next);
    }
    return accepts(*link, previous, link->operand->get(frame));
  }

  bool test(Frame& frame) const override;
  Explanation explain(Frame& frame) const override;

 private:
  Object evaluate(Frame& frame) const override { return test(frame); }

  const Node* first_;
  Operations links_;
};

}  // namespace upstar
