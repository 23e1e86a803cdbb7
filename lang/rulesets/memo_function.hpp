#pragma once

#include "lang/runtime/object.hpp"

namespace upstar::rulesets {

// What `memo def` makes of a closure. Like a `game`, it tells arguments apart by form, and keeps
// each result with the names that it saw, so none goes stale.
Object memo_function(Object closure);

}  // namespace upstar::rulesets
