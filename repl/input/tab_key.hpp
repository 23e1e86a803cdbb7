#pragma once

#include "repl/input/line_reader.hpp"

namespace upstar::repl {

// Binds Tab, and has readline's own completing commands offer the same. Call it before readline
// reads ~/.inputrc, which may bind Tab otherwise.
void set_up_completion();

// For the lines that are read from here on. It may be empty.
void use_completer(Completer completer);

}  // namespace upstar::repl
