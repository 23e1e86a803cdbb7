#pragma once

#include <functional>

namespace upstar {

// From inside run_on_large_stack(), runs `work` back on the stack that the run was started from,
// and passes on what it throws. This is for a host's code that checks the bounds of its stack, as
// Python does. Work on the engine from there needs run_on_large_stack() and a Watch of its own.
void run_on_own_stack(const std::function<void()>& work);

}  // namespace upstar
