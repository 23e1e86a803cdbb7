#pragma once

#include <cstddef>

// What the system knows about this process's memory.
namespace upstar {

std::size_t resident_bytes();
std::size_t peak_resident_bytes();
// Less than the hardware has, in a control group or under `ulimit`.
std::size_t machine_bytes();
// Whether a small allocation can fail.
bool is_memory_capped();

// Gives the system what has been freed, and the part of the stack that is not in use.
void return_free_memory();
// This affects the whole process, so only a program calls it, never a library.
void tune_allocator();

}  // namespace upstar
