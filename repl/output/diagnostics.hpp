#pragma once

#include <string>

#include "lang/runtime/event.hpp"
#include "repl/output/paint.hpp"

namespace upstar::repl {

// How a person sees a note, a failed check, an error, a limit or an interrupt:
//
//   lesson.cgt:3:5: error: the cause
//     3 | 1 + birthdy(1)
//       |     ^~~~~~~
//     in f, called at lesson.cgt:9:1
std::string diagnostic(const Event& event, const Paint& paint, Notation notation);

}  // namespace upstar::repl
