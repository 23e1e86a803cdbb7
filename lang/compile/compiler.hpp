#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "lang/compile/nodes.hpp"
#include "lang/compile/resolver.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"
#include "lang/syntax/tree.hpp"

namespace upstar {

struct Rereading;

// A compiled script. It owns its nodes side by side, so a deep tree takes no stack to destroy.
struct Program {
  struct TopStatement {
    Site site;
    const Action* action;  // leaves any result in the frame
    bool assigns_global;
  };

  std::shared_ptr<const syntax::Source> source;
  std::vector<TopStatement> statements;
  std::size_t slot_count = 0;
  std::vector<Variable*> assigned;  // every global name that it may assign
  // The last `xs = xs + more` or `xs[i] = e`, which changes nothing if it fails.
  syntax::Span last_change_in_place;
  bool is_data = false;  // so that no name hides a built-in with is_literal

  Resolver resolver;
  std::vector<std::unique_ptr<Node>> nodes;
  std::vector<std::unique_ptr<Action>> actions;
  std::deque<Site> sites;
};

// Puts an object into a place, or its items into a list of places.
using Receiver = std::function<void(Frame&, Object)>;

// Turns a syntax tree into nodes. What a construct means is the lambda that its method makes.
class Compiler {
 public:
  Compiler(Interpreter& interpreter, Program& program)
      : interpreter_(interpreter), program_(program), resolver_(program.resolver) {}

  void compile(const syntax::Script& script);

 private:
  // ---- compiler.cpp
  const Node* expression(const syntax::Expression& expression);
  Nodes expressions(const syntax::Expressions& expressions);
  Operations operations(const std::vector<syntax::Link>& links);
  const Node* lower(const syntax::Name& name, Site site);
  Site site_of(syntax::Span span) const { return {program_.source.get(), span}; }

  // ---- literals.cpp
  const Node* fixed(Site site, Object object);
  const Node* lower(const syntax::Number& number, Site site);
  const Node* lower(const syntax::NamedValue& named, Site site);
  const Node* lower(const syntax::UpPower& power, Site site);
  // Null unless this is ↑[n] or ↓[n], perhaps after a number, where n is computed.
  const Node* sum_of_ups(const syntax::Index& index, Site site);
  const Node* lower(const syntax::LoopyValue& named, Site site);
  const Node* lower(const syntax::Tiny& tiny, Site site);
  const Node* lower(const syntax::Boolean& boolean, Site site);
  const Node* lower(const syntax::String& string, Site site);
  const Node* lower(const syntax::Picture& picture, Site site);

  // ---- brackets.cpp
  const Node* lower(const syntax::List& list, Site site);
  const Node* lower(const syntax::Map& map, Site site);
  const Node* lower(const syntax::Comprehension& comprehension, Site site);
  const Node* lower(const syntax::Index& index, Site site);

  // ---- forms.cpp
  PerPlayer<Nodes> options(const syntax::Expressions& lefts,
                           const syntax::Expressions& rights = {});
  const Node* lower(const syntax::Form& form, Site site);
  const Node* lower(const syntax::ImpartialForm& form, Site site);
  const Node* lower(const syntax::Switch& form, Site site);
  const Node* lower(const syntax::Labelled& labelled, Site site);
  // For the name `pass` outside any form, which is an error unless it is the user's own.
  const Node* stray_pass(const Node* name);

  // ---- operators.cpp
  const Node* lower(const syntax::Unary& unary, Site site);
  const Node* lower(const syntax::Chain& chain, Site site);
  const ComparisonNode* lower(const syntax::Comparison& comparison, Site site);
  const Node* lower(const syntax::Range& range, Site site);
  const Node* lower(const syntax::Power& power, Site site);
  // `xs = xs + more`, which may add in place.
  const Action* accumulation(Target target, const syntax::Chain& chain);

  // ---- functions.cpp
  const CallNode* lower(const syntax::Call& call, Site site);
  const Node* lower(const syntax::Lambda& lambda, Site site);
  const Action* lower(const syntax::Define& define, Site site);
  const Node* function_body(const syntax::Block& body, Site site);
  Code& enter_function(std::string name, const std::vector<syntax::Name>& parameters);

