#pragma once

#include <cstdint>
#include <functional>

// The call stack, which grows towards lower addresses.
namespace upstar {

// Runs `work` on this thread, on a stack for very deep games if the system can give one. It costs
// well under a microsecond, may nest, and passes on what `work` throws.
void run_on_large_stack(const std::function<void()>& work);

// How deep the calling function is.
[[gnu::always_inline]] inline std::uintptr_t stack_position() {
#ifdef __EMSCRIPTEN__
  // Only variables in memory move WebAssembly's visible stack, and a recursion may have no other.
  // NOLINTNEXTLINE(modernize-avoid-c-arrays)
  char ballast[64];
  auto position = reinterpret_cast<std::uintptr_t>(ballast);  // clang warns if this is const
  return position;
#else
  return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
#endif
}

// How far down a caller at `position` may go before it must ask again. If that is above
// `position`, there is room left only to throw.
std::uintptr_t stack_floor(std::uintptr_t position);

}  // namespace upstar
