#include "lang/compile/resolver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/near_name.hpp"
#include "lang/syntax/parse.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar {
namespace {

Binding* find_binding(std::string_view name, const Scope* scope, Binding* innermost) {
  bool is_in_game = false;
  for (; scope != nullptr; innermost = scope->around, scope = scope->parent) {
    for (Binding* binding = innermost; binding != nullptr; binding = binding->outer) {
      const bool is_passed_over = binding->kind == Binding::Kind::passed_over ||
                                  (is_in_game && binding->kind == Binding::Kind::loop_round);
      if (binding->name == name && !is_passed_over) return binding;
    }
    is_in_game = is_in_game || scope->is_game;
    if (const auto found = scope->locals.find(name); found != scope->locals.end()) {
      return found->second;
    }
  }
  return nullptr;
}

// Hands an outer binding down to the scope, through each function between them.
std::size_t capture(Guard& guard, Scope& scope, const Binding& binding) {
  guard.poll();
  if (const auto found = scope.captured.find(&binding); found != scope.captured.end()) {
    return found->second;
  }
  const bool is_slot = scope.parent == binding.scope;
  const std::size_t index = is_slot ? binding.slot : capture(guard, *scope.parent, binding);
  scope.code.captures.push_back({is_slot, index});
  return scope.captured[&binding] = scope.code.captures.size() - 1;
}

void remove_repeats(std::vector<Variable*>& globals) { sort_unique(globals); }

}  // namespace

Object NameNode::evaluate(Frame& frame) const {
  if (binding_ != nullptr) {
    const Object& found = binding_->scope == &scope_ ? frame.slots[index_] : frame.captures[index_];
    const Object& content = binding_->is_shared ? found.box<Variable>().content : found;
    if (!content.is(Object::Kind::unset)) return content;
  }
  return builtin_.is(Object::Kind::unset) ? builtin(frame.interpreter) : builtin_;
}

[[gnu::noinline]] const Object& NameNode::builtin(Interpreter& interpreter) const {
  interpreter.at(site());
  builtin_ = interpreter.names().builtin(interpreter, name_);
  if (builtin_.is(Object::Kind::unset)) throw Error(complaint(interpreter));
  return builtin_;
}

std::string NameNode::complaint(Interpreter& interpreter) const {
  const std::string name = shortened(name_, 100, interpreter.prose_notation());
  if (binding_ != nullptr) {
    return fmt::format("{0} has no value yet: {1} assigns it, so it is local to {1}", name,
                       binding_->scope->code.name);
  }
  if (name_ == answer_name) return "ans has no value: it is the last result at the prompt";
  std::vector<std::string_view> candidates;
  const Binding* innermost = innermost_;
  for (const Scope* scope = &scope_; scope != nullptr; scope = scope->parent) {
    for (; innermost != nullptr; innermost = innermost->outer)
      candidates.push_back(innermost->name);
    for (const auto& entry : scope->locals) candidates.push_back(entry.first);
    innermost = scope->around;
  }
  for (const auto& [global, variable] : interpreter.names().globals()) {
    if (!variable.box<Variable>().content.is(Object::Kind::unset)) candidates.push_back(global);
  }
  for (const Builtin& record : interpreter.names().registry().all()) {
    candidates.push_back(record.name);
  }
  candidates.insert(candidates.end(), syntax::keywords().begin(), syntax::keywords().end());
  return fmt::format("unknown name {}{}", name, near_name_advice(name_, candidates));
}

void Resolver::enter_function(std::string name, std::vector<std::string> parameters) {
  scope_ = &scopes_.emplace_back(Scope{.parent = scope_, .around = scope_->innermost});
  for (const std::string& parameter : parameters) local(parameter);
  scope_->code.name = std::move(name);
  scope_->code.parameters = std::move(parameters);
}

std::size_t Resolver::enter_binding(std::string name, Binding::Kind kind) {
  Binding& binding = add_binding(std::move(name), kind);
  binding.outer = std::exchange(scope_->innermost, &binding);
  return binding.slot;
}

Target Resolver::target(Interpreter& interpreter, const std::string& name) {
  for (Binding* binding = scope_->innermost; binding != nullptr; binding = binding->outer) {
    if (binding->name != name) continue;
    if (binding->kind == Binding::Kind::comprehension) return {.slot = binding->slot};
    binding->kind = Binding::Kind::passed_over;
  }
  if (scope_->parent == nullptr) return {.global = &interpreter.names().global(name)};
  Binding& binding = local(name);
  binding.is_assigned = true;
  return {.slot = binding.slot};
}

void Resolver::resolve(Interpreter& interpreter) {
  for (NameNode* use : uses_) {
    interpreter.guard().poll();
    Binding* binding = find_binding(use->name_, &use->scope_, use->innermost_);
    use->binding_ = binding;
    if (binding == nullptr) {
      Variable& global = interpreter.names().global(use->name_);
      use->fixed_ = &global.content;
      if (use->scope_.parent != nullptr) use->scope_.code.globals.push_back(&global);
    } else if (binding->scope == &use->scope_) {
      use->index_ = binding->slot;
    } else {
      use->index_ = capture(interpreter.guard(), use->scope_, *binding);
      if (binding->is_assigned && !std::exchange(binding->is_shared, true)) {
        binding->scope->code.shared_slots.push_back(binding->slot);
      }
    }
  }
  for (NameNode* use : std::exchange(uses_, {})) {
    const Binding* binding = use->binding_;
    if (binding != nullptr && binding->scope == &use->scope_ && !binding->is_shared) {
      use->slot_ = binding->slot;
    }
  }
  // Inner functions come later, so going backwards each is complete before its parent.
  for (auto scope = scopes_.rbegin(); scope->parent != nullptr; ++scope) {
    interpreter.guard().poll();
    std::vector<Variable*>& globals = scope->code.globals;
    remove_repeats(globals);
    std::vector<Variable*>& outer = scope->parent->code.globals;
    outer.insert(outer.end(), globals.begin(), globals.end());
  }
}

Binding& Resolver::add_binding(std::string name, Binding::Kind kind) {
  return bindings_.emplace_back(Binding{std::move(name), kind, scope_, scope_->code.slot_count++});
}

Binding& Resolver::local(const std::string& name) {
  if (const auto found = scope_->locals.find(name); found != scope_->locals.end()) {
    return *found->second;
  }
  Binding& binding = add_binding(name, Binding::Kind::local);
  scope_->locals.emplace(binding.name, &binding);
  return binding;
}

}  // namespace upstar
