// A throw skips the code that clears AddressSanitizer's marks from each frame, so the sanitizer
// clears the whole stack first. It gives up on more than 64 MB, and then reports the stale marks as
// faults. A deep recursion uses far more, so the sanitized executable replaces that hook.
#include <algorithm>
#include <cstddef>
#include <exception>

#include "values/platform/linux/stacks.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the sanitizer's names
extern "C" void __asan_unpoison_memory_region(const volatile void* start, std::size_t bytes);

extern "C" [[gnu::no_sanitize_address]] void __asan_handle_no_return() {
  const char* here = static_cast<const char*>(__builtin_frame_address(0));
  const upstar::StackBounds stack = upstar::stack_at(reinterpret_cast<std::uintptr_t>(here));
  if (stack.bytes == 0) return;
  const std::size_t in_use = stack.top() - here;
  // This also runs at each frame that is unwound, when the throw has cleared all but the nearest.
  constexpr std::size_t nearest = 16'384;
  const bool is_unwinding = std::uncaught_exceptions() > 0;
  __asan_unpoison_memory_region(here, is_unwinding ? std::min(in_use, nearest) : in_use);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
