#pragma once

#include <cstddef>
#include <cstdint>

namespace upstar {

struct StackBounds {
  char* bottom = nullptr;
  std::size_t bytes = 0;

  char* top() const { return bottom + bytes; }
  bool holds(std::uintptr_t position) const {
    return position - reinterpret_cast<std::uintptr_t>(bottom) < bytes;
  }
};

// The large stack, or this thread's own. Empty if `position` is on neither, as in a coroutine.
StackBounds stack_at(std::uintptr_t position);

// Gives back the pages of the large stack that lie below the caller.
void return_unused_stack();

// Calls `function`, which must not throw, on another stack.
void call_on_stack(StackBounds stack, void (*function)(void*), void* argument);

// While this thread is away from a stack, that stack is unused below here. It is 0 until the first
// call_on_stack(), and tells of the latest that has not returned.
std::uintptr_t point_of_departure();

}  // namespace upstar
