#include "values/platform/stack.hpp"

#include <algorithm>

#include "values/platform/own_stack.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>
#include <emscripten/stack.h>

// Calls also use the JavaScript engine's own stack, which cannot be seen, and whose end is a
// RangeError that skips every C++ handler. Passing so many arguments needs 128 KB of it.
// clang-format off
EM_JS(bool, upstar_has_room_for_calls, (), {
  const probe = upstar_has_room_for_calls;
  try {
    if (!probe.ballast) probe.ballast = new Array(16384).fill(0);
    Reflect.apply(Function.prototype, null, probe.ballast);
    return true;
  } catch (error) {
    return false;
  }
});
// clang-format on
#endif

namespace upstar {

void run_on_large_stack(const std::function<void()>& work) {
  stack_floor(stack_position());  // which learns that the stack reaches this high
  work();
}

void run_on_own_stack(const std::function<void()>& work) { work(); }

#ifdef __EMSCRIPTEN__

std::uintptr_t stack_floor(std::uintptr_t position) {
  // The two stacks grow together, and a step down this one takes far less than 128 KB of the other.
  constexpr std::uintptr_t step = std::uintptr_t{12} << 10U;
  static thread_local std::uintptr_t had_room_at = 0;
  if (position > had_room_at || (position + step < had_room_at && upstar_has_room_for_calls())) {
    had_room_at = position;
  }
  // Room for whatever runs between two polls, and for throwing.
  const std::uintptr_t end = emscripten_stack_get_end();
  const std::uintptr_t margin =
      std::min(std::uintptr_t{512} << 10U, (emscripten_stack_get_base() - end) / 4);
  return std::max(had_room_at, end + margin + step) - step;
}

#else

// Standard C++ cannot tell where a stack ends, so the build says how much of it may be used.
std::uintptr_t stack_floor(std::uintptr_t position) {
  constexpr std::uintptr_t usable_bytes = std::uintptr_t{UPSTAR_STACK_KILOBYTES} << 10U;
  static thread_local std::uintptr_t highest = usable_bytes;
  highest = std::max(highest, position);
  return highest - usable_bytes;
}

#endif

}  // namespace upstar
