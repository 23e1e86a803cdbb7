#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "lang/rulesets/snapshot.hpp"
#include "lang/syntax/tree.hpp"

namespace upstar {
class Interpreter;
}

namespace upstar::rulesets {

// The closures of a `game`: for each kind of hint that hint or nothing, and last the body.
using Pieces = std::array<Object, syntax::GameHint::names.size() + 1>;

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

  // `functions` has the Pieces, and then any functions among the arguments, which see names too.
  Definition(Interpreter& interpreter, Objects functions, bool is_loopy);

  Interpreter& interpreter() const { return interpreter_; }
  std::string_view name() const;
  bool is_loopy() const { return is_loopy_; }
  // No other definition of the session has it.
  std::uint64_t serial() const { return serial_; }

  bool is_of(const Object& body, std::span<const Object> function_arguments) const;
  // Whether a call made now would see the same names.
  bool is_current() const { return snapshot_.is_current(); }
  // Whether its name, typed now, would give a different game.
  bool is_superseded() const;

  bool has_any_hint() const;
  bool has(syntax::GameHint::Kind hint) const { return piece(hint).is_function(); }

  // Runs the body, or a hint, among the names as they stood. `call` is for messages, and `use`
  // takes the result while a failure would still be placed there.
  using Use = std::function<void(const Object&)>;
  void run(std::optional<syntax::GameHint::Kind> hint, PositionPtr call,
           std::span<const Object> arguments, const Use& use);

  Entry entry;

 private:
  static constexpr std::size_t body_index = syntax::GameHint::names.size();

  const Object& piece(std::optional<syntax::GameHint::Kind> hint) const {
    return functions_[hint ? static_cast<std::size_t>(*hint) : body_index];
  }

  Interpreter& interpreter_;
  Objects functions_;
  Snapshot snapshot_;
  std::uint64_t serial_;
  bool is_loopy_;
};

}  // namespace upstar::rulesets
