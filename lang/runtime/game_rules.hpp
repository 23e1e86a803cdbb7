#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "lang/runtime/call.hpp"
#include "lang/runtime/snapshot.hpp"
#include "values/support/flat_table.hpp"

namespace upstar {

class GamePosition;

// A `game` definition together with the names that it sees, as they stood when it was called. That
// fixes the meaning of every position, so the table of positions can never go stale.
class GameRules : public std::enable_shared_from_this<GameRules> {
 public:
  GameRules(Interpreter& interpreter, Object closure);

  Interpreter& interpreter() const { return interpreter_; }
  const Object& closure() const { return closure_; }

  // Whether a call made now would see the same names.
  bool is_current() const { return snapshot_.is_current(); }

  // The one position with the call's arguments.
  PositionPtr position(const Call& call);
  std::size_t position_count() const { return positions_.size(); }

  // Among the names as they stood.
  Object run_body(std::span<const Object> arguments);

  // Positions and their rules own each other until this is called. Those still in use stay right.
  void drop_table() noexcept;

 private:
  Interpreter& interpreter_;
  Object closure_;
  Snapshot snapshot_;
  std::vector<std::shared_ptr<GamePosition>> positions_;
  std::optional<FlatTable<std::uint64_t, const GamePosition*>> by_hash_;
};

}  // namespace upstar
