#pragma once

#include "lang/runtime/interpreter.hpp"

namespace upstar::parallel {

// The function's result for each item of the sequence, with all that it prints and writes in order.
//
// Workers run ahead, and the session takes their reports in turn. A case that a worker cannot
// finish or report, for any reason, the session runs itself. So even an error is the one that `map`
// gives.
Objects map(Interpreter& interpreter, const Object& sequence, const Object& function);

}  // namespace upstar::parallel
