#pragma once

#include "repl/calculator.hpp"
#include "repl/input/line_reader.hpp"

namespace upstar::repl {

void welcome(Calculator& calculator);

// Reads and answers inputs until the user leaves. Gives how the reading ended: no failure of an
// input ends it.
Ending run_prompt(Calculator& calculator, LineReader& reader);

}  // namespace upstar::repl
