#include "lang/rulesets/game_function.hpp"

#include "lang/rulesets/game_position.hpp"
#include "lang/rulesets/game_tables.hpp"
#include "lang/runtime/closure.hpp"

namespace upstar::rulesets {

std::string_view GameFunction::name() const { return body().box<Closure>().name(); }

void GameFunction::write(Printer& out, const Object& /*self*/) const {
  out.put((is_loopy_ ? "loopy game " : "game ") + body().box<Closure>().signature());
}

Object GameFunction::call(Call& call) const {
  body().box<Closure>().require_count(call.count());
  Objects functions = functions_in(call.guard(), call.objects());
  GameTables& tables = GameTables::of(call.engine());
  const GameGraph::Running* running = tables.graph().running();
  std::shared_ptr<Definition> definition =
      running != nullptr && running->definition->is_of(body(), functions)
          ? running->definition
          : current_definition(call.interpreter(), std::move(functions));
  const Term term = tables.graph().call_of(definition, call.objects());
  return PositionPtr(std::make_shared<GamePosition>(std::move(definition), call.objects(), term));
}

std::shared_ptr<Definition> GameFunction::current_definition(Interpreter& interpreter,
                                                             Objects function_arguments) const {
  constexpr std::size_t most_remembered = 16;
  if (recent_.size() > size_to_sweep_) {
    std::erase_if(recent_, [](const auto& entry) {
      return std::ranges::all_of(entry.second, [](const auto& old) { return old.expired(); });
    });
    size_to_sweep_ = 2 * recent_.size() + most_remembered;
  }
  std::uint64_t hash = 0;
  for (const Object& function : function_arguments) {
    hash = mix(hash, std::hash<const Box*>()(&function.box<Box>()));
  }
  auto& recent = recent_[hash];
  for (const auto& remembered : recent) {
    auto definition = remembered.lock();
    if (definition && definition->is_of(body(), function_arguments) && definition->is_current()) {
      return definition;
    }
  }
  GameTables::of(interpreter.engine()).drop_if_stale();
  function_arguments.insert(function_arguments.begin(), pieces_.begin(), pieces_.end());
  auto definition =
      std::make_shared<Definition>(interpreter, std::move(function_arguments), is_loopy_);
  if (recent.size() == most_remembered) recent.pop_back();
  recent.insert(recent.begin(), definition);
  return definition;
}

}  // namespace upstar::rulesets
