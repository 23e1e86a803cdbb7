#pragma once

#include "games/heaps/rules.hpp"
#include "lang/runtime/object.hpp"

namespace upstar {

// Null unless the object is a ruleset such as `kayles` or `octal("0.4")`.
heaps::RulesPtr heap_rules_of(const Object& object);

}  // namespace upstar
