#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "lang/runtime/node.hpp"

namespace upstar {

class GamePosition;
class GameRules;

// Options that stood in braces without a bar, whose values must turn out to be nimbers.
struct ImpartialClaim {
  Positions options;
  const Site* site = nullptr;
};

// What the `game` definitions of one session share.
class GameTables {
 public:
  // A position that is being worked on, and the one whose work led to it.
  struct Visit {
    const GamePosition* position;
    const Visit* previous;
    std::size_t depth;
  };
  struct RunningBody {
    GameRules& rules;
    std::unique_ptr<ImpartialClaim> claim{};
  };

  GameTables() = default;
  GameTables(const GameTables&) = delete;
  GameTables& operator=(const GameTables&) = delete;
  ~GameTables() { drop_all_tables(); }

  // For rules whose table has just got its first position.
  void add(std::shared_ptr<GameRules> rules) { rules_.push_back(std::move(rules)); }
  // If there are many, drops the tables of rules that a call is unlikely to reach again.
  void drop_stale_tables();
  void drop_all_tables() noexcept;

  bool is_busy() const { return latest_visit != nullptr; }
  GameRules* running_rules() const {
    return running_body != nullptr ? &running_body->rules : nullptr;
  }

  // For `{a, b}`. In a body, looking into the options would undo their laziness, so the test waits
  // until the position has a value.
  void require_impartial(Interpreter& interpreter, const Positions& options) const;

  const Visit* latest_visit = nullptr;
  RunningBody* running_body = nullptr;  // the innermost

 private:
  static constexpr std::size_t least_weight_to_drop = 200'000;

  std::vector<std::shared_ptr<GameRules>> rules_;  // the oldest first
  std::size_t weight_to_drop_ = least_weight_to_drop;
};

// Throws Error if an option's value is known, and is not a nimber.
void require_nimber_values(Interpreter& interpreter, const Positions& options, const Site& site);

}  // namespace upstar
