#include "lang/rulesets/snapshot.hpp"

#include <algorithm>
#include <unordered_set>

#include "lang/runtime/closure.hpp"

namespace upstar::rulesets {

Objects functions_in(Guard& guard, std::span<const Object> arguments) {
  Objects functions;
  if (std::ranges::none_of(arguments, &Object::may_hold_function)) return functions;
  std::unordered_set<const Box*> seen;
  for (std::vector waiting = {arguments}; !waiting.empty();) {
    const std::span<const Object> objects = waiting.back();
    waiting.pop_back();
    for (const Object& object : objects) {
      guard.poll();
      if (!object.may_hold_function() || !seen.insert(&object.box<Box>()).second) continue;
      if (object.is_function()) {
        functions.push_back(object);
      } else {
        waiting.emplace_back(object.box<Box>().parts());
      }
    }
  }
  std::ranges::sort(functions, {}, [](const Object& function) { return &function.box<Box>(); });
  return functions;
}

Snapshot::Snapshot(Guard& guard, std::span<const Object> functions) {
  std::unordered_set<const Box*> seen;
  std::vector<Box*> waiting;
  const auto reach = [&](const Object& object) {
    const bool may_lead_on = object.may_hold_function();
    // A list inside a list is seldom shared, and there can be millions.
    const bool needs_record = !object.is_sole_owner();
    if (may_lead_on && (!needs_record || seen.insert(&object.box<Box>()).second)) {
      waiting.push_back(&object.box<Box>());
    }
  };
  const auto keep = [&](Variable& variable) {
    if (!seen.insert(&variable).second) return;
    reach(variable.content);
    entries_.push_back({&variable, variable.content});
  };
  for (const Object& function : functions) reach(function);
  while (!waiting.empty()) {
    Box& box = *waiting.back();
    waiting.pop_back();
    for (const Object& part : box.parts()) {
      guard.poll();
      part.is(Object::Kind::variable) ? keep(part.box<Variable>()) : reach(part);
    }
    if (const auto* function = dynamic_cast<const Closure*>(&box)) {
      for (Variable* global : function->code().globals) keep(*global);
    }
  }
}

bool Snapshot::is_current() const {
  return std::ranges::all_of(
      entries_, [](const Entry& entry) { return entry.variable->content.is_same(entry.content); });
}

Snapshot::Installation::Installation(const Snapshot& snapshot, SlotStack& stack)
    : snapshot_(snapshot), displaced_(stack, snapshot.entries_.size()) {
  Object* displaced = displaced_.start();
  for (const auto& [variable, content] : snapshot_.entries_) {
    *displaced++ = std::exchange(variable->content, content);
  }
}

Snapshot::Installation::~Installation() {
  Object* displaced = displaced_.start();
  for (const Entry& entry : snapshot_.entries_) entry.variable->content.swap(*displaced++);
}

}  // namespace upstar::rulesets
