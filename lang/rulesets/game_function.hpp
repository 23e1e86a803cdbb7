#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "lang/runtime/entity.hpp"

namespace upstar {
class Interpreter;
}

namespace upstar::rulesets {

class Definition;

// What `game f(x) = body` defines. A call runs nothing, and gives the position with those
// arguments.
class GameFunction final : public Function {
 public:
  explicit GameFunction(Object closure) : closure_(std::move(closure)) {}

  const Object& closure() const { return closure_; }

  std::string_view name() const override;
  Object call(Call& call) const override;
  std::string_view noun() const override { return "a ruleset defined with `game`"; }
  void write(Printer& out, const Object& self) const override;
  std::span<Object> parts() override { return {&closure_, 1}; }

 private:
  std::shared_ptr<Definition> current_definition(Interpreter& interpreter) const;

  Object closure_;
  mutable std::vector<std::weak_ptr<Definition>> recent_;  // the latest first
};

}  // namespace upstar::rulesets
