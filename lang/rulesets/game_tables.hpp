#pragma once

#include <cstddef>
#include <memory>

#include "lang/rulesets/script_rules.hpp"

namespace upstar::rulesets {

// All that is known about the users' games. It can be worked out again, so it is a memo of the
// engine, and goes with the others.
class GameTables {
 public:
  static GameTables& of(Engine& engine) { return engine.memo<GameTables>(); }

  explicit GameTables(Engine& engine);
  GameTables(const GameTables&) = delete;
  GameTables& operator=(const GameTables&) = delete;
  ~GameTables();

  GameGraph& graph() const { return *graph_; }
  const ScriptRules& rules() const;

  Value value(Term term);
  bool wins_moving_first(Term term, Player player, Value rest);

  // Starts afresh if most of the tables belong to definitions that have gone out of use.
  void drop_if_stale();

 private:
  struct Searches;
  static constexpr std::size_t least_weight_reviewed = 200'000;

  std::unique_ptr<GameGraph> graph_;
  std::unique_ptr<Searches> searches_;
  bool is_valuing_ = false;
  std::size_t weight_to_review_ = least_weight_reviewed;
};

}  // namespace upstar::rulesets
