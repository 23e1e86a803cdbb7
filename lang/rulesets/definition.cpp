#include "lang/rulesets/definition.hpp"

#include <algorithm>

#include "lang/rulesets/game_function.hpp"
#include "lang/runtime/closure.hpp"

namespace upstar::rulesets {

Definition::Definition(Interpreter& interpreter, Object closure)
    : interpreter_(interpreter),
      closure_(std::move(closure)),
      snapshot_(interpreter.guard(), closure_),
      serial_(interpreter.next_serial()) {}

std::string_view Definition::name() const { return closure_.box<Closure>().name(); }

bool Definition::is_superseded() const {
  const auto& globals = interpreter_.names().globals();
  const auto named = globals.find(name());
  if (named == globals.end()) return false;
  const auto* game = named->second.box<Variable>().content.as<GameFunction>();
  return game != nullptr && !(game->closure().is_same(closure_) && is_current());
}

PositionPtr Definition::run_body(PositionPtr call, std::span<const Object> arguments) {
  const auto& closure = closure_.box<Closure>();
  const std::size_t depth = interpreter_.enter_expansion(std::move(call));
  Object game;
  try {
    const Snapshot::Installation installation(snapshot_, interpreter_.slots());
    const SlotStack::Slots slots(interpreter_.slots(), closure.code().slot_count);
    std::ranges::copy(arguments, slots.start());
    game = closure.run_body(interpreter_, slots.start());
  } catch (const TooCostly&) {
    // Explanations and pictures go on after this one failure, so its calls must be struck off.
    const Site& site = interpreter_.site();
    interpreter_.leave_expansion(depth);
    interpreter_.at(site);
    throw;
  }
  interpreter_.at(closure.code().body->site());
  PositionPtr body = interpreter_.position(game, "the body of a game");
  interpreter_.leave_expansion(depth);
  return body;
}

}  // namespace upstar::rulesets
