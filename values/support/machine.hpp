#pragma once

#include <csignal>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

// What the operating system knows about this process.
namespace upstar {

std::size_t resident_bytes();
std::size_t peak_resident_bytes();
// Less than the hardware has, in a container or under `ulimit`.
std::size_t machine_bytes();
// Whether `ulimit` can make a small allocation fail.
bool is_memory_capped();

// "512M", "1.5G".
std::string size_text(std::size_t bytes);

// The lowest address of the calling thread's stack.
std::uintptr_t stack_end();

// Holds back signals from this thread, and from the threads that it starts meanwhile.
class SignalsBlocked {
 public:
  SignalsBlocked();
  SignalsBlocked(const SignalsBlocked&) = delete;
  SignalsBlocked& operator=(const SignalsBlocked&) = delete;
  ~SignalsBlocked();

  const sigset_t& before() const { return before_; }

 private:
  sigset_t before_{};
};

// Runs `work` on a thread with a stack for very deep games, waits, and rethrows what it threw.
// Signals sent to the process meanwhile reach that thread.
void run_on_large_stack(const std::function<void()>& work);

}  // namespace upstar
