#pragma once

#include "repl/terminal.hpp"

namespace upstar::repl {

void welcome(Console& console);

// Reads and answers inputs until the user leaves. Gives how the reading ended: no failure of an
// input ends it.
Ending run_prompt(Terminal& terminal);

}  // namespace upstar::repl
