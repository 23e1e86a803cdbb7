#include <algorithm>
#include <exception>

#include "lang/compile/compiler.hpp"

namespace upstar {
namespace {

// A `return`, `break` or `continue` on its way out of the middle of an expression, as in
// `x = if done then return 0 else 1 end`. That is rare, so it may be slow.
struct Jump : std::exception {
  explicit Jump(Flow given) : flow(given) {}
  Flow flow;
};

template <class Body>
struct Guarded {
  const Node* condition;  // null for `else`
  const Body* body;
};

template <class Body>
const Body* chosen(Frame& frame, const std::vector<Guarded<Body>>& branches) {
  for (const auto& [condition, body] : branches) {
    if (condition == nullptr || condition->test(frame)) return body;
  }
  return nullptr;
}

bool adds_to_itself(const syntax::Assign& assign, const syntax::Chain& chain) {
  const auto* first = std::get_if<syntax::Name>(&chain.first->node);
  return first != nullptr && first->text == assign.name.text &&
         std::ranges::all_of(chain.links, [](const syntax::Link& link) {
           return link.operation == syntax::Infix::add;
         });
}

// The `f` of `f(x) = ...`, which compares, though its writer may have meant to define f.
const syntax::Expression* name_in_seeming_definition(const syntax::Expression& expression) {
  const auto* comparison = std::get_if<syntax::Comparison>(&expression.node);
  if (comparison == nullptr || comparison->links.front().operation != syntax::Infix::equal) {
    return nullptr;
  }
  const auto is_name = [](const syntax::Expression* part) {
    return std::holds_alternative<syntax::Name>(part->node);
  };
  const auto* call = std::get_if<syntax::Call>(&comparison->first->node);
  const bool is_heading =
      call != nullptr && is_name(call->function) && std::ranges::all_of(call->arguments, is_name);
  return is_heading ? call->function : nullptr;
}

void require_function_of_comparison(Frame& frame, const Node& function) {
  try {
    function.get(frame);
  } catch (const Error& error) {
    throw Error(std::string(error.what()) +
                " (a definition starts with `def`, or `game` for a ruleset)");
  }
}

}  // namespace

const syntax::Expression* only_expression(const syntax::Block& block) {
  const auto* only = block.size() == 1 ? std::get_if<syntax::Evaluate>(&block[0]->node) : nullptr;
  return only != nullptr ? only->expression : nullptr;
}

const Action* Compiler::block(const syntax::Block& block, bool has_result) {
  std::vector<const Action*> steps;
  for (const syntax::Statement* each : block) {
    steps.push_back(statement(*each, has_result && each == block.back()));
  }
  if (steps.size() == 1) return steps.front();
  return action([steps = std::move(steps)](Frame& frame) {
    for (const Action* step : steps) {
      if (const Flow flow = step->run(frame); flow != Flow::onward) return flow;
    }
    return Flow::onward;
  });
}

const Action* Compiler::statement(const syntax::Statement& statement, bool has_result) {
  interpreter_.guard().poll();
  const bool outer_may_throw = std::exchange(may_throw_jump_, false);
  const Action* lowered = std::visit(
      [&]<class Kind>(const Kind& kind) {
        if constexpr (std::same_as<Kind, syntax::Evaluate>) {
          return evaluation(*kind.expression, has_result);
        } else {
          return lower(kind, site_of(statement.span));
        }
      },
      statement.node);
  return std::exchange(may_throw_jump_, outer_may_throw) ? catching_jumps(lowered) : lowered;
}

const Action* Compiler::catching_jumps(const Action* inner) {
  return action([inner](Frame& frame) {
    try {
      return inner->run(frame);
    } catch (const Jump& jump) {
      return jump.flow;
    }
  });
}

const Action* Compiler::evaluation(const syntax::Expression& expression, bool has_result) {
  if (const auto* choice = std::get_if<syntax::If>(&expression.node)) {
    return branching(*choice, has_result);
  }
  const Node* value = this->expression(expression);
  if (const syntax::Expression* name = name_in_seeming_definition(expression)) {
    value = node(site_of(expression.span),
                 [function = this->expression(*name), value](Frame& frame, const Site& /*here*/) {
                   require_function_of_comparison(frame, *function);
                   return value->get(frame);
                 });
  }
  return action([value, has_result](Frame& frame) {
    Object result = value->get(frame);
    if (has_result) frame.result = std::move(result);
    return Flow::onward;
  });
}

const Action* Compiler::branching(const syntax::If& choice, bool has_result) {
  std::vector<Guarded<Action>> branches;
  branches.reserve(choice.branches.size());
  for (const auto& [test, body] : choice.branches) {
    branches.push_back({test != nullptr ? expression(*test) : nullptr, block(body, has_result)});
  }
  return action([branches = std::move(branches)](Frame& frame) {
    frame.interpreter.guard().poll();
    const Action* body = chosen(frame, branches);
    return body != nullptr ? body->run(frame) : Flow::onward;
  });
}

const Node* Compiler::lower(const syntax::If& choice, Site site) {
  const auto is_plain = [](const syntax::Branch& branch) {
    return only_expression(branch.body) != nullptr;
  };
  if (!std::ranges::all_of(choice.branches, is_plain)) {
    may_throw_jump_ = true;
    return node(site, [whole = branching(choice, /*has_result=*/true)](Frame& frame, const Site&) {
      if (const Flow flow = whole->run(frame); flow != Flow::onward) throw Jump(flow);
      return std::move(frame.result);
    });
  }
  std::vector<Guarded<Node>> branches;
  branches.reserve(choice.branches.size());
  for (const auto& [test, body] : choice.branches) {
    branches.push_back(
        {test != nullptr ? expression(*test) : nullptr, expression(*only_expression(body))});
  }
  return node(site, [branches = std::move(branches)](Frame& frame, const Site&) {
    const Node* body = chosen(frame, branches);
    return body != nullptr ? body->get(frame) : Object();
  });
}

Target Compiler::target(const syntax::Name& name) {
  const Target found = resolver_.target(interpreter_, name.text);
  assigns_global_ = assigns_global_ || found.global != nullptr;
  if (found.global != nullptr) program_.assigned.push_back(found.global);
  return found;
}

const Action* Compiler::lower(const syntax::Assign& assign, Site site) {
  const Target name = target(assign.name);
  const auto* chain = std::get_if<syntax::Chain>(&assign.value->node);
  if (chain != nullptr && adds_to_itself(assign, *chain)) {
    program_.last_change_in_place = site.span;
    return accumulation(name, *chain);
  }
  return action([name, value = expression(*assign.value)](Frame& frame) {
    Object object = value->get(frame);
    name.place(frame) = std::move(object);
    return Flow::onward;
  });
}

const Action* Compiler::lower(const syntax::For& loop, Site site) {
  const Node* items = expression(*loop.items);
  const auto repeating = [&](std::size_t bindings, auto receive) {
    const Action* body = block(loop.body, /*has_result=*/false);
    for (; bindings > 0; --bindings) resolver_.leave_binding();
    return action([items, receive = std::move(receive), body, site](Frame& frame) {
      for (Cursor cursor = start_loop(frame, *items); cursor.has_next();) {
        frame.interpreter.at(site);
        frame.interpreter.poll();
        receive(frame, cursor.next());
        const Flow flow = body->run(frame);
        if (flow == Flow::returned) return flow;
        if (flow == Flow::broke) break;
      }
      return Flow::onward;
    });
  };
  // A lone name is spared the call of a Receiver.
  if (const auto* name = std::get_if<syntax::Name>(&loop.pattern->node)) {
    const Target variable = target(*name);
    const std::size_t round = resolver_.enter_binding(name->text, Binding::Kind::loop_round);
    return repeating(1, [variable, round](Frame& frame, Object item) {
      variable.place(frame) = frame.slots[round] = std::move(item);
    });
  }
  std::size_t bindings = 0;
  Receiver receive = loop_receiver(*loop.pattern, Binding::Kind::loop_round, bindings);
  return repeating(bindings, std::move(receive));
}

const Action* Compiler::lower(const syntax::While& loop, Site site) {
  const Node* test = expression(*loop.condition);
  return action([test, body = block(loop.body, /*has_result=*/false), site](Frame& frame) {
    while (test->test(frame)) {
      frame.interpreter.at(site);
      frame.interpreter.poll();
      const Flow flow = body->run(frame);
      if (flow == Flow::returned) return flow;
      if (flow == Flow::broke) break;
    }
    return Flow::onward;
  });
}

const Action* Compiler::lower(const syntax::Return& jump, Site site) {
  const Node* value = jump.value != nullptr ? expression(*jump.value) : fixed(site, Object());
  return action([value](Frame& frame) {
    frame.result = value->get(frame);
    return Flow::returned;
  });
}

const Action* Compiler::lower(const syntax::Break& /*jump*/, Site /*site*/) {
  return action([](Frame&) { return Flow::broke; });
}

const Action* Compiler::lower(const syntax::Continue& /*jump*/, Site /*site*/) {
  return action([](Frame&) { return Flow::continued; });
}

}  // namespace upstar
