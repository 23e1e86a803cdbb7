#include "lang/rulesets/definition.hpp"

#include <algorithm>

#include "lang/rulesets/game_function.hpp"
#include "lang/runtime/closure.hpp"

namespace upstar::rulesets {

Definition::Definition(Interpreter& interpreter, Objects functions, bool is_loopy)
    : interpreter_(interpreter),
      functions_(std::move(functions)),
      snapshot_(interpreter.guard(), functions_),
      serial_(interpreter.next_serial()),
      is_loopy_(is_loopy) {}

std::string_view Definition::name() const { return functions_[body_index].box<Closure>().name(); }

bool Definition::is_of(const Object& body, std::span<const Object> function_arguments) const {
  return functions_[body_index].is_same(body) &&
         std::ranges::equal(std::span(functions_).subspan(body_index + 1), function_arguments,
                            &Object::is_same);
}

bool Definition::is_superseded() const {
  const auto& globals = interpreter_.names().globals();
  const auto named = globals.find(name());
  if (named == globals.end()) return false;
  const auto* game = named->second.box<Variable>().content.as<GameFunction>();
  return game != nullptr && !(game->body().is_same(functions_[body_index]) && is_current());
}

bool Definition::has_any_hint() const {
  return std::ranges::any_of(std::span(functions_).first(body_index), &Object::is_function);
}

void Definition::run(std::optional<syntax::GameHint::Kind> hint, PositionPtr call,
                     std::span<const Object> arguments, const Use& use) {
  const auto& closure = piece(hint).box<Closure>();
  const std::size_t depth = interpreter_.enter_expansion(std::move(call));
  try {
    const Snapshot::Installation installation(snapshot_, interpreter_.slots());
    const SlotStack::Slots slots(interpreter_.slots(), closure.code().slot_count);
    std::ranges::copy(arguments, slots.start());
    const Object result = closure.run_body(interpreter_, slots.start());
    interpreter_.at(closure.code().body->site());
    use(result);
  } catch (const TooCostly&) {
    // Explanations and pictures go on after this one failure, so its calls must be struck off.
    const Site& site = interpreter_.site();
    interpreter_.leave_expansion(depth);
    interpreter_.at(site);
    throw;
  }
  interpreter_.leave_expansion(depth);
}

}  // namespace upstar::rulesets
