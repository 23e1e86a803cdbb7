#include "lang/compile/resolver.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/runtime/foreign_names.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/near_name.hpp"
#include "lang/syntax/parse.hpp"
#include "lang/syntax/unquoted_board.hpp"
#include "lang/syntax/words.hpp"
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

// `up*2` is a product, as `n*2` is, though `↑*2` and `vv*2` are not.
void check_star_after_word(Interpreter& interpreter, const Site& site) {
  const std::string_view word = site.text();
  const bool is_letters = syntax::is_long_down(word);
  if (word != "up" && word != "down" && !is_letters) return;
  const std::string_view after = site.source->text().substr(site.span.end);
  if (after.size() < 2 || after[0] != '*' || !syntax::is_digit(after[1])) return;
  const std::string_view n = syntax::word_at(after, 1);
  if (is_letters) {
    throw Error(fmt::format(
        "`{0}*{1}` is ambiguous: write `{0} * {1}` for the product, or `{0} + *{1}` for the game",
        word, n));
  }
  interpreter.note("star after a word",
                   fmt::format("`{0}*{1}` is a product; write `{0} + *{1}` for the game", word, n));
}

// What the writer of an unknown name may have meant, after "; ".
std::string advice_for_name(const std::string& name, const Site& site,
                            std::span<const std::string_view> known) {
  if (const auto call = syntax::hint_for_unquoted_board(site.source->text(), site.span.begin)) {
    return "; " + *call;
  }
  const std::string letters = bare_letters(name);
  const bool is_misspelt = std::ranges::any_of(
      known, [&](std::string_view other) { return bare_letters(other) == letters; });
  const auto advice = is_misspelt ? std::nullopt : advice_for_foreign_name(name);
  return advice ? "; " + std::string(*advice) : near_name_advice(name, known);
}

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
  check_star_after_word(interpreter, site());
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
  return fmt::format("unknown name {}{}", name, advice_for_name(name_, site(), candidates));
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
      const Object& global = interpreter.names().holder_of(use->name_);
      use->fixed_ = &global.box<Variable>().content;
      if (use->scope_.parent != nullptr) {
        use->scope_.code.globals.push_back(&global.box<Variable>());
        globals_of_functions_.push_back(global);
      }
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
