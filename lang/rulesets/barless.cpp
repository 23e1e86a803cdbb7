#include "lang/rulesets/barless.hpp"

#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "lang/rulesets/game_tables.hpp"
#include "lang/runtime/interpreter.hpp"

namespace upstar::rulesets {

PositionPtr barless_position(Interpreter& interpreter, const Positions& options) {
  const Site& site = interpreter.site();
  PositionPtr braces = form_position(options, options);
  if (auto* running = GameTables::of(interpreter.engine()).graph().running()) {
    review_known_options(interpreter, *braces, site);
    running->barless.push_back({braces, &site});
    return braces;
  }
  for (const PositionPtr& option : options) {
    interpreter.guard().poll();
    if (!option->is_impartial(interpreter.engine())) reject_partizan(interpreter, *option, site);
  }
  return braces;
}

void review_known_options(Interpreter& interpreter, const Position& braces, const Site& site) {
  for (const PositionPtr& option : side_of(braces, Player::left)) {
    const std::optional<Value> g =
        option->shape() == Shape::value ? plain_value_of(*option) : option->known_value();
    if (g && interpreter.store().as_nimber(*g) == nullptr) {
      reject_partizan(interpreter, *option, site);
    }
  }
}

void reject_partizan(Interpreter& interpreter, const Position& option, const Site& site) {
  constexpr std::size_t most = 60;
  interpreter.at(site);
  throw Error(fmt::format(
      "braces without a bar need impartial options, and {} is not impartial; write a bar, as in "
      "{{1|2}}, or a list, as in [1, 2]",
      brief_form(interpreter.engine(), option, interpreter.prose_notation(), most)));
}

}  // namespace upstar::rulesets
