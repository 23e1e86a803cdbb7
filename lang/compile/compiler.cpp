#include "lang/compile/compiler.hpp"

#include "games/explain/working.hpp"

namespace upstar {
namespace {

// Calls and loops poll, but brackets alone can nest deep enough to need the stack watched.
class PollingNode final : public Node {
 public:
  explicit PollingNode(const Node& inner) : Node(inner.site()), inner_(inner) {}

  Explanation explain(Frame& frame) const override { return inner_.explain(frame); }

 private:
  Object evaluate(Frame& frame) const override {
    frame.interpreter.guard().poll();
    return inner_.get(frame);
  }

  const Node& inner_;
};

}  // namespace

void Compiler::compile(const syntax::Script& script) {
  for (const syntax::Statement* top : script.body) {
    assigns_global_ = false;
    const Action* compiled = statement(*top, /*has_result=*/true);
    program_.statements.push_back({site_of(top->span), compiled, assigns_global_});
  }
  resolver_.resolve(interpreter_);
  program_.slot_count = resolver_.scope().code.slot_count;
}

const Node* Compiler::expression(const syntax::Expression& expression) {
  constexpr std::size_t levels_between_polls = 64;
  interpreter_.guard().poll();
  const Site site = site_of(expression.span);
  ++depth_;
  const Node* lowered = std::visit(
      [&](const auto& kind) -> const Node* { return lower(kind, site); }, expression.node);
  return depth_-- % levels_between_polls != 0 ? lowered : add_node<PollingNode>(*lowered);
}

Nodes Compiler::expressions(const syntax::Expressions& expressions) {
  Nodes nodes;
  nodes.reserve(expressions.size());
  for (const syntax::Expression* each : expressions) nodes.push_back(expression(*each));
  return nodes;
}

Operations Compiler::operations(const std::vector<syntax::Link>& links) {
  Operations operations;
  operations.reserve(links.size());
  for (const syntax::Link& link : links) {
    operations.push_back({link.operation, site_of(link.span), expression(*link.operand)});
  }
  return operations;
}

const Node* Compiler::lower(const syntax::Name& name, Site site) {
  const Builtin* record =
      program_.is_data ? interpreter_.names().registry().find(name.text) : nullptr;
  const auto checked = [&](const Node* use) {
    return name.text == "pass" && !is_in_form_ ? stray_pass(use) : use;
  };
  if (record != nullptr && record->is_literal) {
    return checked(fixed(site, interpreter_.names().builtin(interpreter_, name.text)));
  }
  auto* use = add_node<NameNode>(site, name.text, resolver_.scope());
  resolver_.use(*use);
  return checked(use);
}

}  // namespace upstar
