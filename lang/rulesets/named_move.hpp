#pragma once

#include <functional>
#include <string>

#include "games/position.hpp"

namespace upstar::rulesets {

// Names the move to `option`, if a body is running. `name` is called only when moves are being
// shown.
void name_move(Engine& engine, const PositionPtr& option, const std::function<std::string()>& name);

}  // namespace upstar::rulesets
