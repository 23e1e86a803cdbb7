#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "lang/rulesets/snapshot.hpp"

namespace upstar {
class Interpreter;
}

namespace upstar::rulesets {

// A `game` together with the names that it sees, as they stood when it was called. That fixes the
// meaning of every position, so nothing that is known about one can go stale.
class Definition {
 public:
  // Its place in the GameGraph, which alone writes this.
  struct Entry {
    std::optional<std::size_t> number;
    std::uint32_t generation = 0;  // how many graphs it has been in
    std::size_t calls = 0;
    bool is_used = false;  // since the graph last looked
  };

  Definition(Interpreter& interpreter, Object closure);

  Interpreter& interpreter() const { return interpreter_; }
  const Object& closure() const { return closure_; }
  std::string_view name() const;
  // No other definition of the session has it.
  std::uint64_t serial() const { return serial_; }

  // Whether a call made now would see the same names.
  bool is_current() const { return snapshot_.is_current(); }
  // Whether its name, typed now, would give a different game.
  bool is_superseded() const;

  // Runs the body of `call`, which has these arguments, among the names as they stood.
  PositionPtr run_body(PositionPtr call, std::span<const Object> arguments);

  Entry entry;

 private:
  Interpreter& interpreter_;
  Object closure_;
  Snapshot snapshot_;
  std::uint64_t serial_;
};

}  // namespace upstar::rulesets
