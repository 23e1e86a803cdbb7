#include "lang/runtime/closure.hpp"

#include <algorithm>

namespace upstar {

Closure::Closure(const Code& code, const Frame& maker) : code_(code) {
  captures_.reserve(code.captures.size());
  for (const auto& [is_slot, index] : code.captures) {
    captures_.push_back(is_slot ? maker.slots[index] : maker.captures[index]);
  }
}

std::string Closure::signature() const {
  std::string list;
  for (const std::string& parameter : code_.parameters) {
    list += (list.empty() ? "" : ", ") + parameter;
  }
  return code_.name + "(" + list + ")";
}

Object Closure::call(Call& call) const {
  require_count(call.count());
  const SlotStack::Slots slots(call.interpreter().slots(), code_.slot_count);
  std::ranges::copy(call.objects(), slots.start());
  return run(call.interpreter(), slots.start());
}

Explanation Closure::explain(Interpreter& interpreter) const {
  const SlotStack::Slots slots(interpreter.slots(), code_.slot_count);
  const std::size_t depth = interpreter.enter_call(code_.name);
  share_slots(interpreter, slots.start());
  Frame frame{interpreter, slots.start(), captures_.data()};
  Explanation explanation = code_.body->explain(frame);
  interpreter.leave_call(depth);
  return explanation;
}

void Closure::write(Printer& out, const Object& /*self*/) const {
  out.put(code_.name == unnamed_function ? signature() : "function " + signature());
}

void Closure::reject(std::size_t count) const {
  const bool is_named = code_.name != unnamed_function;
  reject_count(is_named ? name() : "the function", {code_.parameters.size()}, count,
               is_named ? signature() : "");
}

void Closure::share_slots(Interpreter& interpreter, Object* slots) const {
  for (const std::size_t slot : code_.shared_slots) {
    slots[slot] = interpreter.names().new_variable(std::move(slots[slot]));
  }
}

}  // namespace upstar
