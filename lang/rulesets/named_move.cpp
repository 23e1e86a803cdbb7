#include "lang/rulesets/named_move.hpp"

#include "lang/rulesets/game_tables.hpp"

namespace upstar::rulesets {

void name_move(Engine& engine, const PositionPtr& option,
               const std::function<std::string()>& name) {
  GameGraph::Running* running = GameTables::of(engine).graph().running();
  if (running == nullptr) return;
  running->has_names = true;
  if (running->names != nullptr) running->names->emplace_back(option, name());
}

}  // namespace upstar::rulesets
