#pragma once

namespace upstar::repl {

// Call it before any thread starts.
void tune_allocator();

// Memory that is freed but still resident would count against --memory.
void return_free_memory();

}  // namespace upstar::repl
