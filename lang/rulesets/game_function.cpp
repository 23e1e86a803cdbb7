#include "lang/rulesets/game_function.hpp"

#include "lang/rulesets/game_position.hpp"
#include "lang/rulesets/game_tables.hpp"
#include "lang/runtime/closure.hpp"

namespace upstar::rulesets {

std::string_view GameFunction::name() const { return closure_.box<Closure>().name(); }

void GameFunction::write(Printer& out, const Object& /*self*/) const {
  out.put("game " + closure_.box<Closure>().signature());
}

Object GameFunction::call(Call& call) const {
  closure_.box<Closure>().require_count(call.count());
  GameTables& tables = GameTables::of(call.engine());
  const GameGraph::RunningBody* running = tables.graph().running_body();
  const bool calls_itself = running != nullptr && running->definition->closure().is_same(closure_);
  std::shared_ptr<Definition> definition =
      calls_itself ? running->definition : current_definition(call.interpreter());
  try {
    const Term term = tables.graph().call_of(definition, call.objects());
    return PositionPtr(std::make_shared<GamePosition>(std::move(definition), call.objects(), term));
  } catch (const CallTable::Unfit& unfit) {
    call[unfit.argument].reject("made of numbers, strings, lists and games");
  }
}

std::shared_ptr<Definition> GameFunction::current_definition(Interpreter& interpreter) const {
  constexpr std::size_t most_remembered = 16;
  for (const auto& remembered : recent_) {
    if (auto definition = remembered.lock(); definition && definition->is_current()) {
      return definition;
    }
  }
  GameTables::of(interpreter.engine()).drop_if_stale();
  auto definition = std::make_shared<Definition>(interpreter, closure_);
  if (recent_.size() == most_remembered) recent_.pop_back();
  recent_.insert(recent_.begin(), definition);
  return definition;
}

}  // namespace upstar::rulesets
