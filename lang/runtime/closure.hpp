#pragma once

#include "lang/runtime/interpreter.hpp"

namespace upstar {

// A user's function, with what it sees of the functions around it.
class Closure final : public Function {
 public:
  static constexpr Object::Kind object_kind = Object::Kind::closure;
  Closure(const Code& code, const Frame& maker);

  const Code& code() const { return code_; }
  const Objects& captures() const { return captures_; }
  // "f(x, y)".
  std::string signature() const;

  void require_count(std::size_t count) const {
    if (count != code_.parameters.size()) [[unlikely]] {
      reject(count);
    }
  }

  // `slots` are code().slot_count in number, and start with the arguments.
  [[gnu::always_inline]] Object run(Interpreter& interpreter, Object* slots) const {
    const std::size_t depth = interpreter.enter_call(code_.name);
    Object result = run_body(interpreter, slots);
    interpreter.leave_call(depth);
    return result;
  }
  // The same, for a caller that keeps the record of calls itself.
  [[gnu::always_inline]] Object run_body(Interpreter& interpreter, Object* slots) const {
    if (!code_.shared_slots.empty()) share_slots(interpreter, slots);
    Frame frame{interpreter, slots, captures_.data()};
    return code_.body->get(frame);
  }

  // The working of its body, as `explain` would give it. It has no parameters.
  Explanation explain(Interpreter& interpreter) const;

  std::string_view name() const override { return code_.name; }
  Object call(Call& call) const override;
  void write(Printer& out, const Object& self) const override;
  std::span<Object> parts() override { return captures_; }

 private:
  [[noreturn]] void reject(std::size_t count) const;
  void share_slots(Interpreter& interpreter, Object* slots) const;

  const Code& code_;
  Objects captures_;
};

inline constexpr std::string_view unnamed_function = "function";

}  // namespace upstar
