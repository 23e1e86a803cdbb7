#pragma once

#include "lang/runtime/event.hpp"
#include "repl/output/console.hpp"

namespace upstar::repl {

// Sends an event to the right stream, as a person reads it.
void write_as_text(const Event& event, Notation notation, Console& console);

}  // namespace upstar::repl