  // ---- statements.cpp
  // With `has_result`, a last statement that is an expression leaves its result in the frame.
  const Action* block(const syntax::Block& block, bool has_result);
  const Action* statement(const syntax::Statement& statement, bool has_result);
  // Takes the `return`, `break` or `continue` that leaves the middle of one of its expressions.
  const Action* catching_jumps(const Action* inner);
  const Action* evaluation(const syntax::Expression& expression, bool has_result);
  const Action* branching(const syntax::If& choice, bool has_result);
  Target target(const syntax::Name& name);
  const Node* lower(const syntax::If& choice, Site site);
  const Action* lower(const syntax::Assign& assign, Site site);
  const Action* lower(const syntax::For& loop, Site site);
  const Action* lower(const syntax::While& loop, Site site);
  const Action* lower(const syntax::Return& jump, Site site);
  const Action* lower(const syntax::Break& jump, Site site);
  const Action* lower(const syntax::Continue& jump, Site site);

  // ---- places.cpp
  const Action* lower(const syntax::AssignParts& assign, Site site);
  // `to_part` makes the receiver for each part that is no list.
  Receiver receiver(const syntax::Expression& place,
                    const std::function<Receiver(const syntax::Expression&)>& to_part);
  Receiver item_receiver(const syntax::Expression& place);
  // Enters a binding of that kind for each name, and counts it in `bindings`.
  Receiver loop_receiver(const syntax::Expression& pattern, Binding::Kind kind,
                         std::size_t& bindings);

  // ---- check.cpp
  const Action* lower(const syntax::Check& check, Site site);
  using Claim = std::function<std::optional<Objection>(Frame&)>;  // nothing if it holds
  Claim claim(const syntax::Expression& expression);
  // Of a claim that has just been compiled: one expression, or the two sides of a comparison.
  std::vector<Rereading> rereadings(const syntax::Expressions& sides, std::string_view comparison);

  // ---- explain.cpp
  const Action* lower(const syntax::Explain& explain, Site site);

  template <class Kind, class... Arguments>
  Kind* add_node(Arguments&&... arguments) {
    program_.nodes.push_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
    return static_cast<Kind*>(program_.nodes.back().get());
  }

  // From `Object body(Frame&, const Site&)`.
  template <class Body>
  Node* node(Site site, Body body) {
    struct Kind final : Node {
      Kind(Site at, Body given) : Node(at), work(std::move(given)) {}
      Object evaluate(Frame& frame) const override { return work(frame, Node::site()); }
      Body work;
    };
    return add_node<Kind>(site, std::move(body));
  }

  // From `bool body(Frame&)`.
  template <class Body>
  const Node* condition(Site site, Body body) {
    struct Kind final : Node {
      Kind(Site at, Body given) : Node(at), work(std::move(given)) {}
      bool test(Frame& frame) const override { return work(frame); }
      Object evaluate(Frame& frame) const override { return test(frame); }
      Body work;
    };
    return add_node<Kind>(site, std::move(body));
  }

  // From `Flow body(Frame&)`.
  template <class Body>
  const Action* action(Body body) {
    struct Kind final : Action {
      explicit Kind(Body given) : work(std::move(given)) {}
      Flow run(Frame& frame) const override { return work(frame); }
      Body work;
    };
    return program_.actions.emplace_back(std::make_unique<Kind>(std::move(body))).get();
  }

  Interpreter& interpreter_;
  Program& program_;
  Resolver& resolver_;
  std::size_t depth_ = 0;
  bool is_in_form_ = false;
  bool assigns_global_ = false;
  bool may_throw_jump_ = false;  // the current statement has a block inside an expression
};

// Null unless the block is one expression.
const syntax::Expression* only_expression(const syntax::Block& block);

// `subject[index]`, for every type.
Object checked_item(Interpreter& interpreter, const Object& subject, const Object& index);

// For a loop or a comprehension.
Cursor start_loop(Frame& frame, const Node& subject);

}  // namespace upstar
