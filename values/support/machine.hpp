#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

// What the operating system knows about this process.
namespace upstar {

std::size_t resident_bytes();
std::size_t peak_resident_bytes();
std::size_t machine_bytes();

// "512M", "1.5G".
std::string size_text(std::size_t bytes);

// The lowest address of the calling thread's stack.
std::uintptr_t stack_end();

// Runs `work` on a thread with a stack for very deep games, waits, and rethrows what it threw.
// Signals sent to the process meanwhile reach that thread.
void run_on_large_stack(const std::function<void()>& work);

}  // namespace upstar
