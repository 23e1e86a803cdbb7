#include "lang/runtime/game_function.hpp"

#include "lang/runtime/closure.hpp"
#include "lang/runtime/game_rules.hpp"
#include "lang/runtime/game_tables.hpp"

namespace upstar {

std::string_view GameFunction::name() const { return closure_.box<Closure>().name(); }

std::string GameFunction::text(Engine& /*engine*/, Notation /*notation*/) const {
  return "game " + closure_.box<Closure>().signature();
}

Object GameFunction::call(Call& call) const {
  closure_.box<Closure>().require_count(call.count());
  GameRules* running = call.interpreter().game_tables().running_rules();
  if (running != nullptr && running->closure().is_same(closure_)) return running->position(call);
  return current_rules(call.interpreter())->position(call);
}

std::shared_ptr<GameRules> GameFunction::current_rules(Interpreter& interpreter) const {
  constexpr std::size_t most_remembered = 16;
  for (const auto& remembered : recent_rules_) {
    if (auto rules = remembered.lock(); rules && rules->is_current()) return rules;
  }
  interpreter.game_tables().drop_stale_tables();
  auto rules = std::make_shared<GameRules>(interpreter, closure_);
  if (recent_rules_.size() == most_remembered) recent_rules_.pop_back();
  recent_rules_.insert(recent_rules_.begin(), rules);
  return rules;
}

}  // namespace upstar
