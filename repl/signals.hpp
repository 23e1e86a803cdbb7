#pragma once

#include "lang/calculator/calculator.hpp"

namespace upstar::repl {

// Makes Ctrl-C interrupt the calculator for the rest of the process, unless the process was started
// with it ignored, as a shell starts a job in the background.
void catch_signals(Calculator& calculator);

// Whether Ctrl-C has been pressed since it was last forgotten.
bool is_interrupted();
void forget_interrupt();

// A shell stops its loop only if the signal itself ended the process.
[[noreturn]] void die_of_interrupt();

}  // namespace upstar::repl
