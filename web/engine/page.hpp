#pragma once

#include "web/engine/json.hpp"

// What the engine asks of the JavaScript around it: `Hooks` in src/engine/instance.ts.
namespace upstar::web {

// Events, or progress, of the request under way.
void post_to_page(const Json& message);
bool page_wants_stop();

}  // namespace upstar::web
