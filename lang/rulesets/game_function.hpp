#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "lang/rulesets/definition.hpp"
#include "lang/runtime/entity.hpp"

namespace upstar::rulesets {

// What `game f(x) = body` defines. A call runs nothing, and gives the position with those
// arguments.
class GameFunction final : public Function {
 public:
  GameFunction(Pieces pieces, bool is_loopy) : pieces_(std::move(pieces)), is_loopy_(is_loopy) {}

  const Object& body() const { return pieces_.back(); }

  std::string_view name() const override;
  Object call(Call& call) const override;
  std::string_view noun() const override { return "a ruleset defined with `game`"; }
  void write(Printer& out, const Object& self) const override;
  std::span<Object> parts() override { return pieces_; }

 private:
  std::shared_ptr<Definition> current_definition(Interpreter& interpreter,
                                                 Objects function_arguments) const;

  Pieces pieces_;
  bool is_loopy_;
  // By a hash of the functions among the arguments, the latest first.
  mutable std::unordered_map<std::uint64_t, std::vector<std::weak_ptr<Definition>>> recent_;
  mutable std::size_t size_to_sweep_ = 0;
};

}  // namespace upstar::rulesets
